#include "trace/occluders.hpp"

#include "scene/light_limits.hpp"
#include "trace/grid_walk.hpp"
#include "trace/rooms_above.hpp"
#include "trace/sectors_tracer.hpp"

namespace diorama {
namespace {

/// Shadows are cast from at least this many units above the floor, so that a light that lies on it gets over a step.
constexpr double least_lift = 0.4;
/// In units: how far their origin keeps from the ceiling, and about how far from a line that the light lies on.
constexpr double clearance = 0x1p-10;

/// What all the lights of a frame may keep, and look at. A look at a line's bounds is the measure of work.
constexpr int most_shadow_edges = 1 << 20;
constexpr double work_a_cell = 16, work_a_sprite = 4, work_a_node = 64, most_shadow_work = 0x1p24 * work_a_cell;

bool is_geometry(const SceneData& scene, Slot slot) {
  return (scene.is_level(slot) || scene.get<Wall>(slot) != nullptr) && scene.style(slot).shows() &&
         !scene.style(slot).screen;
}

}  // namespace

/// Adds those of one grid or one node of sectors.
class Occluders::NodeOccluders {
 public:
  NodeOccluders(Occluders& all, Slot slot)
      : all_(all),
        scene_(*all.scene_),
        environment_(scene_.settings.environment),
        world_(scene_.worlds[slot]),
        base_(scene_.style(slot).base),
        tint_(scene_.style(slot).factors),
        volumes_(environment_, base_),
        rooms_above_(scene_, base_) {}

