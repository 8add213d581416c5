#include "formats/raise/roles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

#include "formats/common/first_person.hpp"
#include "formats/common/text.hpp"

namespace diorama::raising {
namespace {

/// What a node passes to its children.
struct InheritedRole {
  NodeId layer{};
  std::optional<Role> role{};
  FirstPersonProperties first_person{};
  bool hidden = false;
  bool is_data = false;   // Named for colliders or lights.
  bool left_out = false;  // By the caller. The other layers get the roles that they would have had with it.
  bool in_object = false;
};

bool is_named_for_a_height(const Tile* tile) {
  if (tile->name.empty()) return false;
  const FirstPersonProperties named = FirstPersonProperties{}.with({}, tile->name);
  return named.shapes_floor() || named.shapes_ceiling();
}

class RoleAssigner {
 public:
  RoleAssigner(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context)
      : scene_(scene), kinds_(kinds), place_(place), context_(context) {}

  MapItems run() {
    read_options();
    std::vector<InheritedRole> path(1);
    scene_.walk([&](NodeId id, const Affine& /*world*/, int level) {
      if (level == 0) return;
      path.resize(level);
      path.push_back(visit(id, path.back()));
    });
    guess_roles();
    for (std::vector<MapItem>* list : all_lists()) {
      for (MapItem& item : *list) item.role = item.left_out ? Role::none : item.role;
    }
    report();
    put_sectors_first();
    return std::move(items_);
  }

 private:
  std::array<std::vector<MapItem>*, 3> all_lists() {
    return {&items_.tile_layers, &items_.objects, &items_.image_layers};
  }

  /// In the order in which they were drawn. Tiled sorts a layer by y, which would let a room cover what is in it.
  void put_sectors_first() {
    std::map<std::uint32_t, std::size_t> layer_numbers;
    for (const MapItem& object : items_.objects) layer_numbers.try_emplace(object.layer.slot, layer_numbers.size());
    std::ranges::stable_sort(items_.objects, {}, [&](const MapItem& object) {
      if (object.role != Role::sectors) return std::pair{layer_numbers.size(), 0};
      return std::pair{layer_numbers[object.layer.slot], kinds_.place_in_layer(object.id)};
    });
  }

  void read_options() {
    for (const auto& [name, text] : context_.options().roles) {
      const std::optional<Role> role = parse_role(text);
      if (!role) fail(place_, fmt::format("{} is not a role; choose from {}", quote(text), list_roles()));
      asked_[lower_case(name)] = *role;
      if (role != Role::none) unmatched_.insert(lower_case(name));
    }
  }

  std::optional<Role> asked_role(NodeId id) {
    const std::string name = lower_case(scene_.name(id));
    unmatched_.erase(name);
    const auto asked = asked_.find(name);
    return asked == asked_.end() ? std::nullopt : std::optional{asked->second};
  }

  std::optional<Role> stated_role(NodeId id) {
    const std::string_view text = property(scene_.properties(id), "role").string();
    // An object's "role" is more often its game's own idea.
    if (!text.empty() && !parse_role(text) && kinds_.of(id) != MapNodeKind::object) {
      context_.warn(place_, fmt::format("layer {} has the role {}, which is none of {}", quote(scene_.name(id)),
                                        quote(text), list_roles()));
    }
    return parse_role(text);
  }

  /// Editors leave objects unnamed, so a warning gives the place on the map.
  [[nodiscard]] std::string owner_name(NodeId id) const {
    if (kinds_.of(id) != MapNodeKind::object || !scene_.name(id).empty()) return quote(scene_.name(id));
    const Vec2 at = scene_.position(id);
    return fmt::format("the object at {:g},{:g} in {}", at.x, at.y, quote(scene_.name(scene_.parent(id))));
  }

  InheritedRole visit(NodeId id, const InheritedRole& above) {
    if (above.in_object) return above;
    InheritedRole own = above;
    own.first_person = above.first_person.with(scene_.properties(id),
                                               kinds_.of(id) != MapNodeKind::stacked_tiles ? scene_.name(id) : "");
    warn_of_bad_values(scene_.properties(id), owner_name(id), place_, context_);
    if (kinds_.of(id) != MapNodeKind::object) {
      warn_of_bad_layer_values(scene_.properties(id), quote(scene_.name(id)), place_, context_);
    }
    own.hidden = !scene_.inherited(id).visible;
    own.in_object = kinds_.of(id) == MapNodeKind::object;
    if (!own.in_object && kinds_.of(id) != MapNodeKind::stacked_tiles) name_layer(id, own);
    if (const std::optional<Role> stated = stated_role(id)) own.role = stated;
    if (const std::optional<Role> asked = asked_role(id)) {
      own.left_out = own.left_out || asked == Role::none;
      if (asked != Role::none) own.role = asked;
    }
    add_item(id, own);
    return own;
  }

