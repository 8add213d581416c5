#include <fmt/core.h>

#include "formats/formats.hpp"
#include "formats/tiled/build_map.hpp"
#include "formats/tiled/opening_view.hpp"
#include "formats/tiled/projection.hpp"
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

void frame_level(Scene& scene, const Rect& area, const Rect& canvas, std::optional<Color> background) {
  scene.update(0);
  Settings& settings = scene.settings();
  settings.background = background.value_or(settings.background);
  settings.canvas = Canvas{canvas};
  settings.side_camera.position = opening_position(scene, area);
}

void load_map(const Element& root, LoadContext& context, Scene& scene) {
  Reader reader{root.place().file, context};
  TileCatalog catalog{reader};
  Map map = reader.read_map(root);
  set_root(scene, map_node(map, reader), map.place);
  const Rect area = add_layers(map, catalog, scene, Scene::root());
  frame_level(scene, area, with_margins(map, area), map.background);
}

void load_lone_map(const Element& root, LoadContext& context, Scene& scene) {
  check_version(root, context);
  load_map(root, context, scene);
}

Document open_map(const WorldEntry& entry, LoadContext& context) {
  return {context.read(context.resolve(entry.source, entry.place), entry.place), "map", context};
}

void load_whole_world(const Json& root, const std::vector<WorldEntry>& entries, LoadContext& context, Scene& scene) {
  Reader reader{root.place().file, context};
  TileCatalog catalog{reader};
  set_root(scene, {.properties = to_value(reader.properties().read(root))}, root.place());
  std::optional<Rect> world;
  std::optional<Color> background;
  for (const WorldEntry& entry : entries) {
    context.attempt([&] {
      Map map = reader.read_map(open_map(entry, context).root());
      Node node = map_node(map, reader);
      node.name = stem_of(entry.source);
      node.position = entry.position;
      const NodeId id = context.add(scene, Scene::root(), std::move(node), entry.place);
      const Rect area = Affine::from(entry.position).bounds(add_layers(map, catalog, scene, id));
      world = united(world.value_or(area), area);
      if (!background) background = map.background;
    });
  }
  if (world) frame_level(scene, *world, *world, background);
}

}  // namespace
}  // namespace tiled

bool is_tiled_xml_map(const Xml& root) { return root.name() == "map"; }

void load_tiled_xml_map(const Xml& root, LoadContext& context, Scene& scene) {
  tiled::load_lone_map(root, context, scene);
}

bool is_tiled_json_map(const Json& root) {
  if (root.has("type")) return root["type"].text() == "map";
  return root.has("layers") && (root.has("orientation") || root.has("tilewidth"));
}

void load_tiled_json_map(const Json& root, LoadContext& context, Scene& scene) {
  tiled::load_lone_map(root, context, scene);
}

bool is_tiled_world(const Json& root) {
  if (root.has("type")) return root["type"].text() == "world";
  return root.has("maps") || root.has("patterns");
}

void load_tiled_world(const Json& root, LoadContext& context, Scene& scene) {
  const std::vector<tiled::WorldEntry> entries = tiled::read_world(root, context);
  std::vector<std::string> levels{tiled::stem_of(root.place().file)};
  for (const tiled::WorldEntry& entry : entries) levels.push_back(tiled::stem_of(entry.source));
  const std::size_t level = context.choose_level(std::move(levels), root.place());
  if (level == 0) {
    tiled::load_whole_world(root, entries, context, scene);
  } else {
    tiled::load_map(tiled::open_map(entries[level - 1], context).root(), context, scene);
  }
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
