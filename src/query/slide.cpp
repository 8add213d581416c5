#include <algorithm>
#include <diorama/collision.hpp>

#include "query/barriers.hpp"

namespace diorama {
namespace {

struct CircleHit {
  double time;  // The fraction of the motion that was free.
  Vec2 normal;
};

std::optional<CircleHit> sweep_to_point(Vec2 center, Vec2 motion, Vec2 point, double reach) {
  const double distance = length(motion);
  const Vec2 way = motion / distance;
  const double ahead = dot(point - center, way), aside = std::abs(cross(way, point - center));
  if (ahead <= 1e-9 * reach || aside >= reach - contact_slop) return {};
  const double free = std::max(ahead - std::sqrt(reach * reach - aside * aside), 0.0);
  if (free > distance) return {};
  const Vec2 away = center + way * free - point;
  return CircleHit{free / distance, away / length(away)};
}

std::optional<CircleHit> sweep_to_side(Vec2 center, Vec2 motion, const Segment& segment, double reach) {
  const double side_length = length(segment.run());
  if (side_length == 0) return {};
  const Vec2 along = segment.run() / side_length;
  const double offset = cross(along, center - segment.from);
  const Vec2 normal = offset < 0 ? Vec2{along.y, -along.x} : Vec2{-along.y, along.x};
  const double approach = -dot(motion, normal);
  if (approach <= 1e-9 * length(motion)) return {};  // Sliding along a wall leaves a trace of approach in rounding.
  const double time = std::max(std::abs(offset) - reach, 0.0) / approach;
  const double place = dot(center + motion * time - segment.from, along);
  if (time > 1 || place < 0 || place > side_length) return {};
  return CircleHit{time, normal};
}

class CircleMover {
 public:
  CircleMover(const Scene& scene, Circle body, NodeId ignore)
      : scene_(scene), ignore_(ignore), center_(body.center), radius_(body.radius > 1e-3 ? body.radius : 1e-3) {}

  Vec2 run(Vec2 motion) {
    if (is_in_wall(scene_, center_, ignore_)) leave_wall_cell();
    depenetrate();
    // A long move goes in substeps, so that it looks only at what is near its path.
    const double substeps = std::min(std::ceil(length(motion) / scene_.settings().environment.unit), 1024.0);
    for (int i = 0; i < substeps; ++i) travel(motion / substeps);
    return center_;
  }

 private:
  void gather(Vec2 around, double reach) {
    gather_barriers(scene_, square_around(around, radius_ + reach), ignore_, barriers_);
    std::erase_if(barriers_, [](const Barrier& barrier) { return barrier.open; });
  }

  // Tries ever wider rings for open ground, then closes in on the wall's face.
  void leave_wall_cell() {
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
  void depenetrate() {
    for (int round = 0; round < 64; ++round) {
      gather(center_, 0);
      const Vec2 push = deepest_push();
      if (push == Vec2{}) return;
      const auto wall = first_hit(push, 1e-3 * radius_, false);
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

  [[nodiscard]] std::optional<CircleHit> first_hit(Vec2 motion, double radius, bool sprites) const {
    std::optional<CircleHit> first;
    for (const Barrier& barrier : barriers_) {
      if (barrier.radius > 0 && !sprites) continue;
      if (barrier.segment.distance_to(center_) <= contact_slop) continue;  // It has no side to keep the body on.
      const double reach = radius + barrier.radius;
      for (const auto& hit : {sweep_to_side(center_, motion, barrier.segment, reach),
                              sweep_to_point(center_, motion, barrier.segment.from, reach),
                              sweep_to_point(center_, motion, barrier.segment.to, reach)}) {
        if (hit && (!first || hit->time < first->time)) first = hit;
      }
    }
    return first;
  }

  void travel(Vec2 wish) {
    gather(center_, length(wish));
    Vec2 motion = wish;
    for (int turn = 0; turn < 8 && dot(motion, wish) > 0; ++turn) {
      const auto hit = first_hit(motion, radius_, true);
      center_ += hit ? motion * hit->time : motion;
      if (!hit) return;
      motion = motion * (1 - hit->time);
      motion -= hit->normal * dot(motion, hit->normal);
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
  return CircleMover{scene, body, ignore}.run(std::isfinite(length(motion)) ? motion : Vec2{});
}

}  // namespace diorama