  void name_layer(NodeId id, InheritedRole& own) const {
    own.layer = id;
    if (names_data(scene_.name(id))) {
      own.is_data = true;
      own.role.reset();
    } else if (names_windows(scene_.name(id)) &&
               (own.first_person.shapes_floor() || own.first_person.shapes_ceiling())) {
      own.is_data = false;
      own.role = Role::windows;
    } else if (const std::optional<Role> named = role_from_name(scene_.name(id))) {
      own.is_data = false;
      own.role = named;
    }
  }

  void add_item(NodeId id, const InheritedRole& own) {
    MapItem item{.id = id,
                 .layer = own.layer ? own.layer : id,
                 .role = own.role.value_or(Role::none),
                 .first_person = own.first_person,
                 .hidden = own.hidden,
                 .left_out = own.left_out};
    switch (kinds_.of(id)) {
      case MapNodeKind::group: break;
      case MapNodeKind::tile_layer:
      case MapNodeKind::stacked_tiles:
        item.mixed = std::ranges::any_of(tiles_in_use(scene_, item), is_named_for_a_height);
        if (item.role == Role::sectors) item.role = Role::none;
        if ((!own.role || own.role == Role::sectors) && !own.is_data && !own.hidden)
          unnamed_.push_back(items_.tile_layers.size());
        if (!scene_.get<TileLayer>(id)->extent().empty()) count(item);
        items_.tile_layers.push_back(item);
        break;
      case MapNodeKind::image_layer:
        if (item.role != Role::sky) item.role = Role::none;
        items_.image_layers.push_back(item);
        break;
      case MapNodeKind::object:
        item.role = own.role.value_or(Role::sprites);
        if (is_sector(item)) {
          item.role = Role::sectors;
        } else if (item.role == Role::sectors) {
          item.role = Role::sprites;
        }
        // Only shapes become walls; a picture stands up as a sprite.
        if ((item.role == Role::walls && scene_.get<Sprite>(id) == nullptr) || item.role == Role::sectors) count(item);
        items_.objects.push_back(item);
        break;
    }
  }

  /// True for a closed shape that is in a layer of sectors, or that has heights and is nothing else.
  [[nodiscard]] bool is_sector(const MapItem& object) const {
    const std::span<const Shape> shapes = scene_.shapes(object.id);
    if (shapes.empty() || shapes[0].form == Shape::Form::point || shapes[0].form == Shape::Form::polyline) return false;
    if (shapes[0].points.empty() && !(shapes[0].box.width > 0 && shapes[0].box.height > 0)) return false;
    if (scene_.get<Sprite>(object.id) != nullptr || object.role == Role::none || object.role == Role::start)
      return false;
    const std::string &name = scene_.name(object.id), &class_name = scene_.class_name(object.id);
    const FirstPersonProperties own = FirstPersonProperties{}.with(scene_.properties(object.id), name);
    if (own.ceiling_to || own.floor_to) return true;
    if (object.role == Role::doors || is_named_as(Role::doors, name, class_name)) return false;
    if (own.shapes_floor() || own.shapes_ceiling()) return true;
    if (object.role == Role::walls || start_rank(name, class_name, {}) > 0 || !own.targets.empty()) return false;
    return object.role == Role::sectors || object.first_person.shapes_floor() || object.first_person.shapes_ceiling();
  }

  void count(const MapItem& item) {
    items_.has_walls |= builds_walls(item.role) || (item.role != Role::none && has_named_walls(item));
    items_.has_sectors |= item.role == Role::sectors;
    if (item.role != Role::floor) return;
    floored_bases_.insert(item.first_person.base);
    (item.first_person.base == 0 ? items_.has_floor : items_.has_raised_floor) = true;
  }

  [[nodiscard]] bool has_named_walls(const MapItem& layer) const {
    const auto is_wall = [](const Tile* tile) { return role_from_name(tile->name) == Role::walls; };
    return layer.mixed && std::ranges::any_of(tiles_in_use(scene_, layer), is_wall);
  }

