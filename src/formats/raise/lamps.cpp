#include "formats/raise/lamps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "formats/raise/own_properties.hpp"
#include "formats/raise/raised_map.hpp"
#include "scene/light_table.hpp"

namespace diorama::raising {
namespace {

constexpr std::string_view light_name = "light";

/// What passes from a group to its layers, and on to their tiles and objects.
struct LampProperties {
  Lamp lamp{.light = {.radius = 0}};
  bool in_object = false;
};

class LampFinder {
 public:
  LampFinder(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context)
      : scene_(scene), kinds_(kinds), place_(place), context_(context) {}

  std::vector<Lamp> run() {
    std::vector<LampProperties> path(1);
    scene_.walk([&](NodeId id, const Affine& world, int level) {
      if (level == 0) return;
      path.resize(level);
      path.push_back(visit(id, world, path.back()));
    });
    return std::move(lamps_);
  }

 private:
  LampProperties visit(NodeId id, const Affine& world, const LampProperties& above) {
    if (above.in_object) return above;
    const bool is_stacked = kinds_.of(id) == MapNodeKind::stacked_tiles;
    Lamp lamp = with(above.lamp, scene_.properties(id), is_stacked ? "" : scene_.name(id));
    lamp.owner = id;
    const bool is_object = kinds_.of(id) == MapNodeKind::object;
    if (scene_.inherited(id).visible) {
      if (const auto* tiles = scene_.get<TileLayer>(id)) add_tiles(lamp, *tiles, world);
      if (is_object && lamp.light.radius > 0) add(lamp, scene_.bounds(id).value_or(Rect{world.tx, world.ty}).center());
    }
    return {lamp, is_object};
  }

  void add_tiles(const Lamp& of_layer, const TileLayer& tiles, const Affine& world) {
    if (!tiles.tiles() || (of_layer.light.radius == 0 && !has_a_lamp(*tiles.tiles()))) return;
    std::map<const Tile*, Lamp> kinds;
    tiles.for_each(tiles.extent(), [&](Point cell, TileRef ref) {
      const Tile* tile = tiles.tile(ref);
      const auto [kind, is_new] = kinds.try_emplace(tile);
      if (is_new) kind->second = with(of_layer, tile->properties, tile->name);
      if (kind->second.light.radius > 0)
        add(kind->second, world * (tiles.lattice().corner(cell) + tiles.lattice().cell / 2));
    });
  }

  bool has_a_lamp(const std::vector<Tile>& tiles) {
    const auto [known, is_new] = sets_.try_emplace(&tiles);
    if (!is_new) return known->second;
    const auto is_lamp = [](const Tile& tile) { return !OwnProperties{tile.properties, ""}["light_radius"].is_null(); };
    return known->second = std::ranges::any_of(tiles, is_lamp);
  }

  void add(Lamp lamp, Vec2 point) {
    context_.check_room_for(lamps_.size() + 1, 0, place_);
    lamp.point = point;
    lamps_.push_back(lamp);
  }

