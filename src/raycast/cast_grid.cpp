#include "query/grid_walk.hpp"
#include "raycast/casting.hpp"
#include "scene/art_facts.hpp"

namespace diorama {
namespace {

/// Casts rays through one grid.
class GridCaster {
 public:
  GridCaster(const Cast& cast, const Grid& grid, const Affine& to_cells)
      : cast_(cast),
        sight_(cast.sight),
        grid_(grid),
        to_cells_(to_cells),
        origin_(to_cells.turn(sight_.lens.position - cast.world().origin())),
        unit_(sight_.environment.unit),
        density_(length(to_cells.turn(sight_.lens.forward))),
        sweep_(cross(to_cells.turn(sight_.lens.forward), to_cells.turn(sight_.lens.right)) / sight_.lens.focal),
        factors_(cast.factors()),
        rank_(cast.rank()) {}

  void cast(Column& column) {
    column_ = &column;
    ray_ = {origin_, to_cells_.turn(column.ray)};
    GridWalk walk{grid_, ray_, sight_.camera.marcher == Marcher::unit_step ? 1 / length(ray_.step) : 0};
    // From inside a solid wall one sees out. A wall's inner faces show only to a ray that came in through a gap.
    peering_ = walk.contents().is_wall() && !is_opaque(walk.contents().wall);
    for (;;) {
      const Cell& cell = walk.contents();
      const double entered = walk.d();
      if (cell.is_door()) add_door(cell, walk.cell());
      if (!walk.next()) return;
      add_levels(cell, entered, walk.d());
      if (nothing_shows_beyond(walk.d())) return;
      add_faces(walk, cell, walk.contents());
      if (nothing_shows_beyond(walk.d())) return;
    }
  }

 private:
  [[nodiscard]] const TextureData* texture_of(const Art& art) {
    if (&art != last_art_) last_texture_ = texture_at(art, sight_.scene.time);
    last_art_ = &art;
    return last_texture_;
  }

  [[nodiscard]] bool is_opaque(const Art& art) {
    const TextureData* texture = texture_of(art);
    return texture != nullptr && texture->coverage.opaque() && alpha_of(factors_) == 255;
  }

  [[nodiscard]] bool nothing_shows_beyond(double d) const {
    const Cover& cover = column_->cover;
    return d >= cover.d && cast_.thing.height * cover.d <= cover.rise * d;
  }

  /// `crossing` is the ray's step across the surface. True if the surface is opaque.
  bool add_upright(const Art& art, const Cell& cell, PanelHit hit, double crossing, double light) {
    const TextureData* texture = texture_of(art);
    if (texture == nullptr) return false;
    const double height = cell.height.value_or(unit_);
    return sight_.add_wall(*column_,
                           {.texture = texture,
                            .d = hit.d,
                            .top = height,
                            .image_top = unit_,
                            .image_height = unit_,
                            .along = hit.along,
                            .along_step = sight_.linear ? sweep_ * hit.d / crossing : 0,
                            .distortion = cast_.distortion(*column_),
                            .factors = lit(factors_, light),
                            .wraps = cell.is_wall()},
                           rank_);
  }

  void add_door(const Cell& cell, Point at) {
    const auto hit = hit_door(grid_, at, ray_);
    if (hit)
      add_upright(cell.door, cell, *hit, grid_.door_axis(at) == DoorAxis::west_east ? ray_.step.y : ray_.step.x,
                  cell.light);
  }

  bool add_face(const Cell& wall, Point at, Face face, const Cell& neighbour, Point neighbour_at, double d) {
    const bool east_or_west = face == Face::east || face == Face::west;
    const double light =
        (grid_.contains(neighbour_at) ? neighbour : wall).light * (east_or_west ? sight_.environment.shade : 1);
    return add_upright(face_art(wall, face, neighbour), wall, {d, along_face(face, at, ray_.at(d))},
                       east_or_west ? ray_.step.x : ray_.step.y, light);
  }

  void add_faces(const GridWalk& walk, const Cell& left, const Cell& entered) {
    if (peering_ && has_face(left, entered, unit_)) {
      add_face(left, walk.previous_cell(), opposite(walk.face()), entered, walk.cell(), walk.d());
    }
    if (!entered.is_wall()) peering_ = false;
    if (has_face(entered, left, unit_)) {
      const bool opaque = add_face(entered, walk.cell(), walk.face(), left, walk.previous_cell(), walk.d());
      peering_ = !opaque || (peering_ && !entered.see_through && !left.see_through);
    }
  }

  [[nodiscard]] Level level_of(const TextureData* texture, double height) const {
    return {.texture = texture,
            .height = height,
            .origin = {fractional_part(origin_.x), fractional_part(origin_.y)},
            .ray = ray_.step,
            .density = density_,
            .factors = factors_};
  }

  void add_level(Level level, const Cell& cell, Column::Patch patch) {
    if (level.texture == nullptr) return;
    level.near = patch.near;
    level.far = patch.far;
    level.factors = lit(level.factors, cell.light);
    sight_.add(*column_, level, rank_);
  }

  /// The cell's own floor or ceiling, or the environment's in the cell's light.
  void add_plane(const Cell& cell, const Art& own, const TextureData* common, double height, Column::Patch patch,
                 std::vector<Column::Patch>& patches) {
    if (!own && (cell.light == 1 || common == nullptr)) return;
    add_level(own ? level_of(texture_of(own), height) : sight_.plane(common, height, *column_), cell, patch);
    if (!patches.empty() && patches.back().far == patch.near) {
      patches.back().far = patch.far;
    } else {
      patches.push_back(patch);
    }
  }

  void add_levels(const Cell& cell, double near, double far) {
    if (!(near < far)) return;
    add_plane(cell, cell.floor, sight_.floor, 0, {near, far}, column_->floor_patches);
    add_plane(cell, cell.ceiling, sight_.ceiling, unit_, {near, far}, column_->ceiling_patches);

    if (!cell.is_wall() || !(wall_height(cell, unit_) < sight_.lens.eye)) return;
    const Art& top = cell.top ? cell.top : cell.wall;
    add_level(level_of(texture_of(top), wall_height(cell, unit_)), cell, {near, far});
    peering_ = peering_ || !is_opaque(top);
  }

  const Cast& cast_;
  const Sight& sight_;
  const Grid& grid_;
  const Affine to_cells_;
  const Vec2 origin_;
  const double unit_, density_;
  const double sweep_;  // How far along a wall one column moves, in cells, for d = 1 and a unit step across the wall.
  const Pixel factors_;
  const std::uint64_t rank_;

  Column* column_ = nullptr;
  Ray ray_{};
  bool peering_ = false;
  const Art* last_art_ = nullptr;
  const TextureData* last_texture_ = nullptr;
};

}  // namespace

void cast_grid(const Cast& cast, const Grid& grid) {
  const auto to_cells = offsets_to_cells(cast.world(), cast.sight.environment.unit);
  if (!to_cells) return;
  GridCaster caster{cast, grid, *to_cells};
  for (Column& column : cast.columns) {
    if (!cast.hidden_in(column)) caster.cast(column);
  }
}

}  // namespace diorama