  /// For a layer of stairs, a lift or a bridge, whatever its name.
  [[nodiscard]] std::optional<Role> role_from_heights(const MapItem& layer) const {
    std::optional<Role> role;
    for (const Tile* tile : tiles_in_use(scene_, layer)) {
      const FirstPersonProperties own = layer.first_person.with(tile->properties, tile->name);
      if (own.shapes_floor() || (own.base != 0 && !floored_bases_.contains(own.base))) return Role::floor;
      if (own.shapes_ceiling()) role = Role::ceiling;
    }
    return role;
  }

  /// The share of the map that a layer's tiles cover.
  [[nodiscard]] double coverage(NodeId id) const {
    const TileLayer& tiles = *scene_.get<TileLayer>(id);
    double cells = 0;
    tiles.for_each(tiles.extent(), [&](Point /*cell*/, TileRef /*ref*/) { ++cells; });
    const Rect area = scene_.settings().canvas.value_or(Canvas{}).area;
    return cells * tiles.lattice().cell.x * tiles.lattice().cell.y / std::max(area.width * area.height, 1.0);
  }

  /// For layers whose names say nothing: one that fills the map is the floor, and others are walls if nothing else is.
  void guess_roles() {
    const bool wants_walls = !items_.has_walls && !items_.has_floor;
    const MapItem* last = nullptr;
    for (const std::size_t index : unnamed_) {
      MapItem& item = items_.tile_layers[index];
      if (last != nullptr && last->layer == item.layer) {
        item.role = last->role;
      } else if (has_named_walls(item)) {
        item.role = Role::walls;
      } else if (coverage(item.id) >= 0.9) {
        item.role = Role::floor;
      } else if (const std::optional<Role> role = role_from_heights(item)) {
        item.role = *role;
        if (role == Role::floor) floored_bases_.insert(item.first_person.base);
        items_.has_raised_floor = true;  // Only here and there, so the map may still need a floor.
        continue;
      } else {
        item.role = wants_walls ? Role::walls : Role::sprites;
      }
      if (!scene_.get<TileLayer>(item.id)->extent().empty()) count(item);
      last = &item;
    }
  }

  void report() {
    std::set<std::uint32_t> reported;
    std::set<std::string> names;
    for (const std::vector<MapItem>* list : all_lists()) {
      for (const MapItem& item : *list) {
        if (!reported.insert(item.layer.slot).second) continue;
        std::string name = quote(scene_.name(item.layer));
        // Each storey has layers of the same names.
        const NodeId group = scene_.parent(item.layer);
        if (!names.insert(name).second && group != Scene::root()) name += " in " + quote(scene_.name(group));
        context_.note(fmt::format("layer {} has the role {}", name, to_string(item.role)));
      }
    }
    for (const MapItem& layer : items_.tile_layers) {
      if (!fills_cells(layer.role) || layer.first_person.elevation == 0) continue;
      note_idle_elevation(place_, context_, "layer " + quote(scene_.name(layer.layer)));
    }
    for (const std::string& name : unmatched_) {
      context_.warn(place_, fmt::format("there is no layer {} to give a role", quote(name)));
    }
  }

  const Scene& scene_;
  const MapNodeKinds& kinds_;
  const Place& place_;
  LoadContext& context_;
  std::map<std::string, Role> asked_;
  std::set<std::string> unmatched_;
  std::set<double> floored_bases_;
  std::vector<std::size_t> unnamed_;  // Indices of tile layers.
  MapItems items_;
};

}  // namespace

std::vector<const Tile*> tiles_in_use(const Scene& scene, const MapItem& layer) {
  const TileLayer& tiles = *scene.get<TileLayer>(layer.id);
  std::unordered_set<std::uint32_t> seen;
  std::vector<const Tile*> found;
  tiles.for_each(tiles.extent(), [&](Point /*cell*/, TileRef ref) {
    if (seen.insert(ref.tile).second) found.push_back(tiles.tile(ref));
  });
  return found;
}

Role role_of_tile(const Tile& tile, const MapItem& layer) {
  const auto is_plain = [](Role role) { return role == Role::floor || role == Role::ceiling || role == Role::walls; };
  if (!layer.mixed || !is_plain(layer.role) || names_windows(tile.name)) return layer.role;
  const std::optional<Role> named = role_from_name(tile.name);
  return named && is_plain(*named) ? *named : layer.role;
}

MapItems assign_roles(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context) {
  return RoleAssigner{scene, kinds, place, context}.run();
}

}  // namespace diorama::raising