  Lamp with(Lamp lamp, const Value& properties, std::string_view name) {
    const OwnProperties own{properties, name};
    const auto refuse = [&](std::string_view key, std::string_view wanted) {
      if (own[key].is_null() || own[key] == Value{""}) return;
      const std::string owner = name.empty() ? "a tile or an object" : quote(name);
      context_.warn(place_, fmt::format("the {} of {} is not {}, and is ignored", quote(key), owner, wanted));
    };
    const auto number = [&](std::string_view key, const Range& range) {
      const std::optional<double> found = own.number(key);
      if (found && range.holds(*found)) return found;
      refuse(key, describe("a number", range));
      return std::optional<double>{};
    };

    Light& light = lamp.light;
    light.radius = number("light_radius", property_of<Light, &Light::radius>.range).value_or(light.radius);
    light.intensity = number("light_intensity", property_of<Light, &Light::intensity>.range).value_or(light.intensity);
    if (const auto height = number("light_height", level_extent)) lamp.height = height;
    for (const std::string_view key : words("light_color", "light_colour")) {
      const std::optional<Color> color = parse_color(own[key].string());
      if (!color) refuse(key, R"(a colour such as "#ffc080")");
      light.color = color.value_or(light.color);
    }
    lamp.base = level_extent.clamp(lamp.base + own.height("base", "base_height_").value_or(0));
    lamp.elevation = own.number("elevation").value_or(lamp.elevation);
    return lamp;
  }

  const Scene& scene_;
  const MapNodeKinds& kinds_;
  const Place& place_;
  LoadContext& context_;
  std::map<const std::vector<Tile>*, bool> sets_;
  std::vector<Lamp> lamps_;
};

/// Just `point`; or for one inside a wall, which would give no light, a point before each of that cell's open faces.
std::vector<Vec2> shining_points(const GridBuilder& builder, Vec2 point) {
  const Point cell = builder.cell_at(point);
  if (!builder.grid().at(cell).is_wall()) return {point};
  std::vector<Vec2> points;
  const Rect box = builder.box_of(cell);
  for (const Point step : {Point{0, -1}, {0, 1}, {1, 0}, {-1, 0}}) {
    const Point beside{cell.x + step.x, cell.y + step.y};
    if (!builder.grid().contains(beside) || builder.grid().at(beside).is_wall()) continue;
    points.push_back(box.center() + Vec2{step.x * box.width, step.y * box.height} * 0.75);
  }
  return points;
}

}  // namespace

std::vector<Lamp> read_lighting(Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context) {
  const std::string_view ambient = property(scene.properties(Scene::root()), "ambient").string();
  // Games use a translucent one as a veil, and taken as light it would leave the map black.
  if (const std::optional<Color> color = parse_color(ambient); color && color->a == 255) {
    scene.settings().ambient = *color;
  } else if (ambient.starts_with('#')) {  // Any other word is the game's own, such as the name of a sound.
    context.warn(place,
                 fmt::format(R"(the map's "ambient" {} is not an opaque colour such as "#404060")", quote(ambient)));
  }
  return LampFinder{scene, kinds, place, context}.run();
}

void light_flat_map(std::span<const Lamp> lamps, Scene& scene, const Place& place, LoadContext& context) {
  scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
    if (as_flag(property(scene.properties(id), "full_bright")) == true) scene.set_full_bright(id, true);
  });
  for (const Lamp& lamp : lamps) {
    const auto to_owner = scene.world(lamp.owner).inverse();
    if (!to_owner) continue;
    context.add(scene, lamp.owner,
                {.name = std::string{light_name}, .position = *to_owner * lamp.point, .light = lamp.light}, place);
  }
}

void light_raised_map(std::span<const Lamp> lamps, RaisedMap& map) {
  if (lamps.empty()) return;
  Scene& scene = map.scene;
  scene.update();
  NodeId group;
  for (const Lamp& lamp : lamps) {
    Node node{.name = std::string{light_name}, .light = lamp.light};
    const GridBuilder& grid = map.storeys.grid(lamp.base);
    const auto* sprite = scene.get<Sprite>(lamp.owner);
    if (sprite != nullptr && scene.inherited(lamp.owner).visible &&
        !grid.grid().at(grid.cell_at(lamp.point)).is_wall()) {
      const double height = sprite->image.at(0).size().height * scene.scale(lamp.owner).y;
      node.elevation = lamp.height.value_or(lamp.elevation + height * 0.75);
      map.context.add(scene, lamp.owner, std::move(node), map.place);
      continue;
    }
    if (!group) group = map.context.add(scene, Scene::root(), {.name = "lights"}, map.place);
    node.elevation = lamp.height.value_or(lamp.elevation + scene.settings().environment.unit / 2);
    for (const Vec2 point : shining_points(grid, lamp.point)) {
      node.position = point;
      node.base = map.storeys.floor_at(lamp.base, point);
      map.context.add(scene, group, node, map.place);
    }
  }
}

}  // namespace diorama::raising
