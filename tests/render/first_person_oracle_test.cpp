// The first-person camera against the manual's formulas.

#include <numbers>

#include "art_oracle.hpp"

namespace diorama::test {
namespace {

/// One column's ray, tested against every face, door, segment, sprite and flat.
class RayOracle {
 public:
  RayOracle(const Scene& scene, const FirstPersonCamera& camera, int column, ArtOracle& art)
      : scene_(scene), environment_(scene.settings().environment), camera_(camera), art_(art) {
    const auto tangent = [](double degrees) { return direction(degrees).y / direction(degrees).x; };
    focal_ = oracle_size.width / 2.0 / tangent(camera.fov / 2);
    horizon_ = oracle_size.height / 2.0 + focal_ * tangent(camera.pitch);
    ray_ = forward_ + right_ * ((column + 0.5 - oracle_size.width / 2.0) / focal_);
    scene.walk([&](NodeId id, const Affine& world, int) {
      if (const auto* grid = scene.get<Grid>(id)) meet_grid(id, *grid, world * Affine{unit, 0, 0, unit});
    });
    scene.walk([&](NodeId id, const Affine& world, int) {
      if (const auto* wall = scene.get<Wall>(id)) {
        meet({.art = wall->image, .id = id, .top = wall->height.value()}, world * wall->from, world * wall->to,
             length(wall->to - wall->from) / unit);
      }
      if (const auto* sprite = scene.get<Sprite>(id)) meet_sprite(id, *sprite, world.origin());
    });
  }

  Pixel at(int row) {
    const double fall = (row + 0.5 - horizon_) / focal_;
    hits_.clear();
    meet_flat(environment_.floor, &Cell::floor, 0, fall);
    meet_flat(environment_.ceiling, &Cell::ceiling, unit, fall);
    for (const Top& top : tops_) {
      const double d = (eye_ - top.height) / fall;
      if (!(d > 0 && Rect{0, 0, 1, 1}.contains(top.to_cell * point(d)))) continue;
      hits_.emplace_back(d, tinted(on_flat(top.art, top.to_cell, d, fall), {}, top.light));
    }
    for (const Panel& panel : panels_) {
      const double z = eye_ - fall * panel.d;
      if (z > panel.bottom && z <= panel.top) hits_.emplace_back(panel.d, on_panel(panel, z));
    }
    std::ranges::stable_sort(hits_, std::greater{}, &std::pair<double, Pixel>::first);
    Pixel pixel = over(sky(row), premultiply(scene_.settings().background));
    for (const auto& [d, color] : hits_) pixel = over(fogged(color, d), pixel);
    return pixel;
  }

 private:
  static constexpr double unit = 64;
  struct Panel {
    Art art{};
    NodeId id{};
    double bottom = 0, top = 0, image_height = unit, light = 1;
    bool tiles = true;
    double d = 0, u = 0, u_a_pixel = 0;
  };
  struct Top {
    Art art;
    Affine to_cell;
    double height, light;
  };

  [[nodiscard]] Vec2 point(double d) const { return camera_.position + ray_ * d; }

  Pixel on_flat(const Art& art, const Affine& to_repeats, double d, double fall) {
    const double across = d / focal_, deep = across / std::abs(fall);
    const double texels_a_unit = length(to_repeats.turn(forward_)) * std::max(size_of(art).x, size_of(art).y);
    return art_.at(art, to_repeats * point(d), std::max(across, deep) * texels_a_unit);
  }

  Pixel on_panel(const Panel& panel, double z) {
    const Vec2 texels_a_pixel = Vec2{panel.u_a_pixel, panel.d / focal_ / panel.image_height} * size_of(panel.art);
    const Pixel texel =
        art_.at(panel.art, {panel.u, (panel.bottom - z) / panel.image_height},
                std::max(texels_a_pixel.x, texels_a_pixel.y), panel.tiles, panel.tiles && panel.top > unit);
    return tinted(texel, scene_.inherited(panel.id), panel.light);
  }

  Pixel sky(int row) {
    const Sky& sky = environment_.sky;
    if (!sky.image) return 0;
    const double turns = std::fmod(std::atan2(ray_.y, ray_.x) / (2 * std::numbers::pi) + 1, 1);
    const double rows_a_texel = focal_ * 2 * std::numbers::pi / (sky.repeats * size_of(sky.image).x);
    const double v = sky.horizon + (row + 0.5 - horizon_) / rows_a_texel / size_of(sky.image).y;
    return art_.at(sky.image, {turns * sky.repeats, std::clamp(v, 0.0, 1 - 1e-9)}, 1, true, false);
  }

