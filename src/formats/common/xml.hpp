#pragma once

#include <memory>

#include "formats/common/field.hpp"

namespace pugi {
class xml_document;
struct xml_node_struct;
}  // namespace pugi

namespace diorama {

class LoadContext;
class XmlDocument;

/// An element of an XML document, or the lack of one, which has no attributes or children. Cheap to copy.
class Xml {
 public:
  Xml() = default;

  explicit operator bool() const { return node_ != nullptr; }
  [[nodiscard]] std::string_view name() const;
  /// Of an absent element, the place of what lacks it.
  [[nodiscard]] Place place() const;

  /// An attribute, which may be absent. `key` must outlive the result.
  Field operator[](std::string_view key) const;
  /// The text inside, under the element's name. Absent if there is none.
  [[nodiscard]] Field content() const;
  /// The first child of that name, which may be absent.
  [[nodiscard]] Xml child(std::string_view name) const;
  /// The children of that name, or with none given all of them.
  [[nodiscard]] std::vector<Xml> children(std::string_view name = {}) const;

  /// These warn of each attribute, or each child, that is not among `known`, and suggest the nearest.
  void expect_keys(std::initializer_list<std::string_view> known) const;
  void expect_children(std::initializer_list<std::string_view> known) const;

 private:
  friend class XmlDocument;
  Xml(const XmlDocument* document, pugi::xml_node_struct* node, std::size_t offset)
      : document_(document), node_(node), offset_(offset) {}

  const XmlDocument* document_ = nullptr;
  pugi::xml_node_struct* node_ = nullptr;
  std::size_t offset_ = 0;
};

class XmlDocument {
 public:
  /// Fails at the first mistake of syntax, unless that comes after the root.
  XmlDocument(File file, LoadContext& context);
  XmlDocument(const XmlDocument&) = delete;
  XmlDocument& operator=(const XmlDocument&) = delete;
  ~XmlDocument();

  [[nodiscard]] Xml root() const;

 private:
  friend class Xml;
  [[nodiscard]] Xml element(pugi::xml_node_struct* node) const;
  [[nodiscard]] std::size_t offset_of(const char* text) const;

  TextFile file_;
  LoadContext& context_;
  std::string buffer_;  // Parsed in place, so that a pointer into it is also a place.
  std::unique_ptr<pugi::xml_document> tree_;
};

}  // namespace diorama