  void add(const Grid& grid) {
    const auto to_cells = offsets_to_cells(world_, environment_.unit);
    if (!to_cells) return;
    const Rect reach = to_cells->bounds(square_around(all_.origin - world_.origin(), all_.radius_));
    const Point first{floor_within(reach.x, 0, grid.size().width), floor_within(reach.y, 0, grid.size().height)};
    const Point end{ceil_within(reach.right(), 0, grid.size().width),
                    ceil_within(reach.bottom(), 0, grid.size().height)};
    all_.spend(work_a_cell * (end.x - first.x + 1.0) * (end.y - first.y + 1.0));
    scale_ = environment_.unit;
    origin_ = to_cells->turn(all_.origin - world_.origin());

    const Point under = cell_under(grid, origin_);
    add_layers({}, volume_at(grid, under), {});
    for (int x = first.x; x <= end.x; ++x) add_grid_line(grid, {x, first.y}, {0, 1}, end.y - first.y);
    for (int y = first.y; y <= end.y; ++y) add_grid_line(grid, {first.x, y}, {1, 0}, end.x - first.x);
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        if (grid.at({x, y}).is_door()) add_door(grid, {x, y});
      }
    }
  }

  void add(const Sectors& sectors) {
    const auto to_node = world_.inverse();
    if (!to_node) return;
    const Rect reach = to_node->bounds(square_around(all_.origin, all_.radius_));
    origin_ = to_node->turn(all_.origin - world_.origin());
    add_layers({}, volume_of(sectors, sectors.area_at(origin_)), {});
    const std::span<const Segment> segments = SectorsAccess::blockmap(sectors).segments();
    all_.spend(static_cast<double>(segments.size()));
    for (std::size_t i = 0; i < segments.size(); ++i) {
      const Vec2 from = segments[i].from, to = segments[i].to;
      if (std::max(from.x, to.x) < reach.x || std::min(from.x, to.x) > reach.right()) continue;
      if (std::max(from.y, to.y) < reach.y || std::min(from.y, to.y) > reach.bottom()) continue;
      if (borders_an_area(sectors.lines()[i])) add_line(sectors, sectors.lines()[i]);
    }
  }

 private:
  /// A line between two cells or areas, the near one being on the light's side.
  struct Border {
    Segment segment;  // From the origin, in the world.
    Vec2 across;      // A short step toward the far side.
  };

  /// `from` and `to` are in the node's own measure, and `across` leads away from the light.
  [[nodiscard]] Border border(Vec2 from, Vec2 to, Vec2 across) const {
    return {{world_.turn((from - origin_) * scale_), world_.turn((to - origin_) * scale_)},
            world_.turn(across) * just_beyond};
  }

  [[nodiscard]] std::optional<Volume> volume_at(const Grid& grid, Point cell) const {
    return grid.contains(cell) ? std::optional{volumes_.of(grid.at(cell))} : std::nullopt;
  }
  [[nodiscard]] std::optional<Volume> volume_of(const Sectors& sectors, std::optional<int> number) const {
    if (!number) return {};
    const Area& area = sectors.areas()[*number];
    Volume volume = volumes_.of(area);
    if (area.sky_floor.value_or(false)) volume.floor_art = nullptr;
    if (area.sky_ceiling.value_or(false)) volume.ceiling_art = nullptr;
    return volume;
  }

  /// Goes `count` cells along a line of the grid, taking together those that have the same on both sides.
  void add_grid_line(const Grid& grid, Point start, Point along, int count) {
    const bool light_is_before = along.x == 0 ? origin_.x < start.x : origin_.y < start.y;
    const auto cell = [&](int i, bool far) {
      const int back = far == light_is_before ? 0 : 1;
      return Point{start.x + along.x * i - along.y * back, start.y + along.y * i - along.x * back};
    };
    for (int first = 0, end = 1; first < count; first = end++) {
      const Point near = cell(first, false), far = cell(first, true);
      const Cell &near_cell = grid.at(near), &far_cell = grid.at(far);
      if (&near_cell == &far_cell && grid.contains(near) == grid.contains(far)) continue;
      while (end < count && !rooms_above_.any() && &grid.at(cell(end, false)) == &near_cell &&
             &grid.at(cell(end, true)) == &far_cell) {
        ++end;
      }
      const Border run = border(to_vec(start) + to_vec(along) * first, to_vec(start) + to_vec(along) * end,
                                to_vec(far) - to_vec(near));
      const Face face = along.x == 0 ? face_met_along_x(light_is_before) : face_met_along_y(light_is_before);
      add_layers(volume_at(grid, near), volume_at(grid, far), run.segment);
      add_face(run, far_cell, face, near_cell, true);
      add_face(run, near_cell, opposite(face), far_cell, false);
      if (near_cell.is_wall() || far_cell.is_wall() || !GridAccess::stepped(grid)) continue;
      Volume near_volume = volumes_.of(near_cell), far_volume = volumes_.of(far_cell);
      near_volume.has_ceiling = far_volume.has_ceiling = near_volume.has_ceiling || far_volume.has_ceiling;
      add_lower(run, near_volume, far_volume);
      add_upper(run, near_volume, far_volume);
    }
  }

  void add_face(const Border& run, const Cell& wall, Face face, const Cell& neighbour, bool faces_light) {
    if (!wall.is_wall() || !all_.is_solid(neighbour.jamb ? &neighbour.jamb : &wall.face(face), tint_)) return;
    const double foot = volumes_.foot_of(wall, neighbour), top = volumes_.top_of(wall, neighbour);
    const double roof = volumes_.top_of(wall, wall);
    if (neighbour.is_wall() && volumes_.top_of(neighbour, neighbour) >= top && all_.is_solid(&neighbour.wall, tint_)) {
      return;
    }
    // Light gets to the back of a face only through the wall's top or its underside.
    if (!faces_light && all_.origin_height > foot && all_.origin_height < roof) return;
    add_below_rooms(run, faces_light, roof, foot, top);
  }

  void add_door(const Grid& grid, Point cell) {
    const Cell& door = grid.at(cell);
    if (door.open >= 1 || !all_.is_solid(&door.door, tint_)) return;
    const bool west_east = grid.door_axis(cell) == DoorAxis::west_east;
    const auto at = [&](double along) { return to_vec(cell) + (west_east ? Vec2{along, 0.5} : Vec2{0.5, along}); };
    all_.add_panel(border(at(door.open), at(1), {}).segment, base_ + door.floor_height, volumes_.top_of(door, door));
  }

  void add_line(const Sectors& sectors, const Line& line) {
    const Vec2 run = line.to - line.from;
    if (run == Vec2{}) return;
    all_.spend(work_a_node);
    const bool from_front = cross(run, origin_ - line.from) > 0;
    const Border edge = border(line.from, line.to, Vec2{run.y, -run.x} / (from_front ? length(run) : -length(run)));
    const std::optional<Sectors::Side>&side = side_of(line, from_front), &other = side_of(line, !from_front);
    const std::optional<Volume> near_area = volume_of(sectors, area_of(side));
    const std::optional<Volume> far_area = volume_of(sectors, area_of(other));
    add_layers(near_area, far_area, edge.segment);

    const Volume near = near_area ? *near_area : volumes_.outside(far_area.value());
    const Volume far = far_area ? *far_area : volumes_.outside(near);
    // What can be seen from only one side stops light from both.
    const auto face_of = [&](Sectors::Face Sectors::Side::*face) -> const Sectors::Face& {
      return side && ((*side.*face).art || !other) ? *side.*face : other.value().*face;
    };
    const Sectors::Face& middle = face_of(&Sectors::Side::middle);
    if (is_wall(line)) {
      const Volume &one = near_area ? near : far, &two = far_area ? far : near;
      if (!all_.is_solid(&middle.art, tint_)) return;
      return all_.add_panel(edge.segment, std::min(one.bottom, two.bottom), std::max(one.ceiling, two.ceiling));
    }
    if (all_.is_solid(&middle.art, tint_)) {
      const double height = middle.size ? middle.size->y : environment_.unit;
      const double top = middle_top(middle, near, far, base_, height) + middle.offset.y;
      all_.add_panel(edge.segment, std::max({top - height, near.floor, far.floor}),
                     std::min({top, near.ceiling, far.ceiling}));
    }
    const auto is_sky = [&](const std::optional<Sectors::Side>& one) {
      return area_of(one) && sectors.areas()[area_of(one).value()].sky_ceiling.value_or(false);
    };
    const bool between_skies = is_sky(side) && is_sky(other) && far.ceiling > far.floor;
    if (all_.is_solid(&face_of(&Sectors::Side::lower).art, tint_)) add_lower(edge, near, far);
    if (all_.is_solid(&face_of(&Sectors::Side::upper).art, tint_) && !between_skies) add_upper(edge, near, far);
  }

  void add_lower(const Border& edge, const Volume& near, const Volume& far) {
    all_.add_panel(edge.segment, std::min(near.floor, far.floor), std::max(near.floor, far.floor));
  }

  void add_upper(const Border& edge, const Volume& near, const Volume& far) {
    const Volume& low = far.ceiling < near.ceiling ? far : near;
    if (!low.has_ceiling || (near.ceiling == far.ceiling && near.top == far.top)) return;
    add_below_rooms(edge, &low == &far, low.ceiling, low.ceiling, std::max(near.top, far.top));
  }

  /// Adds what higher storeys leave of the face of a solid that would else end at `roof`.
  void add_below_rooms(const Border& edge, bool solid_is_far, double roof, double bottom, double top) {
    if (!rooms_above_.any() || top <= roof) return all_.add_panel(edge.segment, bottom, top);
    all_.spend(work_a_cell * static_cast<double>(scene_.upper_levels.size()));
    const Vec2 middle = all_.origin + (edge.segment.from + edge.segment.to) / 2;
    rooms_above_.for_each_piece(
        solid_is_far ? middle + edge.across : middle - edge.across, roof, bottom, top,
        [&](double from, double to, const Located* /*room*/) { all_.add_panel(edge.segment, from, to); });
  }

  /// How many floors or ceilings a volume adds at each of four heights.
  [[nodiscard]] std::array<std::pair<double, int>, 4> layers_of(const std::optional<Volume>& volume) const {
    if (!volume) return {};
    const bool floor = all_.is_solid(&environment_.floor, untinted);
    const bool ceiling = all_.is_solid(&environment_.ceiling, untinted);
    const auto own = [&](const Art* art, const Art& usual, bool only_patches) {
      return !only_patches && all_.is_solid(art, art == &usual ? untinted : tint_) ? 1 : 0;
    };
    const bool patches_floor = floor && volume->floor == ground_level && !volume->cuts_floor;
    const bool patches_ceiling = ceiling && volume->ceiling == environment_.unit && !volume->cuts_ceiling;
    return {{{volume->floor, own(volume->floor_art, environment_.floor, patches_floor)},
             {volume->ceiling, own(volume->ceiling_art, environment_.ceiling, patches_ceiling)},
             {ground_level, floor && volume->cuts_floor ? -1 : 0},
             {environment_.unit, ceiling && volume->cuts_ceiling ? -1 : 0}}};
  }

  void add_layers(const std::optional<Volume>& near, const std::optional<Volume>& far, std::optional<Segment> behind) {
    const auto before = layers_of(near), after = layers_of(far);
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (before[i] == after[i]) continue;
      all_.add_layer({before[i].first, -before[i].second, behind});
      all_.add_layer({after[i].first, after[i].second, behind});
    }
  }

  Occluders& all_;
  const SceneData& scene_;
  const Environment& environment_;
  const Affine& world_;
  const double base_;
  const Pixel tint_;
  const NodeVolumes volumes_;
  const RoomsAbove rooms_above_;
  double scale_ = 1;  // Of the node's own measure: cells, or pixels.
  Vec2 origin_;       // In that measure.
};

