// Sectors, heights in grids and stacked floors against the manual's formulas.

#include <set>

#include "art_oracle.hpp"
#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

using Area = Sectors::Area;
constexpr double unit = 64;

/// One column's ray, tested against every edge, floor, ceiling and sprite. It keeps no range of open rows.
class StoreyOracle {
 public:
  StoreyOracle(const Shot& shot, const std::vector<PlainStorey>& storeys, int column, ArtOracle& art)
      : scene_(shot.scene), camera_(std::get<FirstPersonCamera>(shot.camera)), art_(art) {
    const auto tangent = [](double degrees) { return direction(degrees).y / direction(degrees).x; };
    focal_ = oracle_size.width / 2.0 / tangent(camera_.fov / 2);
    horizon_ = oracle_size.height / 2.0 + focal_ * tangent(camera_.pitch);
    ray_ = forward_ + right_ * ((column + 0.5 - oracle_size.width / 2.0) / focal_);
    for (const PlainStorey& storey : storeys) meet_edges(storey);
    scene_.walk([&](NodeId id, const Affine& world, int) {
      if (const auto* sprite = scene_.get<Sprite>(id)) meet_sprite(id, *sprite, world.origin());
    });
  }

  struct Hit {
    double d;
    Pixel color;
  };

  /// The farthest first.
  std::vector<Hit> hits(int row) {
    const double fall = (row + 0.5 - horizon_) / focal_;
    std::vector<Hit> found;
    for (const Panel& panel : panels_) {
      const double z = eye_ - fall * panel.d;
      if (z > panel.bottom && z <= panel.top) found.push_back({panel.d, on_panel(panel, z)});
    }
    for (const Stretch& stretch : stretches_) {
      const auto meet = [&](double height, const Art& art) {
        const double d = (eye_ - stretch.storey->base - height) / fall;
        if (d > stretch.near && d <= stretch.far) found.push_back({d, on_flat(stretch, art, d, fall)});
      };
      const Area& area = *stretch.area;
      meet(area.floor_height.value(), area.floor);
      if (stretch.storey->base != 0) meet(0, area.floor);  // Its underside.
      if (area.ceiling_height) meet(*area.ceiling_height, area.ceiling);
    }
    std::ranges::stable_sort(found, std::greater{}, &Hit::d);
    return found;
  }

 private:
  struct Panel {
    double d = 0, u = 0, u_a_pixel = 0, light = 1;
    Art art{};
    double bottom = 0, top = 0, image_top = 0, image_height = unit;
    bool wraps_across = true, wraps_down = true;
  };
  /// Where the ray is over one area.
  struct Stretch {
    const PlainStorey* storey;
    const Area* area;
    double near, far;
  };

  [[nodiscard]] Vec2 point(double d) const { return camera_.position + ray_ * d; }
  [[nodiscard]] double brightness(double light, double d) const {
    return std::clamp(light + scene_.settings().environment.glow / std::max(d, 56.0), 0.0, 1.0);
  }

  Pixel on_flat(const Stretch& stretch, const Art& art, double d, double fall) {
    const Affine to_repeats = Affine{1 / unit, 0, 0, 1 / unit} * stretch.storey->to_node;
    const double across = d / focal_, deep = across / std::abs(fall);
    const double texels_a_unit = length(to_repeats.turn(forward_)) * std::max(size_of(art).x, size_of(art).y);
    return tinted(art_.at(art, to_repeats * point(d), std::max(across, deep) * texels_a_unit), {},
                  brightness(stretch.area->light.value(), d));
  }

  Pixel on_panel(const Panel& panel, double z) {
    const Vec2 texels_a_pixel = Vec2{panel.u_a_pixel, panel.d / focal_ / panel.image_height} * size_of(panel.art);
    return tinted(art_.at(panel.art, {panel.u, (panel.image_top - z) / panel.image_height},
                          std::max(texels_a_pixel.x, texels_a_pixel.y), panel.wraps_across, panel.wraps_down),
                  {}, brightness(panel.light, panel.d));
  }

  /// Its image starts at whichever end is on the left.
  [[nodiscard]] std::optional<Panel> meet(Vec2 from, Vec2 to, double repeats) const {
    if (cross(from - camera_.position, to - camera_.position) < 0) std::swap(from, to);
    const auto along_for = [&](Vec2 ray) { return cross(from - camera_.position, ray) / cross(ray, to - from); };
    constexpr double hair = 1e-4;  // Of a pixel.
    const double along = along_for(ray_), d = cross(from - camera_.position, to - from) / cross(ray_, to - from);
    if (!(d > 0 && along >= 0 && along < 1)) return {};
    return Panel{d, along * repeats, std::abs(along_for(ray_ + right_ * (hair / focal_)) - along) * repeats / hair};
  }

  void meet_sprite(NodeId id, const Sprite& sprite, Vec2 place) {
    const Vec2 size = size_of(sprite.image), middle = place + right_ * sprite.offset.x;
    std::optional<Panel> panel = meet(middle - right_ * size.x / 2, middle + right_ * size.x / 2, 1);
    if (!panel) return;
    panel->art = sprite.image;
    panel->bottom = scene_.inherited(id).base + scene_.elevation(id) - sprite.offset.y;
    panel->top = panel->image_top = panel->bottom + size.y;
    panel->image_height = size.y;
    panel->wraps_across = panel->wraps_down = false;
    panels_.push_back(*panel);
  }