  [[nodiscard]] Pixel fogged(Pixel color, double d) const {
    if (!environment_.fog) return color;
    const Fog& fog = *environment_.fog;
    const double share = std::clamp((d - fog.start) / (fog.end - fog.start), 0.0, 1.0) * fog.color.a / 255;
    const auto mixed = [&](int shift, int toward) {
      const double channel = std::lerp(1.0 * (color >> shift & 255), toward * alpha_of(color) / 255.0, share);
      return static_cast<Pixel>(std::lround(channel)) << shift;
    };
    return mixed(0, fog.color.r) | mixed(8, fog.color.g) | mixed(16, fog.color.b) | alpha_of(color) << 24;
  }

  void meet(Panel panel, Vec2 from, Vec2 to, double repeats = 1) {
    const auto along_for = [&](Vec2 ray) { return cross(from - camera_.position, ray) / cross(ray, to - from); };
    const double along = along_for(ray_);
    constexpr double hair = 1e-4;  // Of a pixel.
    panel.d = cross(from - camera_.position, to - from) / cross(ray_, to - from);
    panel.u = along * repeats;
    panel.u_a_pixel = std::abs(along_for(ray_ + right_ * (hair / focal_)) - along) * repeats / hair;
    if (panel.d > 0 && along >= 0 && along < 1) panels_.push_back(panel);
  }

  void meet_sprite(NodeId id, const Sprite& sprite, Vec2 place) {
    double light = 1;
    for (const auto& [grid, to_cells] : grids_) {
      const Point cell = cell_at(to_cells * place);
      if (grid->contains(cell) && !sprite.full_bright) light = grid->at(cell).light;
    }
    const Vec2 size = size_of(sprite.image) * scene_.scale(id), half = right_ * size.x / 2;
    const double bottom = scene_.elevation(id);
    meet({sprite.image, id, bottom, bottom + size.y, size.y, light, false}, place - half, place + half);
  }

  void meet_grid(NodeId id, const Grid& grid, const Affine& to_world) {
    grids_.emplace_back(&grid, to_world.inverse().value());
    const auto height = [](const Cell& cell) { return cell.is_wall() ? cell.height.value_or(unit) : 0; };
    for (int i = 0; i < grid.size().width * grid.size().height; ++i) {
      const Point at{i % grid.size().width, i / grid.size().width};
      const Cell& cell = grid.at(at);
      if (!cell.is_wall() && !cell.is_door()) continue;
      const Affine place = to_world * Affine::from({1.0 * at.x, 1.0 * at.y});
      const auto face = [&](Face side, Point beside, Vec2 from, Vec2 to) {
        const double light = (grid.contains(beside) ? grid.at(beside) : cell).light;
        const double shade = from.x == to.x ? environment_.shade : 1;
        const bool from_outside = cross(place * to - place * from, camera_.position - place * from) > 0;
        if (height(cell) <= height(grid.at(beside)) || !from_outside) return;
        meet({.art = cell.face(side), .id = id, .top = height(cell), .light = shade * light}, place * from, place * to);
      };
      face(Face::north, {at.x, at.y - 1}, {1, 0}, {0, 0});
      face(Face::south, {at.x, at.y + 1}, {0, 1}, {1, 1});
      face(Face::west, {at.x - 1, at.y}, {0, 0}, {0, 1});
      face(Face::east, {at.x + 1, at.y}, {1, 1}, {1, 0});
      if (cell.is_wall() && height(cell) < eye_)
        tops_.push_back({cell.top ? cell.top : cell.wall, place.inverse().value(), height(cell), cell.light});
      if (!cell.is_door()) continue;
      const bool across = grid.at({at.x - 1, at.y}).is_wall() && grid.at({at.x + 1, at.y}).is_wall();
      meet({.art = cell.door, .id = id, .top = unit, .light = cell.light, .tiles = false},
           place * (across ? Vec2{cell.open, 0.5} : Vec2{0.5, cell.open}),
           place * (across ? Vec2{1, 0.5} : Vec2{0.5, 1}), 1 - cell.open);
    }
  }

  void meet_flat(const Art& endless, Art Cell::*own, double height, double fall) {
    const double d = (eye_ - height) / fall;
    if (!(d > 0)) return;
    const auto on_endless = [&] { return on_flat(endless, {1 / unit, 0, 0, 1 / unit}, d, fall); };
    const std::size_t before = hits_.size();
    for (const auto& [grid, to_cells] : grids_) {
      const Cell& cell = grid->at(cell_at(to_cells * point(d)));
      if (cell.*own) {
        hits_.emplace_back(d, tinted(on_flat(cell.*own, to_cells, d, fall), {}, cell.light));
      } else if (endless && cell.light < 1) {
        hits_.emplace_back(d, tinted(on_endless(), {}, cell.light));
      }
    }
    if (endless && hits_.size() == before) hits_.emplace_back(d, on_endless());
  }

