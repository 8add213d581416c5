#include "formats/scene_file/reader.hpp"

#include <fmt/core.h>

#include "formats/scene_file/idle_tracks.hpp"

namespace diorama::scene_file {
namespace {

template <std::size_t... index>
Drawable empty_drawable(std::size_t wanted, std::index_sequence<index...> /*all*/) {
  Drawable drawable;
  ((index == wanted ? void(drawable.emplace<index>()) : void()), ...);
  return drawable;
}

template <class T, class Read>
void define(const Json& section, std::map<std::string_view, T>& defined, LoadContext& context, const Read& read) {
  if (!given(section)) return;
  for (const Json& entry : section.object().members()) {
    T value{};
    context.attempt([&] { value = read(entry); });
    const bool is_new = defined.emplace(entry.key(), std::move(value)).second;
    if (!is_new) context.warn(entry.place(), quote(entry.key()) + " is given twice; the first counts");
  }
}

}  // namespace

void Reader::read_definitions(const Json& root) {
  context_.attempt([&] { define(root["art"], art_, context_, [&](const Json& json) { return read<Art>(json); }); });
  context_.attempt(
      [&] { define(root["tile_sets"], tile_sets_, context_, [&](const Json& json) { return read_tile_set(json); }); });
}

void Reader::read_into(const Json& json, bool& out) {
  if (json.kind() != Field::Kind::boolean) json.expected("true or false");
  out = json.boolean();
}

void Reader::read_into(const Json& json, Affine& out) {
  json.expect_size(6, "[a, b, c, d, tx, ty]");
  const auto at = [&](std::size_t index) { return json.item(index).number(); };
  out = {at(0), at(1), at(2), at(3), at(4), at(5)};
}

void Reader::read_into(const Json& json, Keyframe& out) {
  if (json.size() != 3 || !json.is_array()) json.expect_size(2, "a list of [time, value] or [time, value, easing]");
  out = {json.item(0).number(), json.item(1).number(), json.size() == 3 ? read<Easing>(json.item(2)) : Easing::linear};
}

void Reader::read_into(const Json& json, Track& out) {
  read_keys(json, out);
  const auto late = std::is_sorted_until(out.keys.begin(), out.keys.end(),
                                         [](const Keyframe& a, const Keyframe& b) { return a.time < b.time; });
  if (late != out.keys.end()) {
    fail(json["keys"].item(late - out.keys.begin()).place(), "this keyframe is earlier than the one before it");
  }
}

void Reader::read_into(const Json& json, Font& out) {
  if (!read_keys(json, out) || !out.sheet) return;
  const Size sheet = out.sheet.size(), cell = json["cell"].dimensions();
  if (cell.width <= sheet.width && cell.height <= sheet.height) return;
  if (!context_.is_placeholder(out.sheet)) {
    fail(json["cell"].place(),
         fmt::format("a cell does not fit in the sheet, which is {}x{}", sheet.width, sheet.height));
  }
  out = {};
}

void Reader::read_into(const Json& json, Text& out) {
  read_keys(json, out);
  const Size size = out.font.measure(out.text);
  if (size.width > 0 && size.height > 0) context_.spend_pixels(size.width, size.height, json.place());
}

void Reader::read_into(const Json& json, Sprite& out) {
  if (!read_keys(json, out, words("region")) || !given(json["region"])) return;
  if (out.image.frames().size() != 1 || !out.image.views().empty()) {
    fail(json["region"].place(), R"("region" needs "image" to be a single picture)");
  }
  out.image = cut(out.image.at(0).image, json["region"]);
}

void Reader::read_into(const Json& json, Ground& out) {
  if (read_keys(json, out) && out.far <= out.near) json["far"].expected(R"(a number above "near")");
}

void Reader::read_into(const Json& json, Fog& out) {
  if (read_keys(json, out) && out.end < out.start) json["end"].expected(R"(a number of at least "start")");
}

void Reader::read_into(const Json& json, Environment& out) {
  read_keys(json, out);
  if (out.shade > 1) context_.warn(json["shade"].place(), R"("shade" only darkens, so more than 1 counts as 1)");
}

void Reader::read_into(const Json& json, Node& out) {
  static constexpr auto other_keys =
      std::apply([](auto /*none*/, auto... drawable) { return words("scale", "instance", "children", drawable...); },
                 names<Drawable>);
  read_keys(json, out, other_keys);

  if (const Json scale = json["scale"]; given(scale)) {
    context_.attempt([&] {
      if (!scale.is_number() && !scale.is_array()) scale.expected("a number or [x, y]");
      out.scale = scale.is_number() ? Vec2{scale.number(), scale.number()} : scale.vec2();
    });
  }

  std::string_view taken;
  for (std::size_t index = 1; index < names<Drawable>.size(); ++index) {
    const Json field = json[names<Drawable>[index]];
    if (!given(field)) continue;
    context_.attempt([&] {
      if (!taken.empty()) {
        fail(field.place(), fmt::format("a node has one drawable, and this one already has {}; give {} to a child",
                                        quote(taken), quote(field.key())));
      }
      taken = field.key();
      Drawable drawable = empty_drawable(index, std::make_index_sequence<names<Drawable>.size()>{});
      std::visit([&](auto& alternative) { this->read_into(field, alternative); }, drawable);
      out.drawable = std::move(drawable);
    });
  }
  if (!out.animation.tracks.empty() && !context_.failed()) warn_of_idle_tracks(json["animation"], out, context_);
}

}  // namespace diorama::scene_file
