#include "works/tiles.hpp"

#include "memory.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

Scene scene_of(std::vector<TileView::Layer> layers) {
  Scene scene;
  for (TileView::Layer& layer : layers) {
    scene.add({.opacity = layer.opacity, .drawable = std::move(layer.tiles)}).value();
  }
  return scene;
}

Race draw_tiles(TileView view, const Setup& setup) {
  Scene scene = scene_of(std::move(view.layers));
  const Vec2 half_frame{view.frame.width / 2.0, view.frame.height / 2.0};
  return diorama_race(std::move(scene), setup, [half_frame, zoom = 1.0 * view.zoom](Scene&, int frame) {
    const Point corner = TileView::corner(frame);
    return SideCamera{.position = (Vec2{1.0 * corner.x, 1.0 * corner.y} + half_frame) / zoom, .zoom = zoom};
  });
}

/// Copies of the block `period`, side by side over `area`.
TileLayer repeated(const TileLayer& layer, Size period, Vec2 area) {
  TileLayer copies{layer.lattice(), layer.tiles()};
  const Point last = layer.lattice().cell_at(area);
  for (int y = 0; y <= last.y; ++y) {
    for (int x = 0; x <= last.x; ++x) copies.set({x, y}, layer.at({x % period.width, y % period.height}));
  }
  return copies;
}

std::vector<TileView::Layer> repeated_layers(const std::string& file, Vec2 area) {
  const Scene map = load(folder_from("DIORAMA_CORPUS") / "corpus" / file).value();
  const Rect canvas = map.settings().canvas.value_or(Canvas{}).area;
  std::vector<TileView::Layer> layers;
  map.walk([&](NodeId id, const Affine&, int) {
    const auto* layer = map.get<TileLayer>(id);
    if (layer == nullptr || !map.inherited(id).visible) return;
    const Vec2 cell = layer->lattice().cell;
    const Size period{static_cast<int>(canvas.width / cell.x), static_cast<int>(canvas.height / cell.y)};
    layers.push_back({repeated(*layer, period, area), map.inherited(id).opacity});
  });
  return layers;
}

constexpr int tile_side = 16;

TileLayer random_tiles(int side) {
  constexpr int kinds = 16;
  const Texture sheet = bricks(rgb(0x60a050));
  std::vector<Tile> tiles(kinds);
  for (int i = 0; i < kinds; ++i) {
    tiles[i].image = sheet.crop({i % 4 * tile_side, i / 4 * tile_side, tile_side, tile_side});
  }
  TileLayer layer{{.cell = {tile_side, tile_side}}, std::make_shared<const std::vector<Tile>>(tiles)};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) layer.set({x, y}, {.tile = 1 + noise(x, y) % kinds});
  }
  return layer;
}

Race pan_random_tiles(const Setup& setup, int side) {
  TileView view{.frame = setup.size};
  view.layers.push_back({random_tiles(side)});
  return draw_tiles(std::move(view), setup);
}

/// The side of a square that fills the frame, however a camera in its middle turns and pans.
double side_to_fill(Size frame, const SideCamera& camera) { return 1.25 * frame.width / camera.zoom; }

Race pan_under(const Setup& setup, std::vector<TileView::Layer> layers, const SideCamera& start) {
  const double side = side_to_fill(setup.size, start);
  Race race = diorama_race(scene_of(std::move(layers)), setup, [side, start](Scene&, int frame) {
    SideCamera camera = start;
    camera.position = {side / 2 + pan(frame, 0.04 * side * start.zoom) / start.zoom, side / 2};
    return camera;
  });
  if (setup.rivals) race.rivals = {frame_copy(setup.size)};
  return race;
}

constexpr int huge_side = 4096;

}  // namespace

Race tile_map(const Setup& setup, const std::string& file, int zoom) {
  const Vec2 area = (Vec2{1.0 * setup.size.width, 1.0 * setup.size.height} + TileView::last_corner) / zoom;
  const TileView view{setup.size, zoom, repeated_layers(file, area)};
  Race race = draw_tiles(view, setup);
  if (setup.rivals) race.rivals.push_back(in_columns(setup, std::bind_front(sdl_renderer_tiles, view, false)));
  if (setup.rivals && zoom != 1)
    race.rivals.push_back(in_columns(setup, std::bind_front(sdl_renderer_tiles, view, true)));
  return race;
}

Race tile_map_under(const Setup& setup, const std::string& file, const SideCamera& camera) {
  const double side = side_to_fill(setup.size, camera);
  return pan_under(setup, repeated_layers(file, {side, side}), camera);
}

Race random_tiles_under(const Setup& setup, const SideCamera& camera) {
  return pan_under(setup, {{random_tiles(static_cast<int>(side_to_fill(setup.size, camera)) / tile_side)}}, camera);
}

Race huge_tile_map(const Setup& setup) {
  Race race = pan_random_tiles(setup, huge_side);
  if (setup.rivals) race.rivals = {as_rival(pan_random_tiles(setup, 200), "200x200 cells", true)};
  return race;
}

double bytes_per_cell() {
  const double before = heap_bytes();
  Scene scene;
  scene.add({.drawable = random_tiles(huge_side)}).value();
  scene.update();
  return (heap_bytes() - before) / huge_side / huge_side;
}

}  // namespace diorama::bench