  static Point cell_at(Vec2 place) {
    const auto whole = [](double cells) { return static_cast<int>(std::floor(std::clamp(cells, -1e6, 1e6))); };
    return {whole(place.x), whole(place.y)};
  }

  const Scene& scene_;
  const Environment& environment_;
  const FirstPersonCamera& camera_;
  ArtOracle& art_;
  const double eye_ = camera_.eye.value();
  const Vec2 forward_ = direction(camera_.angle), right_{-forward_.y, forward_.x};
  Vec2 ray_;
  double focal_ = 0, horizon_ = 0;
  std::vector<Panel> panels_;
  std::vector<Top> tops_;
  std::vector<std::pair<const Grid*, Affine>> grids_;
  std::vector<std::pair<double, Pixel>> hits_;
};

Shot bare_level(int seed) { return random_level(seed, false); }

/// With a sky, mostly with fog, and with sprites that take their cells' light.
Shot level_in_weather(int seed) {
  Shot shot = random_level(seed, true);
  shot.scene.remove(shot.scene.children(Scene::root()).back());  // The HUD.
  std::optional<Fog>& fog = shot.scene.settings().environment.fog;
  if (fog && seed % 4 == 1) fog->color.a = 150;
  return shot;
}

/// So wide that many of its cells fall between two rows, and each has its own light, floor and ceiling.
Shot varied_hall(int seed) {
  Dice dice(seed);
  const std::vector art{patchwork(dice, {8, 8}, false), patchwork(dice, {5, 7}, false), patchwork(dice, {1, 1}, false)};
  constexpr int side = 60;
  Grid hall{{side, side}};
  for (int i = 0; i < side * side; ++i) {
    const Point at{i % side, i / side};
    Cell cell{.light = dice.one_in(4) ? 1 : dice.between(0.2, 1)};
    if (dice.one_in(3)) cell.floor = dice.among(art);
    if (dice.one_in(3) && seed % 2 == 0) cell.ceiling = dice.among(art);
    if (std::min(at.x, at.y) == 0 || std::max(at.x, at.y) == side - 1) cell = {.wall = dice.among(art)};
    hall.set(at, cell);
  }
  Shot shot{{},
            FirstPersonCamera{dice.within(500), dice.between(0, 360), 70, dice.between(10, 54), dice.between(-9, 9)}};
  shot.scene.settings().environment = {.floor = art[0], .ceiling = seed % 3 == 0 ? Art{} : art[1]};
  shot.scene.add({.position = Vec2{side, side} * -32, .drawable = hall}).value();
  return shot;
}

class FirstPersonOracle : public testing::TestWithParam<Filter> {
 protected:
  static void expect_agreement(Shot (*make)(int seed), int seeds) {
    for (int seed = 0; seed < seeds; ++seed) {
      Shot shot = make(seed);
      const Image drawn = draw(shot.scene, shot.camera, oracle_size, {GetParam()});
      ArtOracle art{GetParam()};
      Image expected{oracle_size};
      for (int x = 0; x < oracle_size.width; ++x) {
        RayOracle ray{shot.scene, std::get<FirstPersonCamera>(shot.camera), x, art};
        for (int y = 0; y < oracle_size.height; ++y) expected.row(y)[x] = ray.at(y);
      }
      // A few samples lie within the 1/256 of a texel that may fall on either side of an edge.
      EXPECT_TRUE(agrees(drawn, expected, {0.0003, 0.0003})) << "seed " << seed;
    }
  }
};

TEST_P(FirstPersonOracle, OrdersEverySurfaceAtEveryPixel) { expect_agreement(bare_level, 40); }
TEST_P(FirstPersonOracle, FogSkyAndLightFollowTheRuleAtEveryPixel) { expect_agreement(level_in_weather, 12); }
TEST_P(FirstPersonOracle, EveryCellHasItsOwnLightAndArt) { expect_agreement(varied_hall, 6); }

INSTANTIATE_TEST_SUITE_P(Filters, FirstPersonOracle, testing::Values(Filter::nearest, Filter::linear),
                         [](const auto& filter) { return filter.param == Filter::linear ? "linear" : "nearest"; });

}  // namespace
}  // namespace diorama::test
