#include <fmt/core.h>

#include <set>

#include "formats/formats.hpp"
#include "formats/raise/raise.hpp"
#include "formats/tiled/build_map.hpp"
#include "formats/tiled/format.hpp"
#include "formats/tiled/opening_view.hpp"
#include "formats/tiled/projection.hpp"
#include "formats/tiled/version.hpp"
#include "formats/tiled/world.hpp"

namespace diorama {
namespace tiled {
namespace {

std::string stem_of(const std::string& file) { return std::filesystem::path{file}.stem().string(); }

void set_root(Scene& scene, Node root, const Place& place) {
  root.name = stem_of(place.file);
  // Tiled rounds a picture at exactly half a pixel up, where our sampling rule rounds it down.
  constexpr double past_the_tie = 1e-4;
  root.flat_matrix = Affine::from({past_the_tie, past_the_tie});
  if (const Result<> set = scene.set_node(Scene::root(), std::move(root)); !set) fail(place, set.error().message);
}

void frame_level(Scene& scene, const MapNodeKinds& kinds, const Rect& area, const Rect& canvas,
                 std::optional<Color> background) {
  scene.update(0);
  Settings& settings = scene.settings();
  settings.background = background.value_or(settings.background);
  settings.canvas = Canvas{canvas};
  settings.side_camera.position = opening_position(scene, kinds, area);
}

MapNodeKinds load_map(const Element& root, LoadContext& context, Scene& scene) {
  Reader reader{root.place().file, context};
  TileCatalog catalog{reader};
  SharedTiles tiles{catalog};
  Map map = reader.read_map(root);
  set_root(scene, map_node(map, reader), map.place);
  MapNodeKinds kinds;
  const Rect area = add_layers(map, tiles, scene, kinds, Scene::root());
  frame_level(scene, kinds, area, with_margins(map, area), map.background);
  return kinds;
}

void load_lone_map(const Element& root, LoadContext& context, Scene& scene) {
  check_version(root);
  const MapNodeKinds kinds = load_map(root, context, scene);
  raise_if_first_person(scene, kinds, root.place(), context);
}

Document open_map(const WorldEntry& entry, LoadContext& context) {
  return {context.read(context.resolve(entry.source, entry.place), entry.place), "map", context};
}

/// Marks the entries that are missing or broken, and goes without them.
MapNodeKinds load_whole_world(const Element& root, std::vector<WorldEntry>& entries, LoadContext& context,
                              Scene& scene) {
  Reader reader{root.place().file, context, Reader::Errors::fail_at_first};
  TileCatalog catalog{reader};
  SharedTiles tiles{catalog};
  set_root(scene, {.properties = to_value(reader.properties().read(root))}, root.place());
  MapNodeKinds kinds;
  std::optional<Rect> world;
  std::optional<Color> background;
  std::set<std::filesystem::path> broken;  // So that one is not parsed each time that it is listed.
  for (WorldEntry& entry : entries) {
    std::filesystem::path file;
    std::optional<Map> map;
    tolerate(context, "the world goes without that map", [&] {
      file = context.resolve(entry.source, entry.place);
      if (!broken.contains(file)) map = reader.read_map(open_map(entry, context).root());
    });
    if (!map) {
      broken.insert(file);
      entry.left_out = true;
      continue;
    }
    context.attempt([&] {
      Node node = map_node(*map, reader);
      node.name = stem_of(entry.source);
      node.position = entry.position;
      const NodeId id = context.add(scene, Scene::root(), std::move(node), entry.place);
      const Rect area = Affine::from(entry.position).bounds(add_layers(*map, tiles, scene, kinds, id));
      world = united(world.value_or(area), area);
      if (!background) background = map->background;
    });
  }
  if (!world) fail(root.place(), "none of the world's maps can be opened");
  frame_level(scene, kinds, *world, *world, background);
  return kinds;
}

/// Old JSON tilesets do not say what they are.
std::string_view type_of(const Json& root) {
  return root.has("tilewidth") && root.has("tilecount") ? "tileset" : root["type"].text();
}

bool is_asset(std::string_view type) { return type == "tileset" || type == "template"; }

[[noreturn]] void refuse_asset(std::string_view type, const Place& place) {
  fail(place, fmt::format("this is a Tiled {}, not a level; open a map that uses it", type),
       Problem::Code::unknown_format);
}

}  // namespace
}  // namespace tiled

bool is_tiled_xml_map(const Xml& root) { return root.name() == "map"; }

void load_tiled_xml_map(const Xml& root, LoadContext& context, Scene& scene) {
  tiled::load_lone_map({root, context}, context, scene);
}

bool is_tiled_json_map(const Json& root) {
  return root["type"].text() == "map" || (root.has("layers") && (root.has("orientation") || root.has("tilewidth")));
}

void load_tiled_json_map(const Json& root, LoadContext& context, Scene& scene) {
  tiled::load_lone_map({root, context}, context, scene);
}

bool is_tiled_world(const Json& root) {
  return root["type"].text() == "world" || root.has("maps") || root.has("patterns");
}

void load_tiled_world(const Json& root, LoadContext& context, Scene& scene) {
  const tiled::Element world{root, context};
  std::vector<tiled::WorldEntry> entries = tiled::read_world(world);
  std::vector<std::string> levels{tiled::stem_of(root.place().file)};
  for (const tiled::WorldEntry& entry : entries) levels.push_back(tiled::stem_of(entry.source));
  const auto build = [&](std::size_t level, Scene& into) {
    const MapNodeKinds kinds =
        level == 0 ? tiled::load_whole_world(world, entries, context, into)
                   : tiled::load_map(tiled::open_map(entries[level - 1], context).root(), context, into);
    raise_if_first_person(into, kinds, root.place(), context);
  };
  build(context.choose_level(std::move(levels), root.place()), scene);
  context.check_other_levels([&](std::size_t level) {
    Scene other;
    if (level == 0 || !entries[level - 1].left_out) build(level, other);
  });
}

bool is_tiled_asset(const Json& root) { return tiled::is_asset(tiled::type_of(root)); }
bool is_tiled_asset(const Xml& root) { return tiled::is_asset(root.name()); }

void refuse_tiled_asset(const Json& root, LoadContext& /*context*/, Scene& /*scene*/) {
  tiled::refuse_asset(tiled::type_of(root), root.place());
}

void refuse_tiled_asset(const Xml& root, LoadContext& /*context*/, Scene& /*scene*/) {
  tiled::refuse_asset(root.name(), root.place());
}

Art read_tiled_clip(const File& tileset, int tile, const Place& from, LoadContext& context) {
  tiled::Reader reader{tileset.path, context};
  tiled::TileCatalog catalog{reader};
  const tiled::Tileset& tiles = reader.read_tileset(tiled::Document{tileset, "tileset", context}.root());
  const tiled::CatalogTile* found = tile < 0 ? nullptr : catalog.find(tiles, tile);
  if (found == nullptr) fail(from, fmt::format("the tileset {} has no tile {}", quote(tiles.name), tile));
  return found->art;
}

}  // namespace diorama
