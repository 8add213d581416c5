#pragma once

#include <optional>

#include "formats/common/json.hpp"
#include "formats/common/xml.hpp"
#include "formats/tiled/attribute.hpp"

namespace diorama::tiled {

/// An XML element or a JSON object, or the lack of one. Tiled's two syntaxes mostly differ in how they spell lists,
/// so one reader serves both. JSON of the wrong shape warns, and reads as absent. Cheap to copy.
class Element {
 public:
  Element(const Xml& xml, LoadContext& context) : xml_(xml), is_xml_(true), context_(&context) {}
  Element(const Json& json, LoadContext& context) : json_(json), context_(&context) {}

  explicit operator bool() const { return is_xml_ ? static_cast<bool>(xml_) : static_cast<bool>(json_); }
  [[nodiscard]] bool is_xml() const { return is_xml_; }
  [[nodiscard]] const Xml& xml() const { return xml_; }
  [[nodiscard]] const Json& json() const { return json_; }
  [[nodiscard]] Place place() const { return is_xml_ ? xml_.place() : json_.place(); }
  [[nodiscard]] LoadContext& context() const { return *context_; }

  Attribute operator[](std::string_view key) const;
  [[nodiscard]] Vec2 vec2_or(std::string_view x, std::string_view y, Vec2 otherwise = {}) const;
  /// In XML the editor reads only numbers, so "false" counts as absent.
  [[nodiscard]] bool boolean_or(std::string_view key, bool otherwise) const;
  /// Of several in XML, the last, as in the editor.
  [[nodiscard]] Element child(std::string_view name) const;
  /// XML's children named `tag`, or the items of JSON's array `key`.
  [[nodiscard]] std::vector<Element> list(std::string_view tag, std::string_view key) const;
  /// The same, where JSON's array is this element itself.
  [[nodiscard]] std::vector<Element> items(std::string_view tag) const;
  /// Those of JSON's object `key`.
  [[nodiscard]] Json::Children members(std::string_view key) const { return child(key).json_.members(); }
  /// True for XML's `<name/>` and JSON's `"name": true`.
  [[nodiscard]] bool flag(std::string_view name) const;
  /// Warns of each attribute, child or member that is not among `known`.
  void expect(std::initializer_list<std::string_view> known) const;

 private:
  Xml xml_;
  Json json_;
  bool is_xml_ = false;
  LoadContext* context_;
};

/// A file of Tiled's in either syntax.
class Document {
 public:
  /// Fails unless the file is a `kind`, such as "tileset".
  Document(File file, std::string_view kind, LoadContext& context);

  [[nodiscard]] Element root() const {
    return xml_ ? Element{xml_->root(), context_} : Element{json_->root(), context_};
  }

 private:
  LoadContext& context_;
  std::optional<XmlDocument> xml_;
  std::optional<JsonDocument> json_;
};

}  // namespace diorama::tiled
