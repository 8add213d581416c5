#include "query/parts_along.hpp"

#include "query/barriers.hpp"
#include "query/nearby.hpp"
#include "query/outlines.hpp"
#include "scene/drawables/sectors.hpp"
#include "scene/picture.hpp"
#include "scene/volume.hpp"
#include "trace/grid_walk.hpp"
#include "trace/rooms_above.hpp"

namespace diorama {
namespace {

class PartFinder {
 public:
  PartFinder(const Scene& scene, const Segment& way, const Walker& walker)
      : scene_(scene),
        data_(SceneData::of(scene)),
        unit_(scene.settings().environment.unit),
        way_(way),
        walker_(walker) {}

  std::vector<PartMet> run() && {
    for_each_near(data_, grown(way_.bounds(), unit_ / 4), [&](Slot slot) {
      if (!NodeFilter::of(walker_).counts(data_, slot)) return;
      if (data_.cold_data(slot).trigger) add_node(slot);
      if (!data_.style(slot).visible) return;
      if (const auto* grid = data_.get<Grid>(slot)) add_cells(slot, *grid);
      if (const auto* sectors = data_.get<Sectors>(slot)) add_lines(slot, *sectors);
    });
    std::ranges::stable_sort(found_, {}, &PartMet::share);
    return std::move(found_);
  }

 private:
  void add(double share, const LevelPart& part, double bottom, double top) {
    if (share <= 1 && bottom < walker_.feet + walker_.height && top > walker_.feet) found_.push_back({share, part});
  }

  /// True if the floor of another storey lies between the walker and a height, just past a share of the way.
  [[nodiscard]] bool is_floored_over(double share, double height) const {
    const Vec2 point = way_.from + way_.run() * (share + just_beyond / length(way_.run()));
    return std::ranges::any_of(data_.upper_levels, [&](const SceneData::UpperLevel& level) {
      const std::optional<Located> found = locate_in(data_, level, point);
      return found && found->volume.has_floor && found->volume.bottom > height &&
             found->volume.bottom <= walker_.feet + contact_slop;
    });
  }

  [[nodiscard]] NodeVolumes volumes_of(Slot slot) const { return {data_.settings.environment, data_.style(slot).base}; }

  /// Under the open sky, a lift that is raised is still there for one who stands level with it.
  [[nodiscard]] double top_of(const Volume& volume) const {
    return volume.has_ceiling ? volume.top : std::max(volume.top, volume.floor + unit_);
  }

  void add_cells(Slot slot, const Grid& grid) {
    const NodeId node = data_.tree.id(slot);
    const auto to_cells = cells_to_world(scene_, node).inverse();
    if (!to_cells) return;
    GridWalk walk{grid, {*to_cells * way_.from, to_cells->turn(way_.run())}};
    if (walk.contents().is_door()) add_cell(slot, grid, walk);
    while (walk.next(0) && walk.distance() <= 1) add_cell(slot, grid, walk);
  }

  void add_cell(Slot slot, const Grid& grid, const GridWalk& walk) {
    if (!grid.contains(walk.cell())) return;
    const Cell& cell = walk.contents();
    const Volume volume = volumes_of(slot).of(cell);
    double share = walk.distance();
    if (cell.is_door()) {  // It is where its panel is.
      const Segment panel = cells_to_world(scene_, data_.tree.id(slot)) * door_panel(grid, walk.cell());
      const auto hit = hit_segment(panel.from, panel.to, {way_.from, way_.run()});
      if (!hit) return;
      share = hit->distance;
    }
    if (!cell.is_wall() && is_floored_over(share, volume.floor)) return;
    const Cell& before = walk.previous_contents();
    const double top =
        cell.is_wall() || cell.is_door() ? volumes_of(slot).top_of(cell, before) : top_of(volumes_of(slot).of(before));
    add(share, {data_.tree.id(slot), walk.cell()}, volumes_of(slot).foot_of(cell, before),
        std::max(top_of(volume), top));
  }

