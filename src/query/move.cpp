#include <algorithm>
#include <array>
#include <diorama/collision.hpp>

#include "core/numbers.hpp"
#include "query/solids.hpp"
#include "query/stamp.hpp"

namespace diorama {
namespace {

constexpr double least_size = 1e-3;    // A box must be thicker than the slop to meet anything.
constexpr double substep_length = 64;  // A long move goes in substeps, so that it looks only at what is near its path.
constexpr int most_substeps = 1024, most_turns = 32;
constexpr double deepest_penetration = 1024;

bool is_ceiling(Vec2 normal) { return normal.y >= std::abs(normal.x); }

Vec2 along_surface(Vec2 v, Vec2 normal) { return v - normal * std::min(dot(v, normal), 0.0); }

// Pushing against a slope that is too steep must not climb it.
Vec2 along_wall(Vec2 v, Vec2 normal) {
  if (normal.y < 0 && v.x * normal.x < 0 && dot(v, normal) < 0) v.x = std::min(v.y, 0.0) * -normal.y / normal.x;
  return along_surface(v, normal);
}

class BoxMover {
 public:
  BoxMover(const Scene& scene, Body& body)
      : scene_(scene),
        body_(body),
        solids_(scene, NodeFilter::of(body), !body.drop_through),
        steepest_(direction(body.max_slope > 0 ? std::min(body.max_slope, 85.0) : 0)),
        step_(body.step > 0 ? std::min(body.step, substep_length * 4) : 0) {}

  void run(double seconds) {
    if (is_stale(body_.contacts.stamp, scene_)) body_.contacts = {};
    ride_ground();
    depenetrate();
    body_.contacts = {.ground = body_.contacts.ground, .stamp = stamp_of(scene_)};
    const double distance = length(body_.velocity) * seconds;
    const double substeps = std::max(std::ceil(distance / substep_length), 1.0);
    for (int i = 0; i < substeps && i < most_substeps; ++i) travel(body_.velocity * (seconds / substeps));
    if (body_.contacts.ground) body_.contacts.ground_world = scene_.world(body_.contacts.ground);
  }

 private:
  [[nodiscard]] bool is_ground(Vec2 normal) const { return -normal.y >= steepest_.x - 1e-9; }
  [[nodiscard]] double greatest_rise(double run) const { return std::abs(run) * steepest_.y / steepest_.x + step_; }

  std::optional<Impact> advance(Rect& box, Vec2 motion, NodeId except = {}) const {
    const auto impact = solids_.sweep(box, motion, except);
    box = shifted(box, impact ? motion * impact->time : motion);
    return impact;
  }

  // Goes along with the ground, if that has moved since the last time.
  void ride_ground() {
    const Contacts& was = body_.contacts;
    if (!scene_.contains(was.ground)) return;
    const Affine now = scene_.world(was.ground);
    const auto to_ground = was.ground_world.inverse();
    if (now == was.ground_world || !to_ground) return;
    const Vec2 motion = now * (*to_ground * body_.feet()) - body_.feet();
    if (!(length(motion) <= deepest_penetration)) return;
    // The game may have put the body somewhere else. A corner of the box, and not its middle, rests on a slope.
    const Rect near_feet = grown(shifted(body_.box, motion), body_.box.width / 2 + 1);
    solids_.gather(united(grown(body_.box, 1), near_feet));
    if (!solids_.touch(near_feet, was.ground)) return;
    advance(body_.box, {0, motion.y}, was.ground);
    advance(body_.box, {motion.x, 0}, was.ground);
  }

  void depenetrate() {
    solids_.gather(grown(body_.box, 1));
    if (!solids_.overlap(body_.box)) return;
    constexpr std::array<Vec2, 8> ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (int reach = 16; reach <= deepest_penetration; reach *= 4) {
      std::optional<Vec2> shortest;
      for (const Vec2 way : ways) {
        solids_.gather(grown(united(body_.box, shifted(body_.box, way * reach)), 1));
        const auto share = solids_.escape_time(body_.box, way * reach);
        if (!share) continue;
        const Vec2 out = way * (reach * *share);
        if (!shortest || length(out) < length(*shortest) - contact_slop) shortest = out;
      }
      if (!shortest) continue;
      body_.box = shifted(body_.box, *shortest);
      return;
    }
  }