  void meet_edges(const PlainStorey& storey) {
    constexpr double nudge = 1e-6;
    std::set<double> cuts{0};
    for (const Area& area : storey.areas) {
      for (int i = 0; i < std::ssize(area.points); ++i) {
        const Vec2 from = area.points[i], to = area.points[(i + 1) % area.points.size()];
        const std::optional<Panel> panel = meet(storey.world * from, storey.world * to, length(to - from) / unit);
        if (!panel) continue;
        cuts.insert(panel->d);
        const Area *near = storey.at(point(panel->d - nudge)), *far = storey.at(point(panel->d + nudge));
        const auto said = area.edges.find(i);
        if (near != far)
          add_faces(storey, *panel, near, far, said != area.edges.end() ? said->second.middle.art : Art{});
      }
    }
    for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut) {
      const double near = *cut, far = *std::next(cut);
      if (const Area* area = storey.at(point((near + far) / 2))) stretches_.push_back({&storey, area, near, far});
    }
  }

  void add_faces(const PlainStorey& storey, Panel panel, const Area* near, const Area* far, const Art& middle) {
    const auto add = [&](const Art& art, double bottom, double top, double image_top) {
      panel.art = art;
      panel.bottom = storey.base + bottom;
      panel.top = storey.base + top;
      panel.image_top = storey.base + image_top;
      panels_.push_back(panel);
    };
    panel.light = (near != nullptr ? near : far)->light.value();
    if (far == nullptr) {
      if (storey.wall) add(storey.wall, near->floor_height.value(), near->ceiling_height.value(), 0);
      return;
    }
    const double near_floor = near != nullptr ? near->floor_height.value() : 0, far_floor = far->floor_height.value();
    add(far->lower, near_floor, far_floor, far_floor);
    if (near == nullptr || !far->ceiling_height) return;
    add(far->upper, *far->ceiling_height, near->ceiling_height.value(), *far->ceiling_height);
    if (!middle) return;
    const double sill = std::max(near_floor, far_floor);
    panel.wraps_down = false;
    add(middle, sill, std::min({sill + unit, *far->ceiling_height, near->ceiling_height.value()}), sill + unit);
  }

  const Scene& scene_;
  const FirstPersonCamera& camera_;
  ArtOracle& art_;
  const double eye_ = camera_.feet.value() + camera_.eye.value();
  const Vec2 forward_ = direction(camera_.angle), right_{-forward_.y, forward_.x};
  Vec2 ray_;
  double focal_ = 0, horizon_ = 0;
  std::vector<Panel> panels_;
  std::vector<Stretch> stretches_;
};

class StoreysOracle : public testing::TestWithParam<Filter> {};

TEST_P(StoreysOracle, OrdersEverySurfaceAtEveryPixel) {
  for (int seed = 0; seed < 24; ++seed) {
    Shot shot = random_storeys(seed);
    const Image drawn = draw(shot.scene, shot.camera, oracle_size, {GetParam()});
    const std::vector<PlainStorey> storeys = PlainStorey::all_of(shot.scene);
    ArtOracle art{GetParam()};
    Image expected{oracle_size};
    for (int x = 0; x < oracle_size.width; ++x) {
      StoreyOracle ray{shot, storeys, x, art};
      for (int y = 0; y < oracle_size.height; ++y) {
        Pixel& pixel = expected.row(y)[x] = premultiply(black);
        for (const auto& hit : ray.hits(y)) pixel = over(hit.color, pixel);
      }
    }
    EXPECT_TRUE(agrees(drawn, expected, {0.0003, 0.0003})) << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Filters, StoreysOracle, testing::Values(Filter::nearest, Filter::linear),
                         [](const auto& filter) { return filter.param == Filter::linear ? "linear" : "nearest"; });

TEST(StoreysPick, APickFindsTheNearestSurface) {
  for (int seed = 0; seed < 12; ++seed) {
    const Shot shot = random_storeys(seed);
    const std::vector<PlainStorey> storeys = PlainStorey::all_of(shot.scene);
    ArtOracle art{Filter::nearest};
    for (int x = 3; x < oracle_size.width; x += 11) {
      StoreyOracle ray{shot, storeys, x, art};
      for (int y = 2; y < oracle_size.height; y += 7) {
        std::vector<StoreyOracle::Hit> hits = ray.hits(y);
        std::erase_if(hits, [](const auto& hit) { return alpha_of(hit.color) == 0; });
        const std::optional<Pick> picked = pick(shot.scene, shot.camera, oracle_size, {x, y});
        ASSERT_TRUE(picked && !hits.empty()) << "seed " << seed << " at " << x << ", " << y;
        EXPECT_NEAR(picked.value_or(Pick{}).distance, hits.back().d, 1e-5)
            << "seed " << seed << " at " << x << ", " << y;
      }
    }
  }
}

}  // namespace
}  // namespace diorama::test
