#include <algorithm>
#include <diorama/collision.hpp>

#include "query/barriers.hpp"

namespace diorama {
namespace {

struct Bump {
  double time;  // The fraction of the motion that was free.
  Vec2 normal;
};

std::optional<Bump> bump_into_post(Vec2 center, Vec2 motion, Vec2 post, double reach) {
  const double distance = length(motion);
  const Vec2 way = motion / distance;
  const double ahead = dot(post - center, way), aside = std::abs(cross(way, post - center));
  if (ahead <= 1e-9 * reach || aside >= reach - contact_slop) return {};
  const double free = std::max(ahead - std::sqrt(reach * reach - aside * aside), 0.0);
  if (free > distance) return {};
  const Vec2 away = center + way * free - post;
  return Bump{free / distance, away / length(away)};
}

std::optional<Bump> bump_into_side(Vec2 center, Vec2 motion, const Segment& segment, double reach) {
  const double span = length(segment.run());
  if (span == 0) return {};
  const Vec2 along = segment.run() / span;
  const double offset = cross(along, center - segment.from);
  const Vec2 normal = offset < 0 ? Vec2{along.y, -along.x} : Vec2{-along.y, along.x};
  const double approach = -dot(motion, normal);
  if (approach <= 1e-9 * length(motion)) return {};  // Sliding along a wall leaves a trace of approach in rounding.
  const double time = std::max(std::abs(offset) - reach, 0.0) / approach;
  const double place = dot(center + motion * time - segment.from, along);
  if (time > 1 || place < 0 || place > span) return {};
  return Bump{time, normal};
}

class Slider {
 public:
  Slider(const Scene& scene, Circle body, NodeId ignore)
      : scene_(scene), ignore_(ignore), center_(body.center), radius_(body.radius > 1e-3 ? body.radius : 1e-3) {}

  Vec2 run(Vec2 motion) {
    if (is_in_wall(scene_, center_, ignore_)) dig_out();
    push_clear();
    // A long move goes in legs, so that it looks only at what is near its path.
    const double legs = std::min(std::ceil(length(motion) / scene_.settings().environment.unit), 1024.0);
    for (int i = 0; i < legs; ++i) travel(motion / legs);
    return center_;
  }

 private:
  void gather(Vec2 around, double reach) {
    gather_barriers(scene_, square_around(around, radius_ + reach), ignore_, barriers_);
    std::erase_if(barriers_, [](const Barrier& barrier) { return barrier.open; });
  }

  // Tries ever wider rings for open ground, then closes in on the wall's face.
  void dig_out() {
    constexpr std::array<double, 8> angles{0, 90, 180, 270, 45, 135, 225, 315};
    double reach = radius_ / 16;
    for (int ring = 0; ring < 512; ++ring) {
      for (const double angle : angles) {
        Vec2 outside = center_ + direction(angle) * reach;
        if (is_in_wall(scene_, outside, ignore_)) continue;
        for (int i = 0; i < 24; ++i) {
          const Vec2 middle = (center_ + outside) / 2;
          (is_in_wall(scene_, middle, ignore_) ? center_ : outside) = middle;
        }
        const Vec2 clear = outside + direction(angle) * (radius_ / 64);
        center_ = is_in_wall(scene_, clear, ignore_) ? outside : clear;
        return;
      }
      reach *= 1.125;
    }
  }

  // A body wider than the room it is in stays there, touching what it must, rather than pop through a wall.
  void push_clear() {
    for (int round = 0; round < 64; ++round) {
      gather(center_, 0);
      const Vec2 push = deepest_push();
      if (push == Vec2{}) return;
      const auto wall = first_bump(push, 1e-3 * radius_, false);
      center_ += wall ? push * wall->time : push;
    }
  }

  [[nodiscard]] Vec2 deepest_push() const {
    Vec2 push;
    double deepest = contact_slop;
    for (const Barrier& barrier : barriers_) {
      const Vec2 away = center_ - barrier.segment.nearest_to(center_);
      const double distance = length(away), depth = radius_ + barrier.radius - distance;
      if (!(depth > deepest)) continue;
      deepest = depth;
      push = (distance > contact_slop ? away / distance : open_side(barrier.segment)) * depth;
    }
    return push;
  }

  // For a centre that lies on the segment itself.
  [[nodiscard]] Vec2 open_side(const Segment& segment) const {
    const Vec2 side = direction(heading(segment.run()) - 90);
    return is_in_wall(scene_, center_ + side * (radius_ / 64), ignore_) ? -side : side;
  }

  [[nodiscard]] std::optional<Bump> first_bump(Vec2 motion, double radius, bool sprites) const {
    std::optional<Bump> first;
    for (const Barrier& barrier : barriers_) {
      if (barrier.radius > 0 && !sprites) continue;
      if (barrier.segment.distance_to(center_) <= contact_slop) continue;  // It has no side to keep the body on.
      const double reach = radius + barrier.radius;
      for (const auto& bump : {bump_into_side(center_, motion, barrier.segment, reach),
                               bump_into_post(center_, motion, barrier.segment.from, reach),
                               bump_into_post(center_, motion, barrier.segment.to, reach)}) {
        if (bump && (!first || bump->time < first->time)) first = bump;
      }
    }
    return first;
  }

  void travel(Vec2 wish) {
    gather(center_, length(wish));
    Vec2 motion = wish;
    for (int turn = 0; turn < 8 && dot(motion, wish) > 0; ++turn) {
      const auto bump = first_bump(motion, radius_, true);
      center_ += bump ? motion * bump->time : motion;
      if (!bump) return;
      motion = motion * (1 - bump->time);
      motion -= bump->normal * dot(motion, bump->normal);
    }
  }

  const Scene& scene_;
  NodeId ignore_;
  Vec2 center_;
  double radius_;
  std::vector<Barrier> barriers_;
};

}  // namespace

Vec2 slide(const Scene& scene, Circle body, Vec2 motion, NodeId ignore) {
  if (!std::isfinite(body.center.x + body.center.y + body.radius)) return body.center;
  return Slider{scene, body, ignore}.run(std::isfinite(length(motion)) ? motion : Vec2{});
}

}  // namespace diorama
