#include "query/sightline.hpp"

#include "query/nearby.hpp"
#include "scene/map_view.hpp"
#include "scene/picture.hpp"

namespace diorama {
namespace {

// Narrows [enter, leave] to the d at which origin + d · step lies within `range`.
void clip_to(Extent::Range range, double origin, double step, double& enter, double& leave) {
  if (step == 0) {
    if (origin < range.low || origin > range.high) leave = -1;
    return;
  }
  const double first = (range.low - origin) / step, second = (range.high - origin) / step;
  enter = std::max(enter, std::min(first, second));
  leave = std::min(leave, std::max(first, second));
}

class Looker {
 public:
  Looker(const SceneData& scene, const Sightline& line)
      : scene_(scene), line_(line), unit_(scene.settings.environment.unit), range_(line.options.range) {}

  std::optional<Sighting> run() {
    const Environment& environment = scene_.settings.environment;
    scene_.search([this](const Extent& extent) { return may_meet(extent); }, [this](Slot slot) { look_at(slot); });
    if (!own_floor_) look_at_plane(0, environment.floor);
    if (!own_ceiling_) look_at_plane(unit_, environment.ceiling);
    return nearest_;
  }

 private:
  [[nodiscard]] bool may_meet(const Extent& extent) const {
    double enter = 0, leave = range_;
    clip_to(extent.x, line_.ray.origin.x, line_.ray.step.x, enter, leave);
    clip_to(extent.y, line_.ray.origin.y, line_.ray.step.y, enter, leave);
    return enter <= leave;
  }

  [[nodiscard]] double height_at(double d) const { return line_.height + line_.rise * d; }
  [[nodiscard]] double height_on_wall(double d) const {
    return height_at(line_.fisheye ? d * length(line_.ray.step) : d);
  }
  // Not finite, or not above 0, if the line never gets there.
  [[nodiscard]] double d_at(double height) const { return (height - line_.height) / line_.rise; }

  [[nodiscard]] bool has_gaps(const Art& art) const {
    const TextureData* texture = texture_at(art, scene_.time);
    return texture != nullptr && !texture->coverage.opaque();
  }

  [[nodiscard]] Vec2 normal_to(Vec2 run) const {
    const Vec2 normal = Vec2{run.y, -run.x} / length(run);
    return dot(normal, line_.ray.step) > 0 ? -normal : normal;
  }

  void look_at(Slot slot) {
    const Style& style = scene_.style(slot);
    if (!stands_in_level(scene_, slot) || (line_.options.holes && !style.shows())) return;
    if (const auto* wall = scene_.get<Wall>(slot)) {
      look_at_segment(slot, *wall);
    } else if (const auto* grid = scene_.get<Grid>(slot)) {
      look_at_grid(slot, *grid);
    } else if (line_.options.sprites) {
      look_at_sprite(slot);
    }
  }

  void look_at_plane(double height, const Art& art) {
    const double d = d_at(height);
    if (d > 0) offer_repeating({{.distance = d}, height}, art, line_.ray.at(d) / unit_);
  }

  void look_at_sprite(Slot slot) {
    const Affine& world = scene_.worlds[slot];
    const Vec2 offset = world.origin() - line_.ray.origin;
    const double d = dot(offset, line_.forward);
    if (!(d > 0 && d <= range_) || !world.inverse()) return;
    const Picture picture = picture_seen_from(scene_, slot, line_.ray.origin);
    if (picture.texture == nullptr || (line_.options.holes && alpha_of(picture.factors) == 0)) return;

    const Billboard board = billboard_of(picture, world, scene_.elevation(slot));
    const double aside = cross(line_.forward, line_.ray.step * d - offset);
    const Vec2 uv{(aside - board.left) / (board.right - board.left),
                  (board.top - height_at(d)) / (board.top - board.bottom)};
    const auto texel = texel_at(picture.texture->texels, nudged(uv * to_vec(picture.texture->texels.size())));
    if (!texel) return;
    const RayHit hit{.node = scene_.tree.id(slot),
                     .surface = Surface::sprite,
                     .distance = d,
                     .normal = -line_.forward,
                     .uv = uv,
                     .texel = *texel};
    offer({hit, height_at(d)}, picture.texture->texels);
  }

  void look_at_segment(Slot slot, const Wall& wall) {
    const Affine& world = scene_.worlds[slot];
    const Vec2 origin = world.origin() - line_.ray.origin, run = wall.to - wall.from;
    const auto hit = hit_segment(origin + world.turn(wall.from), origin + world.turn(wall.to), {{}, line_.ray.step});
    if (!hit || !world.inverse()) return;
    offer_upright({.node = scene_.tree.id(slot),
                   .surface = Surface::segment,
                   .distance = hit->d,
                   .normal = normal_to(world.turn(run))},
                  wall.image, hit->along * length(run) / unit_, wall.height.value_or(unit_));
  }

  // A grid, with the line in its cells.
  struct Crossing {
    NodeId node;
    const Grid& grid;
    Ray ray;
  };
  struct Side {
    Point cell;
    const Cell& contents;
  };

  void look_at_grid(Slot slot, const Grid& grid) {
    const Affine& world = scene_.worlds[slot];
    const auto to_cells = offsets_to_cells(world, unit_);
    if (!to_cells || is_under(scene_, slot, line_.options.ignore)) return;
    const Crossing at{scene_.tree.id(slot),
                      grid,
                      {to_cells->turn(line_.ray.origin - world.origin()), to_cells->turn(line_.ray.step)}};
    own_floor_ |= look_at_flat(at, 0, [](const Cell& cell) -> const Art& { return cell.floor; });
    own_ceiling_ |= look_at_flat(at, unit_, [](const Cell& cell) -> const Art& { return cell.ceiling; });

    GridWalk walk{grid, at.ray, line_.marcher == Marcher::unit_step ? 1 / length(at.ray.step) : 0};
    if (walk.contents().is_door()) look_at_door(at, walk.cell());
    // From inside a solid wall one sees out. A wall's inner faces show only to a line that came in through a gap.
    bool peering = has_gaps(walk.contents().wall);
    for (double entered = 0; entered <= range_ && walk.next(); entered = walk.d()) {
      look_at_top(at, walk.previous_contents(), entered, walk.d());
      peering = look_at_boundary(at, walk, peering);
      if (walk.contents().is_door()) look_at_door(at, walk.cell());
    }
  }

