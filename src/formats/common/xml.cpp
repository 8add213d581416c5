#include "formats/common/xml.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "formats/common/node_census.hpp"

namespace diorama {

XmlDocument::XmlDocument(File file, LoadContext& context)
    : file_(std::move(file), context), context_(context), tree_(std::make_unique<pugi::xml_document>()) {
  refuse_crowded_xml(file_, context);
  buffer_ = file_.text();
  // With the string's final zero, which pugixml would otherwise write over the last character.
  const pugi::xml_parse_result result = tree_->load_buffer_inplace(
      buffer_.data(), buffer_.size() + 1, pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc{};
  if (result) return;
  const auto offset = static_cast<std::size_t>(result.offset);
  // Tiled stops reading where the root ends, so it overlooks the tail of a longer file that was written over.
  const std::string end_tag = "</" + std::string{root().name()} + '>';
  if (const std::size_t end = file_.text().find(end_tag); root() && end < offset && offset - end >= end_tag.size()) {
    context.warn(file_.place(end + end_tag.size()), "what follows " + end_tag + " is not valid XML; it is ignored");
    return;
  }
  fail(file_.place(offset), offset + 1 >= buffer_.size()
                                ? "the XML ends too soon"
                                : "this is not valid XML: " + lower_case(result.description()));
}

XmlDocument::~XmlDocument() = default;

Xml XmlDocument::root() const { return element(tree_->document_element().internal_object()); }

Xml XmlDocument::element(pugi::xml_node_struct* node) const {
  const std::size_t name = offset_of(pugi::xml_node{node}.name());
  return {this, node, name > 0 ? name - 1 : 0};
}

std::size_t XmlDocument::offset_of(const char* text) const {
  const std::less<> before;
  return before(text, buffer_.data()) || before(buffer_.data() + buffer_.size(), text) ? 0 : text - buffer_.data();
}

std::string_view Xml::name() const { return pugi::xml_node{node_}.name(); }

Place Xml::place() const { return document_ != nullptr ? document_->file_.place(offset_) : Place{}; }

Field Xml::operator[](std::string_view key) const {
  if (document_ == nullptr) return {};
  for (const pugi::xml_attribute& attribute : pugi::xml_node{node_}.attributes()) {
    if (attribute.name() != key) continue;
    return {document_->file_, document_->offset_of(attribute.name()), Field::Kind::text, attribute.name(),
            attribute.value()};
  }
  return {document_->file_, offset_, Field::Kind::absent, key, {}};
}

Field Xml::content() const {
  if (document_ == nullptr) return {};
  const pugi::xml_text text = pugi::xml_node{node_}.text();
  if (!text) return {document_->file_, offset_, Field::Kind::absent, name(), {}};
  return {document_->file_, document_->offset_of(text.get()), Field::Kind::text, name(), text.get()};
}

Xml Xml::child(std::string_view name) const {
  for (const pugi::xml_node& node : pugi::xml_node{node_}) {
    if (node.type() == pugi::node_element && node.name() == name) return document_->element(node.internal_object());
  }
  return {document_, nullptr, offset_};
}

std::vector<Xml> Xml::children(std::string_view name) const {
  std::vector<Xml> found;
  for (const pugi::xml_node& node : pugi::xml_node{node_}) {
    if (node.type() != pugi::node_element || (!name.empty() && node.name() != name)) continue;
    found.push_back(document_->element(node.internal_object()));
  }
  return found;
}

void Xml::expect_keys(std::initializer_list<std::string_view> known) const {
  for (const pugi::xml_attribute& attribute : pugi::xml_node{node_}.attributes()) {
    const std::string_view key = attribute.name();
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    document_->context_.warn_unknown(document_->file_.place(document_->offset_of(attribute.name())), "attribute", key,
                                     {known.begin(), known.size()});
  }
}

void Xml::expect_children(std::initializer_list<std::string_view> known) const {
  for (const Xml& element : children()) {
    if (std::find(known.begin(), known.end(), element.name()) != known.end()) continue;
    document_->context_.warn_unknown(element.place(), "element", element.name(), {known.begin(), known.size()});
  }
}

}  // namespace diorama