  void travel(Vec2 motion) {
    solids_.gather(grown(body_.box, length(motion) + 2 * greatest_rise(length(motion)) + 1));
    const Rect start = body_.box;
    walking_ = body_.contacts.ground && body_.velocity.y >= 0;
    std::optional<Impact> last;
    bool wedged = false;
    for (int turn = 0; turn < most_turns; ++turn) {
      const auto impact = advance(body_.box, motion);
      if (!impact) break;
      wedged = last && is_wedge(*last, *impact) && motion.y > 0;
      last = impact;
      if (wedged) break;
      motion = deflect(motion * (1 - impact->time), *impact);
    }
    if (wedged && last) {
      body_.velocity = {};
      stand_on({.normal = {0, -1}, .node = last->node});
    } else {
      snap_to_ground(body_.box.x - start.x);
    }
  }

  // Two walls that narrow downward hold a body up, though neither could alone.
  [[nodiscard]] bool is_wedge(const Impact& a, const Impact& b) const {
    if (is_ground(a.normal) || is_ground(b.normal) || a.normal.y > 0 || b.normal.y > 0) return false;
    return a.normal.x * b.normal.x < 0 && a.normal.y + b.normal.y < 0 && b.time < contact_slop;
  }

  // What is left of a motion after an impact.
  Vec2 deflect(Vec2 rest, const Impact& impact) {
    const Vec2 normal = impact.normal;
    if (is_ground(normal)) {
      body_.velocity.y = std::min(body_.velocity.y, 0.0);
      walking_ = body_.velocity.y == 0;
      return {rest.x, -rest.x * normal.x / normal.y};  // As fast across as on the level.
    }
    if (!is_ceiling(normal) && walking_ && climb(rest.x)) return {rest.x, 0};
    if (is_ceiling(normal)) {
      body_.contacts.ceiling = impact.node;
    } else {
      (normal.x > 0 ? body_.contacts.left : body_.contacts.right) = impact.node;
    }
    body_.velocity = along_wall(body_.velocity, normal);
    return along_wall(rest, normal);
  }

  // Lifts the body to the top of a low ledge just ahead, if there is one with room above it.
  bool climb(double run) {
    if (step_ == 0 || run == 0) return false;
    Rect box = body_.box;
    advance(box, {0, -step_});
    if (advance(box, {std::copysign(least_size, run), 0})) return false;
    const auto ledge = advance(box, {0, body_.box.y - box.y});
    if (!ledge || !is_ground(ledge->normal) || body_.box.y - box.y < contact_slop) return false;
    body_.box.y = box.y;
    return true;
  }

  // Finds the ground under the body. One that was walking follows it down slopes and steps.
  void snap_to_ground(double run) {
    Rect box = body_.box;
    const auto below = advance(box, {0, (walking_ ? greatest_rise(run) : 0) + 4 * contact_slop});
    if (body_.velocity.y < 0 || !below || !is_ground(below->normal)) {
      stand_on({});
      return;
    }
    body_.box = box;
    body_.velocity.y = 0;
    stand_on(*below);
  }

  void stand_on(const Impact& ground) {
    body_.contacts.ground = ground.node;
    body_.contacts.ground_normal = ground.normal;
  }

  const Scene& scene_;
  Body& body_;
  Solids solids_;
  Vec2 steepest_;  // The direction of the steepest ground.
  double step_;
  bool walking_ = false;
};

}  // namespace

void move(const Scene& scene, Body& body, double seconds) {
  Rect& box = body.box;
  if (!is_finite(Vec2{box.right(), box.bottom()}) || !std::isfinite(length(body.velocity) * seconds)) return;
  box.width = std::max(box.width, least_size);
  box.height = std::max(box.height, least_size);
  BoxMover{scene, body}.run(std::max(seconds, 0.0));
}

}  // namespace diorama
