#include <diorama/ray_cast.hpp>

#include "scene/drawables/grid.hpp"
#include "scene/drawables/sectors.hpp"
#include "scene/volume.hpp"
#include "trace/locator.hpp"

namespace diorama {
namespace {

/// Tells whether a camera has a view, and finds it a place that has one.
class OpenPlaces {
 public:
  OpenPlaces(const Scene& scene, const FirstPersonCamera& camera)
      : scene_(scene),
        data_(SceneData::of(scene)),
        camera_(camera),
        environment_(scene.settings().environment),
        eye_(camera.eye.value_or(environment_.unit / 2)),
        height_(camera.feet.value_or(lowest_floor(data_, camera.position)) + eye_) {
    scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
      if (data_.is_level(id.slot) && data_.style(id.slot).shows()) levels_.push_back(id);
    });
  }

  /// The grids and sectors in which to look for a place. None for a camera that has a view.
  [[nodiscard]] std::vector<NodeId> levels_to_search() const {
    bool has_ground = false;
    for (const NodeId level : levels_) {
      const std::optional<Located> here = locate_in(data_, level.slot, camera_.position);
      if (here && buries_eye(*here)) return {level};
      const Grid* grid = scene_.get<Grid>(level);
      has_ground |= here && (grid == nullptr || has_floor(*grid, *here->part.cell));
    }
    const std::optional<RayHit> ahead = look(camera_.position, height_, camera_.angle);
    if (ahead && ahead->distance < environment_.unit / 5) return levels_;
    const bool in_rock = !environment_.floor && std::ranges::all_of(levels_, [&](NodeId level) {
      return scene_.get<Sectors>(level) != nullptr;
    });
    return !has_ground && (in_rock || !sees_anything()) ? levels_ : std::vector<NodeId>{};
  }

  void search(NodeId level) {
    if (const Grid* grid = scene_.get<Grid>(level)) search(level, *grid);
    if (const Sectors* sectors = scene_.get<Sectors>(level)) search(level, *sectors);
  }

  [[nodiscard]] std::optional<FirstPersonCamera> best() const {
    if (!best_) return {};
    FirstPersonCamera camera = camera_;
    camera.position = best_->position;
    if (camera.feet) camera.feet = best_->floor;
    camera.angle = open_heading(*best_);
    return camera;
  }

 private:
  struct Place {
    NodeId level{};
    Vec2 position{};
    double floor = 0;
    std::pair<bool, double> rank{};  ///< Whether it is a mere pocket, and how far away it is.
  };

  [[nodiscard]] bool buries_eye(const Located& here) const {
    const Volume& volume = here.volume;
    if (!here.part.cell) return volume.has_ceiling && volume.ceiling <= volume.floor && height_ >= volume.bottom;
    const Cell& cell = scene_.get<Grid>(here.part.node)->at(*here.part.cell);
    const double foot = data_.style(here.part.node.slot).base;
    return cell.is_wall() && height_ >= foot &&
           height_ < foot + cell.floor_height + cell.height.value_or(environment_.unit);
  }

  /// Where other cells have floors and the environment has none, a cell without one is outside the level.
  [[nodiscard]] bool has_floor(const Grid& grid, Point at) const {
    return environment_.floor || grid.at(at).floor || !GridAccess::floored(grid);
  }

  [[nodiscard]] std::optional<RayHit> look(Vec2 from, double height, double angle) const {
    return cast_ray(scene_, from, angle, {.height = height, .sprites = false});
  }

  [[nodiscard]] bool sees_anything() const {
    constexpr int rays_each_way = 16;
    for (int ray = -rays_each_way; ray <= rays_each_way; ++ray) {
      const double angle = camera_.angle + camera_.fov / 2 * ray / rays_each_way;
      if (cast_ray(scene_, camera_.position, angle, {.height = height_, .holes = false})) return true;
    }
    return false;
  }

  void offer(NodeId level, Vec2 position, bool is_pocket) {
    const std::pair rank{is_pocket, length(position - camera_.position)};
    if (best_ && rank >= best_->rank) return;
    const std::optional<Located> there = locate_in(data_, level.slot, position);
    if (!there || (there->volume.has_ceiling && there->volume.ceiling - there->volume.floor <= eye_)) return;
    best_ = {level, position, there->volume.floor, rank};
  }

  void search(NodeId level, const Grid& grid) {
    const auto can_stand = [&](int x, int y) {
      return grid.contains({x, y}) && is_open(grid.at({x, y})) && has_floor(grid, {x, y});
    };
    const Affine world = scene_.world(level);
    for (int y = 0; y < grid.size().height; ++y) {
      for (int x = 0; x < grid.size().width; ++x) {
        if (!can_stand(x, y)) continue;
        const bool leads_on = can_stand(x - 1, y) || can_stand(x + 1, y) || can_stand(x, y - 1) || can_stand(x, y + 1);
        offer(level, world * (Vec2{x + 0.5, y + 0.5} * environment_.unit), !leads_on);
      }
    }
  }

  /// Half a cell from the middle of each line.
  void search(NodeId level, const Sectors& sectors) {
    const Affine world = scene_.world(level);
    for (const Line& line : sectors.lines()) {
      const Vec2 run = line.to - line.from;
      if (run == Vec2{}) continue;
      const Vec2 middle = line.from + run / 2, aside = Vec2{-run.y, run.x} * (environment_.unit / 2 / length(run));
      offer(level, world * (middle + aside), false);
      offer(level, world * (middle - aside), false);
    }
  }

  /// The camera's own, if that has room. A view out of the level counts for less than one along a room.
  [[nodiscard]] double open_heading(const Place& place) const {
    const Vec2 to_middle = scene_.bounds(place.level).value_or(Rect{}).center() - place.position;
    const auto room = [&](double angle) {
      const std::optional<RayHit> hit = look(place.position, place.floor + eye_, angle);
      return std::pair{hit ? hit->distance : environment_.unit, dot(direction(angle), to_middle)};
    };
    if (room(camera_.angle).first > 2 * environment_.unit) return camera_.angle;
    return std::max({0.0, 90.0, 180.0, 270.0}, [&](double a, double b) { return room(a) < room(b); });
  }

  const Scene& scene_;
  const SceneData& data_;
  const FirstPersonCamera camera_;
  const Environment& environment_;
  const double eye_, height_;  // Above its feet, and in the world.
  std::vector<NodeId> levels_;
  std::optional<Place> best_;
};

}  // namespace

std::optional<FirstPersonCamera> out_of_wall(const Scene& scene, FirstPersonCamera camera) {
  OpenPlaces places{scene, camera};
  for (const NodeId level : places.levels_to_search()) places.search(level);
  return places.best();
}

}  // namespace diorama
