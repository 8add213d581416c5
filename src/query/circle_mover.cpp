#include "query/circle_mover.hpp"

#include <algorithm>

#include "trace/locator.hpp"

namespace diorama {

std::optional<CircleMover::Hit> CircleMover::sweep_to_point(Vec2 center, Vec2 motion, Vec2 point, double reach) {
  const double distance = length(motion);
  const Vec2 way = motion / distance;
  const double ahead = dot(point - center, way), aside = std::abs(cross(way, point - center));
  if (ahead <= 1e-9 * reach || aside >= reach - contact_slop) return {};
  const double free = std::max(ahead - std::sqrt(reach * reach - aside * aside), 0.0);
  if (free > distance) return {};
  const Vec2 away = center + way * free - point;
  return Hit{free / distance, away / length(away)};
}

std::optional<CircleMover::Hit> CircleMover::sweep_to_side(Vec2 center, Vec2 motion, const Segment& segment,
                                                           double reach) {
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
  return Hit{time, normal};
}

void CircleMover::gather(double reach) {
  gather_barriers(scene_, square_around(center_, radius_ + reach), filter_, stance_ ? Ledges::with : Ledges::without,
                  nearby_);
  barriers_.clear();
  for (const Barrier& barrier : nearby_) {
    if (is_stopped_by(barrier)) barriers_.push_back(barrier);
  }
}

bool CircleMover::is_stopped_by(const Barrier& barrier) const {
  if (barrier.kind == Barrier::Kind::open_door) return false;
  if (!stance_) {
    const double base = scene_.inherited(barrier.part.node).base;
    return base <= 0 || base < upstairs();
  }
  const Stance& stance = *stance_;
  if (barrier.top <= stance.feet + contact_slop || barrier.bottom >= stance.feet + stance.height - contact_slop)
    return false;
  const auto is_step = [&](const Barrier& one) {
    return one.kind != Barrier::Kind::fence && one.top <= stance.feet + stance.step + contact_slop;
  };
  if (!is_step(barrier)) return true;

  // A step is a wall if there is no room to stand on it, as on the sill of a low window. A floor laid over it, which
  // the walker can climb in the same step, is not in the way.
  const double head = barrier.top + stance.height - contact_slop;
  const auto hangs_over = [&](const Barrier& other) {
    const Segment &a = barrier.segment, &b = other.segment;
    return other.bottom > barrier.bottom && other.bottom >= barrier.top && other.bottom < head && a.from == b.from &&
           a.to == b.to && !is_step(other);
  };
  return stance.ceiling < head || std::ranges::any_of(nearby_, hangs_over);
}

/// The lowest base of a node that is overhead.
double CircleMover::upstairs() const {
  return std::max(lowest_floor(SceneData::of(scene_), center_), 0.0) + scene_.settings().environment.unit;
}

bool CircleMover::in_wall(Vec2 point) const {
  if (!stance_) return is_in_wall(scene_, point, filter_, -infinity, upstairs());
  return is_in_wall(scene_, point, filter_, stance_->feet + stance_->step + contact_slop,
                    stance_->feet + stance_->height - contact_slop);
}

// Tries ever wider rings for open ground, then closes in on the wall's face.
void CircleMover::leave_wall_cell() {
  constexpr std::array<double, 8> angles{0, 90, 180, 270, 45, 135, 225, 315};
  double reach = radius_ / 16;
  for (int ring = 0; ring < 512; ++ring) {
    for (const double angle : angles) {
      Vec2 outside = center_ + direction(angle) * reach;
      if (in_wall(outside)) continue;
      for (int i = 0; i < 24; ++i) {
        const Vec2 middle = (center_ + outside) / 2;
        (in_wall(middle) ? center_ : outside) = middle;
      }
      const Vec2 clear = outside + direction(angle) * (radius_ / 64);
      center_ = in_wall(clear) ? outside : clear;
      return;
    }
    reach *= 1.125;
  }
}

// A body wider than the room it is in stays there, touching what it must, rather than pop through a wall.
void CircleMover::step_out() {
  if (in_wall(center_)) leave_wall_cell();
  for (int round = 0; round < 64; ++round) {
    gather(0);
    const Vec2 push = deepest_push();
    if (push == Vec2{}) return;
    const auto wall = first_hit(push, 1e-3 * radius_, false);
    center_ += wall ? push * wall->time : push;
  }
}

Vec2 CircleMover::deepest_push() const {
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
Vec2 CircleMover::open_side(const Segment& segment) const {
  const Vec2 side = direction(heading(segment.run()) - 90);
  return in_wall(center_ + side * (radius_ / 64)) ? -side : side;
}

std::optional<CircleMover::Hit> CircleMover::first_hit(Vec2 motion, double radius, bool sprites) const {
  std::optional<Hit> first;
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

void CircleMover::travel(Vec2 wish) {
  gather(length(wish));
  Vec2 motion = wish;
  for (int turn = 0; turn < 8 && dot(motion, wish) > 0; ++turn) {
    const auto hit = first_hit(motion, radius_, true);
    center_ += hit ? motion * hit->time : motion;
    if (!hit) return;
    motion = motion * (1 - hit->time);
    motion -= hit->normal * dot(motion, hit->normal);
  }
}

Vec2 slide(const Scene& scene, Circle body, Vec2 motion, NodeId ignore, std::uint32_t mask) {
  if (!std::isfinite(body.center.x + body.center.y + body.radius)) return body.center;
  CircleMover mover{scene, body, {ignore, mask}};
  mover.step_out();
  if (!std::isfinite(length(motion))) return mover.center();
  const double substeps = std::min(std::ceil(length(motion) / scene.settings().environment.unit), 1024.0);
  for (int i = 0; i < substeps; ++i) mover.travel(motion / substeps);
  return mover.center();
}

}  // namespace diorama