  void add_lines(Slot slot, const Sectors& sectors) {
    const auto to_node = data_.worlds[slot].inverse();
    if (!to_node) return;
    const NodeId node = data_.tree.id(slot);
    const Ray ray{*to_node * way_.from, to_node->turn(way_.run())};
    SectorsAccess::blockmap(sectors).for_each_crossing(ray, [&](const Crossing& at) {
      const Line& line = sectors.lines()[at.segment];
      const auto volume_on = [&](bool front) {
        const std::optional<int> area = area_of(side_of(line, front));
        return area ? volumes_of(slot).of(sectors.areas()[*area]) : volumes_of(slot).of(Cell{});
      };
      const Volume near = volume_on(at.from_front), far = volume_on(!at.from_front);
      if (!is_wall(line) && is_floored_over(at.distance, far.floor)) return at.distance <= 1;
      const double bottom = std::min(near.bottom, far.bottom), top = std::max(top_of(near), top_of(far));
      add(at.distance, {.node = node, .line = static_cast<int>(at.segment)}, bottom, top);
      const std::optional<int> entered = area_of(side_of(line, !at.from_front));
      if (entered && !is_wall(line)) add(at.distance, {.node = node, .area = entered}, bottom, top);
      return at.distance <= 1;
    });
  }

  void add_node(Slot slot) {
    const LevelPart part{data_.tree.id(slot)};
    const Affine& world = data_.worlds[slot];
    const double base = data_.style(slot).base;
    const auto add_segment = [&](const Segment& segment, double height) {
      const auto hit = hit_segment(segment.from, segment.to, {way_.from, way_.run()});
      if (hit && !is_floored_over(hit->distance, base)) add(hit->distance, part, base, base + height);
    };
    for_each_shape(scene_, part.node, way_.bounds(), [&](const Outline& outline) {
      for (std::size_t i = 0; i < outline.sides(); ++i) add_segment(outline.side(i), unit_);
    });
    if (!data_.style(slot).visible) return;
    if (const auto* wall = data_.get<Wall>(slot)) {
      add_segment(world * Segment{wall->from, wall->to}, wall->height.value_or(unit_));
    }
    const Picture picture = picture_of(data_, slot);
    if (picture.texture == nullptr) return;
    const Billboard board = billboard_of(picture, world, base + data_.elevation(slot));
    const Vec2 half = Vec2{-way_.run().y, way_.run().x} * (std::max(board.right, unit_ / 4) / length(way_.run()));
    const auto hit = hit_segment(world.origin() - half, world.origin() + half, {way_.from, way_.run()});
    if (hit) add(hit->distance, part, board.bottom, board.top);
  }

  const Scene& scene_;
  const SceneData& data_;
  double unit_;
  Segment way_;
  const Walker& walker_;
  std::vector<PartMet> found_;
};

template <class T>
const T* element_of(std::span<const T> all, std::optional<int> index) {
  return index && *index >= 0 && *index < std::ssize(all) ? &all[*index] : nullptr;
}

}  // namespace

std::vector<PartMet> parts_along(const Scene& scene, const Segment& way, const Walker& walker) {
  if (!(length(way.run()) > 0 && std::isfinite(length(way.run())))) return {};
  return PartFinder{scene, way, walker}.run();
}

const Cell* cell_of(const Scene& scene, const LevelPart& part) {
  const auto* grid = scene.get<Grid>(part.node);
  return grid != nullptr && part.cell ? &grid->at(*part.cell) : nullptr;
}

const Trigger* trigger_of(const Scene& scene, const LevelPart& part) {
  const auto address = [](const std::optional<Trigger>& trigger) { return trigger ? &*trigger : nullptr; };
  if (!scene.contains(part.node) || part.area) return nullptr;
  if (const Cell* cell = cell_of(scene, part)) return address(cell->trigger);
  if (!part.line) return address(SceneData::of(scene).cold_data(part.node.slot).trigger);
  const auto* sectors = scene.get<Sectors>(part.node);
  const Line* line = sectors != nullptr ? element_of(sectors->lines(), part.line) : nullptr;
  return line != nullptr ? address(line->trigger) : nullptr;
}

std::span<const Mover> movers_of(const Scene& scene, const LevelPart& part) {
  if (const Cell* cell = cell_of(scene, part)) return cell->movers;
  const auto* sectors = scene.get<Sectors>(part.node);
  const Area* area = sectors != nullptr ? element_of(sectors->areas(), part.area) : nullptr;
  return area != nullptr ? area->movers : std::span<const Mover>{};
}

}  // namespace diorama
