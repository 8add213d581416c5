// The first-person camera against the manual's formulas.

#include <algorithm>

#include "oracle.hpp"

namespace diorama::test {
namespace {

/// One column's ray, tested against every face, door, segment, sprite and plane.
class RayOracle {
 public:
  RayOracle(const Scene& scene, const FirstPersonCamera& camera, int column)
      : scene_(scene), camera_(camera), forward_(direction(camera.angle)) {
    const auto tangent = [](double degrees) { return direction(degrees).y / direction(degrees).x; };
    focal_ = oracle_size.width / 2.0 / tangent(camera.fov / 2);
    horizon_ = oracle_size.height / 2.0 + focal_ * tangent(camera.pitch);
    ray_ = forward_ + right() * ((column + 0.5 - oracle_size.width / 2.0) / focal_);
    scene.walk([&](NodeId id, const Affine& world, int) {
      if (const auto* grid = scene.get<Grid>(id)) meet_grid(id, *grid, world * Affine{unit, 0, 0, unit});
      if (const auto* wall = scene.get<Wall>(id)) {
        meet({wall->image, id, wall->height.value()}, world * wall->from, world * wall->to,
             length(wall->to - wall->from) / unit);
      }
      if (const auto* sprite = scene.get<Sprite>(id)) {
        const Vec2 size = size_of(sprite->image) * scene.scale(id), half = right() * size.x / 2;
        meet({sprite->image, id, scene.elevation(id) + size.y, scene.elevation(id), size.y}, world.origin() - half,
             world.origin() + half);
      }
    });
  }

  Pixel at(int row) {
    const double fall = (row + 0.5 - horizon_) / focal_;
    hits_.clear();
    const Environment& environment = scene_.settings().environment;
    meet_plane(environment.floor, &Cell::floor, camera_.eye.value() / fall);
    meet_plane(environment.ceiling, &Cell::ceiling, (camera_.eye.value() - unit) / fall);
    for (const Top& top : tops_) {
      const double d = (camera_.eye.value() - top.height) / fall;
      const Vec2 place = top.to_cell * point(d);
      if (d > 0 && Rect{0, 0, 1, 1}.contains(place)) hits_.emplace_back(d, sample(top.art, place));
    }
    for (const Panel& panel : panels_) {
      const double z = camera_.eye.value() - fall * panel.d;
      if (z <= panel.bottom || z > panel.top) continue;
      hits_.emplace_back(panel.d, tinted(sample(panel.art, {panel.u, (panel.bottom - z) / panel.span}),
                                         scene_.inherited(panel.id), panel.light));
    }
    std::stable_sort(hits_.begin(), hits_.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    Pixel pixel = premultiply(scene_.settings().background);
    for (const auto& hit : hits_) pixel = over(hit.second, pixel);
    return pixel;
  }

 private:
  static constexpr double unit = 64;
  struct Panel {
    Art art;
    NodeId id;
    double top, bottom = 0, span = unit, light = 1, d = 0, u = 0;
  };
  struct Top {
    Art art;
    Affine to_cell;
    double height;
  };

  [[nodiscard]] Vec2 right() const { return {-forward_.y, forward_.x}; }
  [[nodiscard]] Vec2 point(double d) const { return camera_.position + ray_ * d; }
  static Pixel sample(const Art& art, Vec2 repeats) { return texel(art, repeats * size_of(art), true, true).value(); }

  void meet(Panel panel, Vec2 from, Vec2 to, double repeats = 1) {
    panel.d = cross(from - camera_.position, to - from) / cross(ray_, to - from);
    const double along = dot(point(panel.d) - from, to - from) / dot(to - from, to - from);
    panel.u = along * repeats;
    if (panel.d > 0 && along >= 0 && along < 1) panels_.push_back(panel);
  }

  void meet_grid(NodeId id, const Grid& grid, const Affine& to_world) {
    grids_.emplace_back(&grid, to_world.inverse().value());
    const auto height = [](const Cell& cell) { return cell.is_wall() ? cell.height.value_or(unit) : 0; };
    for (int i = 0; i < grid.size().width * grid.size().height; ++i) {
      const Point at{i % grid.size().width, i / grid.size().width};
      const Cell& cell = grid.at(at);
      const Affine place = to_world * Affine::from({1.0 * at.x, 1.0 * at.y});
      const auto face = [&](Face side, Point beside, Vec2 from, Vec2 to) {
        const double shade = from.x == to.x ? scene_.settings().environment.shade : 1;
        const bool from_outside = cross(place * to - place * from, camera_.position - place * from) > 0;
        if (height(cell) <= height(grid.at(beside)) || !from_outside) return;
        meet({cell.face(side), id, height(cell), 0, unit, shade * grid.at(beside).light}, place * from, place * to);
      };
      face(Face::north, {at.x, at.y - 1}, {1, 0}, {0, 0});
      face(Face::south, {at.x, at.y + 1}, {0, 1}, {1, 1});
      face(Face::west, {at.x - 1, at.y}, {0, 0}, {0, 1});
      face(Face::east, {at.x + 1, at.y}, {1, 1}, {1, 0});
      if (cell.is_wall() && height(cell) < camera_.eye)
        tops_.push_back({cell.top ? cell.top : cell.wall, place.inverse().value(), height(cell)});
      if (!cell.is_door()) continue;
      const bool across = grid.at({at.x - 1, at.y}).is_wall() && grid.at({at.x + 1, at.y}).is_wall();
      meet({cell.door, id, unit}, place * (across ? Vec2{cell.open, 0.5} : Vec2{0.5, cell.open}),
           place * (across ? Vec2{1, 0.5} : Vec2{0.5, 1}), 1 - cell.open);
    }
  }

  void meet_plane(const Art& common, Art Cell::*own, double d) {
    if (!(d > 0)) return;
    const std::size_t before = hits_.size();
    for (const auto& [grid, to_cells] : grids_) {
      const Vec2 place = to_cells * point(d);
      if (length(place) > 100) continue;
      const Cell& cell = grid->at({static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))});
      if (cell.*own) {
        hits_.emplace_back(d, sample(cell.*own, place));
      } else if (common && cell.light < 1) {
        hits_.emplace_back(d, tinted(sample(common, point(d) / unit), {}, cell.light));
      }
    }
    if (common && hits_.size() == before) hits_.emplace_back(d, sample(common, point(d) / unit));
  }

  const Scene& scene_;
  const FirstPersonCamera& camera_;
  Vec2 forward_, ray_;
  double focal_ = 0, horizon_ = 0;
  std::vector<Panel> panels_;
  std::vector<Top> tops_;
  std::vector<std::pair<const Grid*, Affine>> grids_;
  std::vector<std::pair<double, Pixel>> hits_;
};

TEST(Oracle, TheFirstPersonCameraOrdersEverySurfaceAtEveryPixel) {
  for (int seed = 0; seed < 40; ++seed) {
    Shot shot = random_level(seed, false);
    Image expected{oracle_size};
    for (int x = 0; x < oracle_size.width; ++x) {
      RayOracle ray{shot.scene, std::get<FirstPersonCamera>(shot.camera), x};
      for (int y = 0; y < oracle_size.height; ++y) expected.row(y)[x] = ray.at(y);
    }
    // A few samples lie within the 1/256 of a texel that may fall on either side of an edge.
    EXPECT_TRUE(agrees(draw(shot.scene, shot.camera, oracle_size), expected, {0.0003, 0.0003})) << "seed " << seed;
  }
}

}  // namespace
}  // namespace diorama::test
