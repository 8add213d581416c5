#include "formats/scene_file/reader.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "formats/common/first_person.hpp"

namespace diorama::scene_file {
namespace {

/// The keys of a node that are not in its table.
std::vector<std::string_view> other_node_keys() {
  std::vector<std::string_view> keys{"instance", "children"};
  for (const DrawableKind& kind : drawable_kinds()) keys.push_back(kind.name);
  return keys;
}

template <class... Kinds>
bool holds_any_of(const Drawable& drawable) {
  return (std::holds_alternative<Kinds>(drawable) || ...);
}

bool uses_elevation(const Node& node) {
  return node.light || holds_any_of<Sprite, Rectangle, Text, Emitter, Decal>(node.drawable);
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

void Reader::read_into(const Json& json, double& out, Range range) {
  if (range.holds_nan() && json.is_string()) {
    const auto spelled = std::ranges::find(non_finite_numbers, json.text(), &NonFinite::word);
    if (spelled != non_finite_numbers.end()) {
      out = spelled->number;
      return;
    }
  }
  out = json.number(range.holds_nan() ? any_finite : range);
}

void Reader::read_into(const Json& json, Vec2& out, Range range) {
  json.expect_size(2, "[x, y]");
  out = {read<double>(json.item(0), range), read<double>(json.item(1), range)};
}

void Reader::read_into(const Json& json, Spread& out, Range range) {
  if (!json.is_number()) json.expect_size(2, "a number or [from, to]");
  out = json.is_number() ? Spread{json.number(range)} : Spread{json.item(0).number(range), json.item(1).number(range)};
}

void Reader::warn_outside(const Json& json, const Range& sensible) {
  context_.warn(json.place(), fmt::format("{} is used as it is, but should be {}", quote(json.key()),
                                          describe("a finite number", sensible)));
}

void Reader::warn_of_door_movers(const Json& owner) {
  for (const Json& mover : owner["movers"].items()) {
    if (mover["moves"].text() != "door") continue;
    context_.warn(mover["moves"].place(), R"(there is no "door" here to slide; a door that rises moves its "ceiling")");
  }
}

Vec2 Reader::read_one_for_both(const Json& json, Range range) {
  if (!json.is_number()) json.expected("a number or [x, y]");
  return {json.number(range), json.number(range)};
}

void Reader::read_into(const Json& json, Rect& out, Range range) {
  json.expect_size(4, "[x, y, width, height]");
  const auto at = [&](std::size_t index) { return read<double>(json.item(index), range); };
  out = {at(0), at(1), at(2), at(3)};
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
  if (const std::size_t in_order = keys_in_order(out); in_order < out.keys.size()) {
    fail(json["keys"].item(in_order).place(), "this keyframe is earlier than the one before it");
  }
}

void Reader::read_into(const Json& json, Sprite& out) {
  if (!read_keys(json, out, words("region")) || !given(json["region"])) return;
  if (out.image.frames().size() != 1 || !out.image.views().empty()) {
    fail(json["region"].place(), R"("region" needs "image" to be a single picture)");
  }
  out.image = cut(out.image.at(0).image, json["region"]);
}

void Reader::read_into(const Json& json, Ground& out) {
  if (read_keys(json, out) && !has_depth(out)) json["far"].expected(R"(a number above "near")");
}

/// Particles count as nodes, so that a small file cannot ask for any number of them.
void Reader::read_into(const Json& json, Emitter& out) {
  if (read_keys(json, out) && !validate(out)) context_.spend_nodes(most_alive(out), json.place());
}

void Reader::read_into(const Json& json, Fog& out) {
  if (read_keys(json, out) && out.end < out.start) json["end"].expected(R"(a number of at least "start")");
}

void Reader::read_into(const Json& json, Environment& out) {
  read_keys(json, out);
  if (out.shade > 1) context_.warn(json["shade"].place(), R"("shade" only darkens, so more than 1 counts as 1)");
}

void Reader::read_into(const Json& json, Mover& out) {
  if (read_keys(json, out) && !out.tag.empty()) tags_.add_mover(json["tag"]);
}

void Reader::read_into(const Json& json, Trigger& out) {
  if (!read_keys(json, out)) return;
  for (const Json& tag : json["tags"].items()) tags_.add_trigger(tag);
}

Drawable Reader::read_drawable(const Json& json, Drawable blank) {
  const Overloaded fill{
      [](std::monostate) {},
      [&](Sprite& sprite) { read_into(json, sprite); },
      [&](Rectangle& rectangle) { read_keys(json, rectangle); },
      [&](Text& text) { read_into(json, text); },
      [&](TileLayer& layer) { read_into(json, layer); },
      [&](Ground& ground) { read_into(json, ground); },
      [&](Grid& grid) { read_into(json, grid); },
      [&](Wall& wall) { read_keys(json, wall); },
      [&](Sectors& sectors) { read_into(json, sectors); },
      [&](Emitter& emitter) { read_into(json, emitter); },
      [&](Decal& decal) { read_keys(json, decal); },
  };
  std::visit(fill, blank);
  return blank;
}

void Reader::read_into(const Json& json, Node& out) {
  static const std::vector<std::string_view> other_keys = other_node_keys();
  read_keys(json, out, other_keys);

  std::string_view taken;
  for (const DrawableKind& kind : drawable_kinds()) {
    const Json field = json[kind.name];
    if (!given(field)) continue;
    context_.attempt([&] {
      if (!taken.empty()) {
        fail(field.place(), fmt::format("a node has one drawable, and this one already has {}; give {} to a child",
                                        quote(taken), quote(field.key())));
      }
      taken = field.key();
      out.drawable = read_drawable(field, kind.blank);
    });
  }
  if (out.elevation != 0 && !uses_elevation(out)) note_idle_elevation(json["elevation"].place(), context_);
}

}  // namespace diorama::scene_file
