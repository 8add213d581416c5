#include <diorama/walker.hpp>

#include "query/circle_mover.hpp"
#include "query/slabs.hpp"
#include "query/stamp.hpp"

namespace diorama {
namespace {

constexpr double longest_stride_time = 1.0 / 60;  // Seconds. The top of a jump cannot hide between two.
constexpr double most_strides = 4096;

Storey storey_of(const Scene& scene, const Walker& walker) {
  return Slabs{scene, {walker.position, walker.radius}, NodeFilter::of(walker)}.storey(walker.feet, step_of(walker));
}

CircleMover circle_of(const Scene& scene, const Walker& walker, const Storey& storey) {
  const Stance stance{walker.feet, step_of(walker), walker.height, storey.ceiling.value_or(infinity)};
  return {scene, {walker.position, walker.radius}, NodeFilter::of(walker), stance};
}

double headroom_of(const Storey& storey) { return storey.ceiling.value_or(infinity) - storey.floor; }

/// Gives the storey in which it ends.
Storey go_across(const Scene& scene, Walker& walker, const Storey& storey, Vec2 motion) {
  const Vec2 start = walker.position;
  CircleMover circle = circle_of(scene, walker, storey);
  circle.travel(motion);
  walker.position = circle.center();
  const Storey reached = storey_of(scene, walker);
  // A step and a ceiling may each let it by, and yet leave too little room between them.
  if (headroom_of(reached) >= std::min(walker.height, headroom_of(storey)) - contact_slop) return reached;
  walker.position = start;
  return storey;
}

void go_up_or_down(Walker& walker, const Storey& storey, double seconds) {
  const bool keeps_footing = walker.ground && walker.rise <= 0 && storey.floor >= walker.feet - walker.step;
  walker.feet += (walker.rise - walker.gravity * seconds / 2) * seconds;
  walker.rise -= walker.gravity * seconds;
  if (storey.ceiling && walker.feet > *storey.ceiling - walker.height) {
    walker.feet = *storey.ceiling - walker.height;
    walker.rise = std::min(walker.rise, 0.0);
  }
  if (keeps_footing || walker.feet < storey.floor) walker.feet = storey.floor;
  const bool stands = keeps_footing || (walker.feet == storey.floor && walker.rise <= 0);
  if (stands) walker.rise = 0;
  walker.ground = stands ? std::optional{storey.part} : std::nullopt;
}

}  // namespace

void move(const Scene& scene, Walker& walker, double seconds) {
  const double sum = walker.position.x + walker.position.y + walker.feet + walker.rise + walker.radius + walker.height +
                     walker.step + walker.gravity;
  if (!std::isfinite(sum + seconds) || seconds < 0) return;
  const Vec2 motion = std::isfinite(length(walker.velocity * seconds)) ? walker.velocity * seconds : Vec2{};

  const detail::Footing& footing = walker.footing;
  const bool was_moved = !is_blank(footing.stamp) && walker.feet != footing.feet;
  if (was_moved || is_stale(footing.stamp, scene)) walker.ground.reset();
  const Slabs around{scene, {walker.position, walker.radius}, NodeFilter::of(walker)};
  if (walker.ground) walker.feet = around.ride(*walker.ground, walker.feet);
  const Storey start = around.storey(walker.feet, step_of(walker));
  walker.feet = std::max(walker.feet, start.floor);
  CircleMover circle = circle_of(scene, walker, start);
  circle.step_out();
  walker.position = circle.center();

  // Short enough to take stairs one at a time.
  const double stride = std::max(walker.radius / 2, scene.settings().environment.unit / 64);
  const double strides =
      confine(std::ceil(std::max(length(motion) / stride, seconds / longest_stride_time)), 1, most_strides);
  Storey storey = storey_of(scene, walker);
  for (int i = 0; i < strides; ++i) {
    if (motion != Vec2{}) storey = go_across(scene, walker, storey, motion / strides);
    go_up_or_down(walker, storey, seconds / strides);
  }
  walker.footing = {stamp_of(scene), walker.feet};
}

}  // namespace diorama
