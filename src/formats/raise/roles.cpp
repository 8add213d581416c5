#include "formats/raise/roles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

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
    return std::move(items_);
  }

 private:
  std::array<std::vector<MapItem>*, 3> all_lists() {
    return {&items_.tile_layers, &items_.objects, &items_.image_layers};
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

  InheritedRole visit(NodeId id, const InheritedRole& above) {
    if (above.in_object) return above;
    InheritedRole own = above;
    own.first_person = above.first_person.with(scene_.properties(id));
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
        if (!own.role && !own.is_data && !own.hidden) unnamed_.push_back(items_.tile_layers.size());
        if (!scene_.get<TileLayer>(id)->extent().empty()) count(item.role);
        items_.tile_layers.push_back(item);
        break;
      case MapNodeKind::image_layer:
        if (item.role != Role::sky) item.role = Role::none;
        items_.image_layers.push_back(item);
        break;
      case MapNodeKind::object:
        item.role = own.role.value_or(Role::sprites);
        // Only shapes become walls; a picture stands up as a sprite.
        if (item.role == Role::walls && scene_.get<Sprite>(id) == nullptr) count(item.role);
        items_.objects.push_back(item);
        break;
    }
  }

  void count(Role role) {
    items_.has_walls = items_.has_walls || builds_walls(role);
    items_.has_floor = items_.has_floor || role == Role::floor;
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
      } else if (coverage(item.id) >= 0.9) {
        item.role = Role::floor;
      } else {
        item.role = wants_walls ? Role::walls : Role::sprites;
      }
      if (!scene_.get<TileLayer>(item.id)->extent().empty()) count(item.role);
      last = &item;
    }
  }

  void report() {
    std::set<std::uint32_t> reported;
    for (const std::vector<MapItem>* list : all_lists()) {
      for (const MapItem& item : *list) {
        if (!reported.insert(item.layer.slot).second) continue;
        context_.note(fmt::format("layer {} has the role {}", quote(scene_.name(item.layer)), to_string(item.role)));
      }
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
  std::vector<std::size_t> unnamed_;  // Indices of tile layers.
  MapItems items_;
};

}  // namespace

FirstPersonProperties FirstPersonProperties::with(const Value& properties) const {
  const auto number = [&](std::string_view name) { return as_number(property(properties, name)); };
  const auto flag = [&](std::string_view name) { return as_flag(property(properties, name)); };
  FirstPersonProperties first_person = *this;
  if (const auto own = number("height"); own && *own > 0) first_person.height = own;
  if (const auto own = number("light")) first_person.light = std::clamp(*own, 0.0, 1.0);
  if (const auto own = flag("open")) first_person.open = *own ? 1 : 0;
  first_person.open = std::clamp(number("open").value_or(first_person.open), 0.0, 1.0);
  first_person.elevation = number("elevation").value_or(elevation);
  first_person.radius = std::max(number("radius").value_or(radius), 0.0);
  first_person.pushable = flag("pushable").value_or(pushable);
  first_person.full_bright = flag("full_bright").value_or(full_bright);
  return first_person;
}

MapItems assign_roles(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context) {
  return RoleAssigner{scene, kinds, place, context}.run();
}

}  // namespace diorama::raising