Occluders::Occluders() {
  constexpr std::size_t usual_occluders = 1024;
  panels.reserve(usual_occluders);
  layers.reserve(usual_occluders);
  nodes_.reserve(usual_occluders);
}

void Occluders::reset(const SceneData& scene, double eye) {
  scene_ = &scene;
  eye_ = eye;
  work_ = 0;
  edges_ = 0;
  is_stacked_ = scene.has_storeys && std::ranges::any_of(scene.levels, [&](Slot slot) {
                  return scene.is_level(slot) && scene.style(slot).base != ground_level;
                });
  unindexed_.clear();
  unindexed_.reserve(scene.unindexed.size());
  scene.search([](const Extent& /*indexed*/) { return false; },
               [&](Slot slot) {
                 if (is_geometry(scene, slot)) unindexed_.push_back(slot);
               });
}

bool Occluders::find(Slot light, double radius) {
  const SceneData& scene = *scene_;
  const Environment& environment = scene.settings.environment;
  const Vec2 position = scene.worlds[light].origin();
  const double base = scene.style(light).base;
  radius_ = radius + 4 * clearance * environment.unit;
  panels.clear();
  layers.clear();
  find_nodes(square_around(position, radius_));
  if (!choose_origin(position, base, base + scene.elevation(light))) return false;

  if (is_solid(&environment.floor, untinted)) add_layer({ground_level, 1});
  if (is_solid(&environment.ceiling, untinted)) add_layer({environment.unit, 1});
  for (const Slot slot : nodes_) {
    if (const auto* grid = scene.get<Grid>(slot)) NodeOccluders{*this, slot}.add(*grid);
    if (const auto* sectors = scene.get<Sectors>(slot)) NodeOccluders{*this, slot}.add(*sectors);
    const auto* wall = scene.get<Wall>(slot);
    const Style& style = scene.style(slot);
    const Affine& world = scene.worlds[slot];
    if (wall == nullptr || !is_solid(&wall->image, style.factors) || !world.inverse()) continue;
    add_panel({world * wall->from - origin, world * wall->to - origin}, style.base,
              style.base + wall->height.value_or(environment.unit));
  }
  return true;
}