  // Returns whether the line is still peering beyond it.
  bool look_at_boundary(const Crossing& at, const GridWalk& walk, bool peering) {
    const Cell &left = walk.previous_contents(), &entered = walk.contents();
    const Side behind{walk.previous_cell(), left}, ahead{walk.cell(), entered};
    peering = peering || (left.is_wall() && line_.height > wall_height(left, unit_) && has_gaps(seen_from_above(left)));
    if (peering) look_at_face(at, walk.d(), behind, opposite(walk.face()), ahead);
    look_at_face(at, walk.d(), ahead, walk.face(), behind);
    if (!has_face(entered, left, unit_)) return peering && entered.is_wall();
    return has_gaps(face_art(entered, walk.face(), left)) || (peering && !entered.see_through && !left.see_through);
  }

  // True if the cell there has such art.
  template <class ArtOf>
  bool look_at_flat(const Crossing& at, double height, const ArtOf& art_of) {
    const double d = d_at(height);
    if (!(d > 0 && d <= range_)) return false;
    const Point cell = cell_under(at.grid, at.ray.at(d));
    const Art& art = art_of(at.grid.at(cell));
    offer_repeating({{.node = at.node, .distance = d, .cell = cell}, height}, art, at.ray.at(d));
    return static_cast<bool>(art);
  }

  void look_at_top(const Crossing& at, const Cell& wall, double entered, double left) {
    const double height = wall_height(wall, unit_), d = d_at(height);
    if (!wall.is_wall() || line_.height <= height || !(d >= entered && d < left)) return;
    look_at_flat(at, height, [&](const Cell& /*cell*/) -> const Art& { return seen_from_above(wall); });
  }

  [[nodiscard]] RayHit hit_on(const Crossing& at, Surface surface, double d, Point cell, Face face) const {
    const Vec2 run = face == Face::north || face == Face::south ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 normal = normal_to(scene_.worlds[at.node.slot].turn(run));
    return {.node = at.node, .surface = surface, .distance = d, .normal = normal, .cell = cell, .face = face};
  }

  void look_at_face(const Crossing& at, double d, const Side& wall, Face face, const Side& neighbour) {
    if (!has_face(wall.contents, neighbour.contents, unit_)) return;
    offer_upright(hit_on(at, Surface::wall, d, wall.cell, face), face_art(wall.contents, face, neighbour.contents),
                  along_face(face, wall.cell, at.ray.at(d)), wall_height(wall.contents, unit_));
  }

  void look_at_door(const Crossing& at, Point cell) {
    const auto hit = hit_door(at.grid, cell, at.ray);
    if (!hit) return;
    const Face face = at.grid.door_axis(cell) == DoorAxis::west_east ? (at.ray.step.y > 0 ? Face::north : Face::south)
                                                                     : (at.ray.step.x > 0 ? Face::west : Face::east);
    const Cell& door = at.grid.at(cell);
    offer_upright(hit_on(at, Surface::door, hit->d, cell, face), door.door, hit->along, door.height.value_or(unit_));
  }

  // Upright images repeat upward from the floor.
  void offer_upright(const RayHit& hit, const Art& art, double along, double top) {
    const double height = height_on_wall(hit.distance);
    if (height > 0 && height <= top) offer_repeating({hit, height}, art, {along, -height / unit_});
  }

  // `place` is in repeats of the image.
  void offer_repeating(Sighting sighting, const Art& art, Vec2 place) {
    const TextureData* texture = texture_at(art, scene_.time);
    if (texture == nullptr) return;
    sighting.uv = {fractional_part(place.x), fractional_part(place.y)};
    sighting.texel =
        texel_at(texture->texels, nudged(sighting.uv * to_vec(texture->texels.size())), Repeat::xy).value_or(Point{});
    offer(sighting, texture->texels);
  }

  void offer(Sighting sighting, const Texels& texels) {
    if (!(sighting.distance <= range_ && sighting.distance < infinity)) return;
    if (line_.options.holes && alpha_of(texels.at(sighting.texel.x, sighting.texel.y)) == 0) return;
    if (sighting.node && is_under(scene_, sighting.node.slot, line_.options.ignore)) return;
    // Of two at one distance, the later in the tree is in front, and any node is in front of the environment.
    if (nearest_ && nearest_->node && sighting.distance == range_ &&
        scene_.tree.rank(sighting.node.slot) <= scene_.tree.rank(nearest_->node.slot)) {
      return;
    }
    sighting.point = line_.ray.at(sighting.distance);
    range_ = sighting.distance;
    nearest_ = sighting;
  }

  const SceneData& scene_;
  const Sightline& line_;
  double unit_;
  double range_;  // Shrinks with each hit, so that what lies behind is passed over.
  std::optional<Sighting> nearest_;
  bool own_floor_ = false, own_ceiling_ = false;  // A cell's own replaces the environment's, even where it is clear.
};

}  // namespace

std::optional<Sighting> first_in_sight(const SceneData& scene, const Sightline& line) {
  if (!is_finite(line.ray.origin) || !is_finite(line.ray.step)) return {};
  return Looker{scene, line}.run();
}

}  // namespace diorama
