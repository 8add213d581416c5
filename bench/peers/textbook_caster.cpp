#include <algorithm>
#include <cmath>
#include <numbers>

#include "works/maze.hpp"

// The ray caster of the tutorials, with the usual savings: floors by rows and only where they show, wall images stored
// by columns, fixed-point steps, and fog worked out once for each column or row.

namespace diorama::bench {
namespace {

constexpr int texture_side = 64;
using Texels = std::array<std::uint32_t, std::size_t{texture_side} * texture_side>;

Texels texels_of(const Texture& texture, bool by_columns) {
  Texels texels{};
  for (int y = 0; y < texture_side; ++y) {
    for (int x = 0; x < texture_side; ++x) {
      texels[by_columns ? x * texture_side + y : y * texture_side + x] = texture.sheet_image().row(y)[x];
    }
  }
  return texels;
}

class FogMix {
 public:
  explicit FogMix(double cells) {
    constexpr Fog fog = Maze::fog;
    const double part = std::clamp((cells * Maze::unit - fog.start) / (fog.end - fog.start), 0.0, 1.0);
    const auto amount = static_cast<std::uint32_t>(std::lround(256 * part));
    keep_ = 256 - amount;
    red_and_blue_ = (fog.color.r | fog.color.b << 16) * amount;
    green_ = (fog.color.g << 8) * amount;
  }

  std::uint32_t operator()(std::uint32_t texel) const {
    return 0xff000000U | (((texel & 0xff00ffU) * keep_ + red_and_blue_) >> 8 & 0xff00ffU) |
           (((texel & 0xff00U) * keep_ + green_) >> 8 & 0xff00U);
  }

 private:
  std::uint32_t keep_, red_and_blue_, green_;
};

class Caster {
 public:
  Caster(const Maze& maze, Size size, Region part)
      : frame(size),
        left_(part.x),
        right_(part.x + part.width),
        maze_(maze),
        floor_(texels_of(maze.floor, false)),
        ceiling_(texels_of(maze.ceiling, false)),
        wall_tops_(size.width) {
    for (const Texture& wall : maze.walls) walls_.push_back(texels_of(wall, true));
  }

  void draw(int number) {
    const FirstPersonCamera camera = maze_.camera(number);
    const double radians = camera.angle * std::numbers::pi / 180;
    focal_ = frame.width() / 2.0 / std::tan(camera.fov * std::numbers::pi / 360);
    eye_ = camera.position / Maze::unit;
    ray_step_ = Vec2{-std::sin(radians), std::cos(radians)} / focal_;
    first_ray_ = Vec2{std::cos(radians), std::sin(radians)} + ray_step_ * (0.5 - frame.width() / 2.0);
    for (int x = left_; x < right_; ++x) draw_wall(x, cast(first_ray_ + ray_step_ * x));
    const int lowest_top = *std::max_element(wall_tops_.begin(), wall_tops_.end());
    for (int y = 0; y < lowest_top; ++y) draw_ceiling_and_floor(y);
  }

  Image frame;

 private:
  struct Hit {
    double distance, u;
    int wall;
  };

  [[nodiscard]] Hit cast(Vec2 ray) const {
    int x = static_cast<int>(eye_.x), y = static_cast<int>(eye_.y);
    const int step_x = ray.x < 0 ? -1 : 1, step_y = ray.y < 0 ? -1 : 1;
    const Vec2 delta{std::abs(1 / ray.x), std::abs(1 / ray.y)};
    Vec2 next = delta * Vec2{ray.x < 0 ? eye_.x - x : x + 1 - eye_.x, ray.y < 0 ? eye_.y - y : y + 1 - eye_.y};
    while (true) {
      const bool crosses_x = next.x < next.y;
      const double distance = crosses_x ? next.x : next.y;
      if (crosses_x) {
        next.x += delta.x;
        x += step_x;
      } else {
        next.y += delta.y;
        y += step_y;
      }
      if (const int wall = maze_.at(x, y); wall != 0) {
        const Vec2 point = eye_ + ray * distance;
        const double along = crosses_x ? point.y * step_x : -point.x * step_y;
        return {distance, along - std::floor(along), wall - 1};
      }
    }
  }

  void draw_wall(int x, const Hit& hit) {
    const double height = focal_ / hit.distance, top = (frame.height() - height) / 2;
    const int first = wall_tops_[x] = std::max(0, static_cast<int>(std::ceil(top - 0.5)));
    const std::uint32_t* column = &walls_[hit.wall][(static_cast<int>(hit.u * texture_side) & 63) * texture_side];
    const auto step = static_cast<std::uint32_t>(0x1p30 / height);
    auto v = static_cast<std::uint32_t>((first + 0.5 - top) * 0x1p30 / height);
    const FogMix fog{hit.distance};
    const std::ptrdiff_t stride = frame.width();
    std::uint32_t* out = frame.row(first) + x;
    for (int rows = frame.height() - 2 * first; rows > 0; --rows, out += stride, v += step)
      *out = fog(column[v >> 24 & 63]);
  }

  void draw_ceiling_and_floor(int y) {
    const double distance = focal_ / 2 / (frame.height() / 2.0 - y - 0.5);
    // The top six bits are the texel, and whole cells overflow away.
    const auto fixed = [](double cells) {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(cells * 0x1p32));
    };
    const Vec2 start = eye_ + (first_ray_ + ray_step_ * left_) * distance;
    std::uint32_t u = fixed(start.x), v = fixed(start.y);
    const std::uint32_t u_step = fixed(ray_step_.x * distance), v_step = fixed(ray_step_.y * distance);
    const FogMix fog{distance};
    std::uint32_t *above = frame.row(y), *below = frame.row(frame.height() - 1 - y);
    for (int x = left_, right = right_; x < right; ++x, u += u_step, v += v_step) {
      if (y >= wall_tops_[x]) continue;
      const std::uint32_t texel = (v >> 26) * texture_side + (u >> 26);
      above[x] = fog(ceiling_[texel]);
      below[x] = fog(floor_[texel]);
    }
  }

  int left_, right_;
  Maze maze_;
  std::vector<Texels> walls_;
  Texels floor_, ceiling_;
  std::vector<int> wall_tops_;
  double focal_ = 0;
  Vec2 eye_, first_ray_, ray_step_;
};

}  // namespace

Contender textbook_caster(const Maze& maze, Size frame, Region part) {
  const auto caster = std::make_shared<Caster>(maze, frame, part);
  return {"textbook ray caster", [=](int number) { caster->draw(number); }, [=] { return caster->frame; }};
}

}  // namespace diorama::bench
