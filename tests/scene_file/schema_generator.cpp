// Every key of a table comes from its row. Only the keys that the reader lays out by hand are spelled here.

#include "scene_file/schema_generator.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "formats/scene_file/writer.hpp"

namespace diorama::test {
namespace {

// A schema is kept as the members of its object, so that more can be added.
using Schema = Parts;

Parts joined(Parts first, const Parts& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

template <class Words>
std::string list_of(const Words& all) {
  Parts quoted;
  for (const std::string_view word : all) quoted.push_back(json_string(word));
  return in_line("[]", quoted);
}

std::string key(std::string_view name, const Schema& schema) { return member(name, in_line("{}", schema)); }
Schema typed(std::string_view type) { return {member("type", json_string(type))}; }
Schema reference(std::string_view name) { return {member("$ref", json_string(fmt::format("#/definitions/{}", name)))}; }
Schema array_of(const Schema& item) { return joined(typed("array"), {key("items", item)}); }
Schema map_of(const Schema& value) { return joined(typed("object"), {key("additionalProperties", value)}); }
Schema requiring(std::string_view name) { return {member("required", list_of(words(name)))}; }

Schema tuple_of(int count, const Schema& item) {
  return joined(array_of(item), {member("minItems", std::to_string(count)), member("maxItems", std::to_string(count))});
}

Schema combined(std::string_view how, const std::vector<Schema>& schemas) {
  Parts all;
  for (const Schema& schema : schemas) all.push_back(in_line("{}", schema));
  const bool fits_a_line = in_line("[]", all).find('\n') == std::string::npos;
  return {member(how, fits_a_line ? in_line("[]", all) : in_block("[]", all))};
}
Schema any_of(const std::vector<Schema>& schemas) { return combined("anyOf", schemas); }
Schema all_of(const std::vector<Schema>& schemas) { return combined("allOf", schemas); }

/// Draft 7 ignores all that stands beside a "$ref".
Schema annotated(const Schema& schema, const Parts& notes) {
  const bool is_reference = !schema.empty() && schema.front().starts_with(R"("$ref")");
  return joined(is_reference && !notes.empty() ? all_of({schema}) : schema, notes);
}
Schema described(std::string_view text, const Schema& schema) {
  return annotated(schema, {member("description", json_string(text))});
}

Schema number(std::string_view type, const Range& range) {
  if (range.holds_nan()) return reference("any_number");
  Schema schema = typed(type);
  if (range.has_min()) schema.push_back(member(range.open ? "exclusiveMinimum" : "minimum", json_number(range.min)));
  if (range.has_max()) schema.push_back(member(range.open ? "exclusiveMaximum" : "maximum", json_number(range.max)));
  return schema;
}

template <class T>
Schema schema_of(const Range& range = {}) {
  if constexpr (is_optional<T>) {
    return schema_of<typename T::value_type>(range);
  } else if constexpr (is_vector<T>) {
    return array_of(schema_of<typename T::value_type>(range));
  } else if constexpr (is_map<T>) {
    return joined(map_of(schema_of<typename T::mapped_type>(range)), {R"("propertyNames": {"pattern": "^[0-9]+$"})"});
  } else if constexpr (HasTable<T>) {
    return reference(property_table<T>.name);
  } else {
    return {member("enum", list_of(enum_words<T>))};
  }
}

// clang-format off
template <> Schema schema_of<bool>(const Range&) { return typed("boolean"); }
template <> Schema schema_of<std::string>(const Range&) { return typed("string"); }
template <> Schema schema_of<Typeface>(const Range&) { return typed("string"); }
template <> Schema schema_of<int>(const Range& range) { return number("integer", range); }
template <> Schema schema_of<std::uint32_t>(const Range& range) { return number("integer", range); }
template <> Schema schema_of<double>(const Range& range) { return number("number", range); }
template <> Schema schema_of<Point>(const Range& range) { return tuple_of(2, schema_of<int>(range)); }
template <> Schema schema_of<Size>(const Range& range) { return tuple_of(2, schema_of<int>(range)); }
template <> Schema schema_of<Region>(const Range& range) { return tuple_of(4, schema_of<int>(range)); }
template <> Schema schema_of<Vec2>(const Range& range) { return tuple_of(2, schema_of<double>(range)); }
template <> Schema schema_of<Spread>(const Range& range) { return any_of({schema_of<double>(range), schema_of<Vec2>(range)}); }
template <> Schema schema_of<Rect>(const Range& range) { return tuple_of(4, schema_of<double>(range)); }
template <> Schema schema_of<Affine>(const Range& range) { return tuple_of(6, schema_of<double>(range)); }
template <> Schema schema_of<Color>([[maybe_unused]] const Range& range) { return reference("color"); }
template <> Schema schema_of<Texture>([[maybe_unused]] const Range& range) { return reference("picture"); }
template <> Schema schema_of<Art>([[maybe_unused]] const Range& range) { return reference("art"); }
template <> Schema schema_of<Keyframe>(const Range&) { return reference("keyframe"); }
template <> Schema schema_of<Value>(const Range&) { return described("Any JSON, for the game.", {}); }
// clang-format on

template <class Row, class Owner>
Schema property_schema(const Row& property, const Owner& defaults) {
  using T = typename Row::Type;
  Schema schema = schema_of<T>(property.range);
  if (property.takes_one_number) schema = any_of({schema_of<double>(property.range), schema});
  Parts notes;
  if (!property.description.empty()) notes.push_back(member("description", json_string(property.description)));
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, Vec2> || std::is_same_v<T, Color> ||
                std::is_same_v<T, Spread>) {
    if (!property.is_required) notes.push_back(member("default", scene_file::Writer::write(defaults.*property.member)));
  }
  return annotated(schema, notes);
}

/// An object that takes `keys` and no others.
Schema object(const Parts& keys, const std::vector<std::string_view>& required = {}) {
  Schema schema = joined(typed("object"), {member("additionalProperties", "false")});
  if (!required.empty()) schema.push_back(member("required", list_of(required)));
  return joined(schema, {member("properties", in_block("{}", keys))});
}

/// The same, with the keys of a table before them.
template <HasTable T>
Schema object_of(const Parts& other_keys = {}, std::vector<std::string_view> required = {}) {
  Parts keys;
  const T defaults{};
  for_each_property<T>([&](const auto& property) {
    keys.push_back(key(property.name, property_schema(property, defaults)));
    if (property.is_required) required.push_back(property.name);
  });
  return object(joined(keys, other_keys), required);
}

std::string define(std::string_view name, const Schema& schema) { return member(name, in_block("{}", schema)); }

template <HasTable T>
std::string define(const Parts& other_keys = {}, const Parts& rules = {}) {
  return define(property_table<T>.name, joined(object_of<T>(other_keys), rules));
}

Parts sheet_keys() {
  const Schema count = schema_of<int>(not_negative);
  return {key("sheet", schema_of<Texture>()), key("cell", schema_of<Size>(positive)), key("margin", count),
          key("spacing", count), key("cells", array_of(count))};
}

Parts sheet_needs_cell() { return {member("dependencies", R"({"sheet": ["cell"]})")}; }

Parts value_definitions() {
  std::vector<std::string_view> non_finite;
  non_finite.reserve(scene_file::non_finite_numbers.size());
  for (const auto& spelled : scene_file::non_finite_numbers) non_finite.push_back(spelled.word);
  const std::string time = in_line("{}", typed("number")), easing = in_line("{}", schema_of<Easing>());
  const Schema keyframe{member("items", in_line("[]", {time, time, easing})), R"("minItems": 2)", R"("maxItems": 3)"};
  return {key("any_number", any_of({typed("number"), {member("enum", list_of(non_finite))}})),
          key("color", joined(typed("string"), {R"json("pattern": "^#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$")json"})),
          define("keyframe", described("[time, value] or [time, value, easing]", joined(typed("array"), keyframe)))};
}

Parts art_definitions() {
  const Schema name = joined(typed("string"), {R"("minLength": 1)"});
  const Parts part{key("image", schema_of<Texture>()), key("region", schema_of<Region>()),
                   key("color_key", schema_of<Color>())};
  const std::string loop = key("loop", schema_of<Loop>());
  const std::string seconds = key("seconds", property_schema(property_of<Frame, &Frame::seconds>, Frame{}));
  const Schema art = any_of({
      schema_of<Texture>(),
      object({key("frames", array_of(any_of({name, schema_of<Frame>()}))), seconds, loop}, {"frames"}),
      object(joined(sheet_keys(), {seconds, loop}), {"sheet", "cell"}),
      object({key("aseprite", typed("string")), key("tag", typed("string")), loop}, {"aseprite"}),
      object({key("tileset", typed("string")), key("tile", schema_of<int>(not_negative)), loop}, {"tileset", "tile"}),
      object({key("views", array_of(schema_of<Art>()))}, {"views"}),
  });
  return {define("picture", described(R"(A colour, an image's file, "@name", or a part of one of those.)",
                                      any_of({name, object(part, {"image"})}))),
          define<Frame>(part), define("art", described("A picture, a clip, or views from several directions.", art))};
}

Parts tile_layer_definitions() {
  const Parts block{key("origin", schema_of<Point>()), key("rows", array_of(typed("string")))};
  const Parts keys{key("set", any_of({typed("string"), reference("tile_set")})), key("repeat", schema_of<Repeat>()),
                   key("period", schema_of<Region>()), key("blocks", array_of(object(block, {"rows"})))};
  return {define(property_table<TileLayer>.name, object_of<Lattice>(joined(keys, block), {"set"})),
          define("tile_set", any_of({array_of(schema_of<Tile>()), all_of({schema_of<Tile>(), requiring("sheet")})})),
          define<Tile>(sheet_keys(), sheet_needs_cell())};
}

Parts grid_definitions() {
  const Schema legend = joined(map_of(schema_of<Cell>()), {R"("propertyNames": {"minLength": 1, "maxLength": 1})"});
  const Parts keys{key("rows", array_of(typed("string"))), key("legend", legend),
                   key("cells", array_of(all_of({schema_of<Cell>(), requiring("at")})))};
  return {define(property_table<Grid>.name, object(keys, {"rows"})),
          define<Cell>({key("at", described(R"(Only in "cells".)", schema_of<Point>()))})};
}

Parts sectors_definitions() {
  return {define<Sectors::Plan>(),
          define<Sectors::Area>(),
          define<Sectors::Edge>(),
          define<Sectors::Line>(),
          define<Sectors::Side>(),
          define(property_table<Sectors::Face>.name, any_of({schema_of<Art>(), object_of<Sectors::Face>()}))};
}

Parts drawable_definitions(const Drawable& blank) {
  const Overloaded definitions{
      [](std::monostate) { return Parts{}; },
      [](const Sprite&) { return Parts{define<Sprite>({key("region", schema_of<Region>())})}; },
      [](const Rectangle&) { return Parts{define<Rectangle>()}; },
      [](const Text&) {
        return Parts{define<Text>(), define<Font>({}, sheet_needs_cell())};
      },
      [](const TileLayer&) { return tile_layer_definitions(); },
      [](const Ground&) { return Parts{define<Ground>()}; },
      [](const Grid&) { return grid_definitions(); },
      [](const Wall&) { return Parts{define<Wall>()}; },
      [](const Sectors&) { return sectors_definitions(); },
      [](const Emitter&) { return Parts{define<Emitter>()}; },
      [](const Decal&) { return Parts{define<Decal>()}; },
  };
  return std::visit(definitions, blank);
}

Parts node_definitions() {
  const Schema placed_file = object({key("file", typed("string")), key("level", {R"("type": ["string", "integer"])"}),
                                     key("view", schema_of<View>())},
                                    {"file"});
  Parts all{define("instance", described("Another file, of any format, to place under this node.",
                                         any_of({typed("string"), placed_file}))),
            define<Shape>(),
            define<Animation>(),
            define<NamedAnimation>(),
            define<Playback>(),
            define<NamedAnimation::Clip>(),
            define<Light>(),
            define<Track>(),
            define<Mover>(),
            define<Trigger>()};

  Parts keys{key("instance", reference("instance")), key("children", array_of(schema_of<Node>()))};
  Parts one_drawable;
  std::vector<std::string_view> earlier;
  for (const DrawableKind& kind : drawable_kinds()) {
    all = joined(all, drawable_definitions(kind.blank));
    keys.push_back(key(kind.name, reference(kind.name)));
    if (!earlier.empty()) {
      one_drawable.push_back(key(kind.name, {key("propertyNames", {key("not", {member("enum", list_of(earlier))})})}));
    }
    earlier.push_back(kind.name);
  }
  return joined({define<Node>(keys, {member("dependencies", in_block("{}", one_drawable))})}, all);
}

template <class AnyCamera>
std::string define_camera(std::string_view name, View view) {
  return define(name, object_of<AnyCamera>({key("type", {member("const", scene_file::Writer::write(view))}),
                                            key("animation", schema_of<Animation>())}));
}

Parts settings_definitions() {
  return {define_camera<SideCamera>("side_camera", View::side),
          define_camera<FirstPersonCamera>("first_person_camera", View::first_person),
          define<Environment>(),
          define<Sky>(),
          define<Fog>(),
          define<Canvas>()};
}

}  // namespace

std::string generate_schema() {
  const Schema side = reference("side_camera"), first_person = reference("first_person_camera");
  const Schema version{member("const", std::to_string(scene_file::format_version))};
  const Parts keys{key("$schema", typed("string")),
                   key("diorama", described("The version of the format.", version)),
                   key("camera", any_of({side, all_of({first_person, requiring("type")})})),
                   key("other_camera", any_of({side, first_person})),
                   key("root", schema_of<Node>()),
                   key("nodes", array_of(schema_of<Node>())),
                   key("art", map_of(schema_of<Art>())),
                   key("tile_sets", map_of(reference("tile_set"))),
                   key("game", described("In a saved game, whatever the program saved with it.", typed("object"))),
                   key("checksum", described("In a saved game, what shows that it is whole.", typed("string")))};
  const Parts heading{
      member("$schema", json_string("http://json-schema.org/draft-07/schema#")),
      member("$comment", json_string("Generated by tests/scene_file/schema_generator.cpp: do not edit.")),
      member("title", json_string("Diorama scene file"))};
  const Parts definitions =
      joined(joined(node_definitions(), settings_definitions()), joined(art_definitions(), value_definitions()));
  return in_block("{}", joined(joined(heading, object_of<Settings>(keys, {"diorama"})),
                               {member("definitions", in_block("{}", definitions))})) +
         '\n';
}

}  // namespace diorama::test