void Occluders::find_nodes(const Rect& area) {
  nodes_.assign(unindexed_.begin(), unindexed_.end());
  spend(work_a_node * static_cast<double>(nodes_.size()));
  scene_->index.search([&](const Extent& extent) { return extent.touches(area); },
                       [&](Slot slot) {
                         const bool counts = scene_->has(slot, SceneData::indexed) && is_geometry(*scene_, slot);
                         spend(counts ? work_a_node : work_a_sprite);
                         if (counts) nodes_.push_back(slot);
                       });
}

/// A light that lies on a wall's face belongs to the open side, so this looks all round it.
bool Occluders::choose_origin(Vec2 position, double base, double height) {
  const double unit = scene_->settings.environment.unit;
  int best = -1;
  for (const Vec2 way : {Vec2{0.7, 0.9}, Vec2{-0.7, -0.9}, Vec2{-0.9, 0.7}, Vec2{0.9, -0.7}}) {
    const Vec2 point = position + way * (clearance * unit);
    std::optional<Volume> room;
    bool in_wall = false;
    for (const Slot slot : nodes_) {
      const std::optional<Located> found = locate_in(*scene_, slot, point);
      if (!found) continue;
      const Volume& volume = found->volume;
      if (const auto* grid = scene_->get<Grid>(slot)) {
        const Cell& cell = grid->at(found->part.cell.value());
        const NodeVolumes volumes{scene_->settings.environment, scene_->style(slot).base};
        in_wall |= is_solid(&cell.wall, scene_->style(slot).factors) && height >= volume.bottom &&
                   height < volumes.top_of(cell, cell);
      }
      const bool is_beneath = volume.has_floor && (volume.bottom <= base || volume.bottom < height);
      const auto order = [](const Volume& one) { return std::tuple{one.floor, one.has_ceiling, -one.ceiling}; };
      if (is_beneath && (!room || order(volume) > order(*room))) room = volume;
    }
    const int merit = in_wall ? -1 : room ? 1 : 0;
    if (merit <= best) continue;
    best = merit;
    const Volume around = room.value_or(NodeVolumes{scene_->settings.environment, ground_level}.of(Cell{}));
    const bool is_roofed = around.has_ceiling && height <= around.ceiling;
    origin = point;
    origin_height =
        std::min(std::max(height, around.floor + least_lift * unit), is_roofed ? around.ceiling : infinity) -
        clearance * unit;
    if (room) break;
  }
  return best >= 0;
}

void Occluders::spend(double work) {
  if ((work_ += work) <= most_shadow_work) return;
  throw TooMuchLight{
      "the lights in view reach more than 16,777,216 cells in all, or as much in lines and nodes; "
      "give them smaller radii"};
}

void Occluders::count_edge() {
  if (++edges_ <= most_shadow_edges) return;
  throw TooMuchLight{"the lights in view cast more than 1,048,576 shadows in all; give them smaller radii"};
}

void Occluders::add_panel(Segment segment, double bottom, double top) {
  if (!(bottom < top)) return;
  const double distance = segment.distance_to({});
  if (!(distance < radius_)) return;
  count_edge();
  panels.push_back({segment, bottom, top, distance});
}

/// In a single storey, steps cast all the shadows that a floor or a ceiling could, unless the eye is beyond it.
void Occluders::add_layer(const Layer& layer) {
  if (layer.change != 0 && (is_stacked_ || (layer.height > eye_) != (layer.height > origin_height))) {
    count_edge();
    layers.push_back(layer);
  }
}

bool Occluders::is_solid(const Art* art, Pixel tint) const {
  return art != nullptr && is_opaque(texture_at(*art, scene_->time), tint);
}

}  // namespace diorama
