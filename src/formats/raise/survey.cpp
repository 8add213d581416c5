#include "formats/raise/survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "formats/common/text.hpp"

namespace diorama::raising {
namespace {

bool builds_walls(Role role) { return role >= Role::walls && role <= Role::west; }

/// What a node passes to its children.
struct Lineage {
  NodeId layer{};
  std::optional<Role> role{};
  Traits traits{};
  bool hidden = false;
  bool data = false;      // Named for colliders or lights.
  bool left_out = false;  // By the caller. The other layers get the roles that they would have had with it.
  bool in_object = false;
};

class Surveyor {
 public:
  Surveyor(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context)
      : scene_(scene), kinds_(kinds), place_(place), context_(context) {}

  Survey run() {
    read_options();
    std::vector<Lineage> path(1);
    scene_.walk([&](NodeId id, const Affine& /*world*/, int level) {
      if (level == 0) return;
      path.resize(level);
      path.push_back(visit(id, path.back()));
    });
    guess_roles();
    for (std::vector<Piece>* pieces : all_pieces()) {
      for (Piece& piece : *pieces) piece.role = piece.left_out ? Role::none : piece.role;
    }
    report();
    return std::move(survey_);
  }

 private:
  std::array<std::vector<Piece>*, 3> all_pieces() {
    return {&survey_.tile_layers, &survey_.objects, &survey_.image_layers};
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

  Lineage visit(NodeId id, const Lineage& above) {
    if (above.in_object) return above;
    Lineage own = above;
    own.traits = above.traits.with(scene_.properties(id));
    own.hidden = !scene_.inherited(id).visible;
    own.in_object = kinds_.of(id) == MapNodeKind::object;
    if (!own.in_object && kinds_.of(id) != MapNodeKind::stacked_tiles) name_layer(id, own);
    if (const std::optional<Role> stated = stated_role(id)) own.role = stated;
    if (const std::optional<Role> asked = asked_role(id)) {
      own.left_out = own.left_out || asked == Role::none;
      if (asked != Role::none) own.role = asked;
    }
    add_piece(id, own);
    return own;
  }

  void name_layer(NodeId id, Lineage& own) const {
    own.layer = id;
    if (names_data(scene_.name(id))) {
      own.data = true;
      own.role.reset();
    } else if (const std::optional<Role> named = role_from_name(scene_.name(id))) {
      own.data = false;
      own.role = named;
    }
  }

  void add_piece(NodeId id, const Lineage& own) {
    Piece piece{id, own.layer ? own.layer : id, own.role.value_or(Role::none), own.traits, own.hidden, own.left_out};
    switch (kinds_.of(id)) {
      case MapNodeKind::group: break;
      case MapNodeKind::tile_layer:
      case MapNodeKind::stacked_tiles:
        if (!own.role && !own.data && !own.hidden) unnamed_.push_back(survey_.tile_layers.size());
        if (!scene_.get<TileLayer>(id)->extent().empty()) count(piece.role);
        survey_.tile_layers.push_back(piece);
        break;
      case MapNodeKind::image_layer:
        if (piece.role != Role::sky) piece.role = Role::none;
        survey_.image_layers.push_back(piece);
        break;
      case MapNodeKind::object:
        piece.role = own.role.value_or(Role::sprites);
        // Only shapes become walls; a picture stands up as a sprite.
        if (piece.role == Role::walls && scene_.get<Sprite>(id) == nullptr) count(piece.role);
        survey_.objects.push_back(piece);
        break;
    }
  }

  void count(Role role) {
    survey_.has_walls = survey_.has_walls || builds_walls(role);
    survey_.has_floor = survey_.has_floor || role == Role::floor;
  }

  /// The share of the map that a layer's tiles cover.
  [[nodiscard]] double coverage(NodeId id) const {
    const TileLayer& tiles = *scene_.get<TileLayer>(id);
    double cells = 0;
    tiles.for_each(tiles.extent(), [&](Point /*cell*/, TileRef /*ref*/) { ++cells; });
    const Rect map = scene_.settings().canvas.value_or(Canvas{}).area;
    return cells * tiles.lattice().cell.x * tiles.lattice().cell.y / std::max(map.width * map.height, 1.0);
  }

  /// For layers whose names say nothing: one that fills the map is the floor, and others are walls if nothing else is.
  void guess_roles() {
    const bool wants_walls = !survey_.has_walls && !survey_.has_floor;
    const Piece* last = nullptr;
    for (const std::size_t index : unnamed_) {
      Piece& piece = survey_.tile_layers[index];
      if (last != nullptr && last->layer == piece.layer) {
        piece.role = last->role;
      } else if (coverage(piece.id) >= 0.9) {
        piece.role = Role::floor;
      } else {
        piece.role = wants_walls ? Role::walls : Role::sprites;
      }
      if (!scene_.get<TileLayer>(piece.id)->extent().empty()) count(piece.role);
      last = &piece;
    }
  }

  void report() {
    std::set<std::uint32_t> reported;
    for (const std::vector<Piece>* pieces : all_pieces()) {
      for (const Piece& piece : *pieces) {
        if (!reported.insert(piece.layer.slot).second) continue;
        context_.note(fmt::format("layer {} has the role {}", quote(scene_.name(piece.layer)), to_string(piece.role)));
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
  std::vector<std::size_t> unnamed_;  // Of the survey's tile layers.
  Survey survey_;
};

}  // namespace

Traits Traits::with(const Value& properties) const {
  const auto number = [&](std::string_view name) { return as_number(property(properties, name)); };
  const auto flag = [&](std::string_view name) { return as_flag(property(properties, name)); };
  Traits traits = *this;
  if (const auto own = number("height"); own && *own > 0) traits.height = own;
  if (const auto own = number("light")) traits.light = std::clamp(*own, 0.0, 1.0);
  if (const auto own = flag("open")) traits.open = *own ? 1 : 0;
  traits.open = std::clamp(number("open").value_or(traits.open), 0.0, 1.0);
  traits.elevation = number("elevation").value_or(elevation);
  traits.radius = std::max(number("radius").value_or(radius), 0.0);
  traits.pushable = flag("pushable").value_or(pushable);
  traits.full_bright = flag("full_bright").value_or(full_bright);
  return traits;
}

Survey survey_map(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context) {
  return Surveyor{scene, kinds, place, context}.run();
}

}  // namespace diorama::raising
