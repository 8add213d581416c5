#include "formats/tiled/element.hpp"

#include <fmt/core.h>

#include "formats/common/context.hpp"
#include "formats/common/syntax.hpp"
#include "formats/tiled/version.hpp"

namespace diorama::tiled {
namespace {

/// Empty unless it names one of Tiled's kinds of file. Old files do not say, and the editor does not ask.
std::string_view stated_kind(const Json& root) {
  const std::string_view type = root.has("type") ? root["type"].text() : "";
  return type == "map" || type == "tileset" || type == "template" || type == "world" ? type : "";
}

}  // namespace

Attribute Element::operator[](std::string_view key) const {
  if (is_xml_) return {xml_[key], *context_};
  return {json_[key], *context_};
}

Vec2 Element::vec2_or(std::string_view x, std::string_view y, Vec2 otherwise) const {
  return {(*this)[x].number_or(otherwise.x), (*this)[y].number_or(otherwise.y)};
}

bool Element::boolean_or(std::string_view key, bool otherwise) const {
  const Attribute field = (*this)[key];
  if (!is_xml_ || !field) return field.boolean_or(otherwise);
  if (const std::optional<std::int64_t> number = parse_integer(field.text())) return *number != 0;
  field.ignore("0 or 1");
  return otherwise;
}

Element Element::child(std::string_view name) const {
  if (is_xml_) {
    const std::vector<Xml> all = xml_.children(name);
    return {all.empty() ? xml_.child(name) : all.back(), *context_};
  }
  const Json member = json_[name];
  if (!member || member.is_object()) return {member, *context_};
  (*this)[name].ignore("an object");
  return {Json{}, *context_};
}

std::vector<Element> Element::list(std::string_view tag, std::string_view key) const {
  return is_xml_ ? items(tag) : Element{json_[key], *context_}.items(tag);
}

std::vector<Element> Element::items(std::string_view tag) const {
  std::vector<Element> elements;
  if (is_xml_) {
    for (const Xml& child : xml_.children(tag)) elements.emplace_back(child, *context_);
    return elements;
  }
  tolerate(*context_, "it is ignored", [&] {
    for (const Json& item : json_.items()) {
      tolerate(*context_, "it is left out", [&] { elements.emplace_back(item.object(), *context_); });
    }
  });
  return elements;
}

bool Element::flag(std::string_view name) const {
  return is_xml_ ? static_cast<bool>(xml_.child(name)) : boolean_or(name, false);
}

void Element::expect(std::initializer_list<std::string_view> known) const {
  if (is_xml_) {
    xml_.expect_keys(known);
    xml_.expect_children(known);
  } else {
    json_.expect_keys(known);
  }
}

Document::Document(File file, std::string_view kind, LoadContext& context) : context_(context) {
  const Syntax syntax = syntax_of(file);
  if (syntax == Syntax::other) fail(file.place(), fmt::format("not a Tiled {} file: it is neither XML nor JSON", kind));
  const std::string_view found = syntax == Syntax::xml ? xml_.emplace(std::move(file), context).root().name()
                                                       : stated_kind(json_.emplace(std::move(file), context).root());
  if (!found.empty() && found != kind) {
    fail(root().place(), fmt::format("not a Tiled {} file: it says that it is a {}", kind, quote(found)));
  }
  if (xml_ || root().json().is_object()) check_version(root());
}

}  // namespace diorama::tiled
