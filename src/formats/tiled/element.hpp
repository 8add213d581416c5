#pragma once

#include <optional>

#include "formats/common/json.hpp"
#include "formats/common/xml.hpp"

namespace diorama::tiled {

/// An XML element or a JSON object, or the lack of one. Tiled's two syntaxes mostly differ in how they spell lists,
/// so one reader serves both. Cheap to copy.
class Element {
 public:
  Element(const Xml& xml) : xml_(xml), is_xml_(true) {}
  Element(const Json& json) : json_(json) {}

  explicit operator bool() const { return is_xml_ ? static_cast<bool>(xml_) : static_cast<bool>(json_); }
  [[nodiscard]] bool is_xml() const { return is_xml_; }
  [[nodiscard]] const Xml& xml() const { return xml_; }
  [[nodiscard]] const Json& json() const { return json_; }
  [[nodiscard]] Place place() const { return is_xml_ ? xml_.place() : json_.place(); }

  Field operator[](std::string_view key) const;
  [[nodiscard]] Vec2 vec2_or(std::string_view x, std::string_view y, Vec2 otherwise = {}) const;
  [[nodiscard]] Element child(std::string_view name) const;
  /// XML's children named `tag`, or the items of JSON's array `key`.
  [[nodiscard]] std::vector<Element> list(std::string_view tag, std::string_view key) const;
  /// True for XML's `<name/>` and JSON's `"name": true`.
  [[nodiscard]] bool flag(std::string_view name) const;
  /// Warns of each attribute, child or member that is not among `known`.
  void expect(std::initializer_list<std::string_view> known) const;

 private:
  Xml xml_;
  Json json_;
  bool is_xml_ = false;
};

/// A file of Tiled's in either syntax.
class Document {
 public:
  /// Fails unless the file is a `kind`, such as "tileset", of a version that can be read.
  Document(File file, std::string_view kind, LoadContext& context);

  [[nodiscard]] Element root() const { return xml_ ? Element{xml_->root()} : Element{json_->root()}; }

 private:
  std::optional<XmlDocument> xml_;
  std::optional<JsonDocument> json_;
};

/// Refuses a later major version of the format, and warns of a later minor one.
void check_version(const Element& root, LoadContext& context);

/// Reads "#AARRGGBB" or "#RRGGBB", with or without the '#'.
std::optional<Color> parse_argb(std::string_view text);
/// None for a field that is absent or empty.
std::optional<Color> read_argb(const Field& field);

}  // namespace diorama::tiled
