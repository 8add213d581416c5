#include "formats/tiled/element.hpp"

#include <fmt/core.h>

#include "formats/common/context.hpp"
#include "formats/common/syntax.hpp"

namespace diorama::tiled {

Field Element::operator[](std::string_view key) const {
  if (is_xml_) return xml_[key];
  return json_[key];
}

Vec2 Element::vec2_or(std::string_view x, std::string_view y, Vec2 otherwise) const {
  return {(*this)[x].number_or(otherwise.x), (*this)[y].number_or(otherwise.y)};
}

Element Element::child(std::string_view name) const {
  return is_xml_ ? Element{xml_.child(name)} : Element{json_[name]};
}

std::vector<Element> Element::list(std::string_view tag, std::string_view key) const {
  std::vector<Element> elements;
  if (is_xml_) {
    for (const Xml& child : xml_.children(tag)) elements.emplace_back(child);
  } else {
    for (const Json& item : json_[key].items()) elements.emplace_back(item.object());
  }
  return elements;
}

bool Element::flag(std::string_view name) const {
  return is_xml_ ? static_cast<bool>(xml_.child(name)) : json_[name].boolean_or(false);
}

void Element::expect(std::initializer_list<std::string_view> known) const {
  if (is_xml_) {
    xml_.expect_keys(known);
    xml_.expect_children(known);
  } else {
    json_.expect_keys(known);
  }
}

Document::Document(File file, std::string_view kind, LoadContext& context) {
  const Place place = file.place();
  const Syntax syntax = syntax_of(file);
  if (syntax == Syntax::other) fail(place, fmt::format("not a Tiled {}: it is neither XML nor JSON", kind));
  const std::string_view found = syntax == Syntax::xml
                                     ? xml_.emplace(std::move(file), context).root().name()
                                     : json_.emplace(std::move(file), context).root().object()["type"].text();
  // Old JSON files do not say what they are.
  if (!found.empty() && found != kind) {
    fail(root().place(), fmt::format("not a Tiled {}: it says that it is a {}", kind, quote(found)));
  }
  check_version(root(), context);
}

void check_version(const Element& root, LoadContext& context) {
  constexpr int latest_major = 1, latest_minor = 12;
  const Field version = root["version"];
  const std::string_view text = version.text();
  const std::size_t dot = text.find('.');
  const std::string_view rest = dot == std::string_view::npos ? "" : text.substr(dot + 1);
  const std::int64_t major = parse_integer(text.substr(0, dot)).value_or(0);
  const std::int64_t minor = parse_integer(rest.substr(0, rest.find('.'))).value_or(0);
  if (std::pair{major, minor} <= std::pair<std::int64_t, std::int64_t>{latest_major, latest_minor}) return;

  const std::string message =
      fmt::format("version {} of Tiled's format is later than {}.{}, the last that Diorama knows", quote(text),
                  latest_major, latest_minor);
  if (major > latest_major) fail(version.place(), message);
  context.warn(version.place(), message);
}

std::optional<Color> parse_argb(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const std::size_t alpha_digits = text.size() == 8 ? 2 : 0;
  return parse_color(fmt::format("#{}{}", text.substr(alpha_digits), text.substr(0, alpha_digits)));
}

std::optional<Color> read_argb(const Field& field) {
  const std::string text = field.string_or();
  if (text.empty()) return {};
  const std::optional<Color> color = parse_argb(trim(text));
  if (!color) field.expected("a colour, as #RRGGBB or #AARRGGBB");
  return color;
}

}  // namespace diorama::tiled
