#include "query/first_hit.hpp"

#include <numeric>

#include "query/nearby.hpp"
#include "trace/tracers.hpp"

namespace diorama {
namespace {

// Narrows [enter, leave] to the distances at which origin + distance · step lies within `range`.
void clip_to(Extent::Range range, double origin, double step, double& enter, double& leave) {
  if (step == 0) {
    if (origin < range.low || origin > range.high) leave = -1;
    return;
  }
  const double first = (range.low - origin) / step, second = (range.high - origin) / step;
  enter = std::max(enter, std::min(first, second));
  leave = std::min(leave, std::max(first, second));
}

// The sink that keeps the nearest span that a sightline touches.
class FirstHitSink {
 public:
  explicit FirstHitSink(const Sightline& line) : line_(line), scene_(line.from.scene), range_(line.options.range) {}

  [[nodiscard]] const std::optional<SightlineHit>& hit() const { return hit_; }

  [[nodiscard]] bool may_meet(const Extent& extent) const {
    double enter = 0, leave = range_;
    clip_to(extent.x, line_.from.position.x, line_.step.x, enter, leave);
    clip_to(extent.y, line_.from.position.y, line_.step.y, enter, leave);
    return enter <= leave;
  }

  [[nodiscard]] bool hides_beyond(double distance, double /*top*/) const { return distance >= range_; }

  [[nodiscard]] double patches_matter_from(double distance) const {
    double nearest = infinity;
    for (const EndlessFlat flat : {EndlessFlat::floor, EndlessFlat::ceiling}) {
      const double met = distance_to(height_of(flat, line_.from.environment()));
      if (met >= distance) nearest = std::min(nearest, met);
    }
    return nearest;
  }

  void add(const WallSpan& span) {
    const bool billboard = span.surface == Surface::sprite;
    if (!in_range(span.distance) || (line_.options.holes && alpha_of(span.tint) == 0)) return;
    const double distortion = line_.fisheye && !billboard ? length(line_.step) : 1;
    const double height = line_.from.eye + line_.rise * (span.distance * distortion);
    if (!billboard && !(height > span.bottom && height <= span.top)) return;
    if (billboard && !(span.u > -1 && span.u < 1)) return;  // Its very edges are judged in texels, below.
    if (is_ignored(span.slot)) return;

    const Vec2 normal = Vec2{span.run.y, -span.run.x} / length(span.run);
    const RayHit hit{.node = scene_.tree.id(span.slot),
                     .surface = span.surface,
                     .distance = span.distance,
                     .normal = dot(normal, line_.step) > 0 ? -normal : normal,
                     .cell = span.cell,
                     .face = span.face,
                     .uv = {span.u, (span.image_top - height) / span.image_height}};
    offer({hit, height}, span.texture->texels, billboard ? Repeat::none : Repeat::xy);
  }

  void add(const FlatSpan& span) {
    const double distance = distance_to(span.height);
    if (!(distance > span.near && distance <= span.far) || !in_range(distance)) return;
    // A cell that only lights the environment's floor does not make it its own.
    if (span.slot != no_slot && (span.mapping == nullptr || is_ignored(span.slot))) return;
    if (span.replaces) replaced_[static_cast<int>(*span.replaces)] = true;
    if (span.texture == nullptr) return;

    const FlatMapping mapping = span.mapping != nullptr ? *span.mapping : environment_mapping(line_.from);
    const Ray in_repeats{mapping.origin, mapping.to_repeats.turn(line_.step)};
    SightlineHit hit{{.distance = distance, .uv = in_repeats.at(distance)}, span.height};
    if (span.slot != no_slot) hit.node = scene_.tree.id(span.slot);
    if (const auto* grid = hit.node ? scene_.get<Grid>(span.slot) : nullptr) {
      // A hair toward the middle of the span, since its ends lie on the edges of other cells.
      hit.cell = cell_under(*grid, in_repeats.at(std::lerp(distance, std::midpoint(span.near, span.far), 0x1p-30)));
    }
    offer(hit, span.texture->texels, Repeat::xy);
  }

  // Comes after all the nodes, which may have replaced it.
  void add_endless(EndlessFlat flat) {
    if (!replaced_[static_cast<int>(flat)]) add(endless_span(scene_, flat));
  }

 private:
  // Not finite, or not above 0, if the line never gets there.
  [[nodiscard]] double distance_to(double height) const { return (height - line_.from.eye) / line_.rise; }
  [[nodiscard]] bool in_range(double distance) const { return distance <= range_ && distance < infinity; }

  [[nodiscard]] bool is_ignored(Slot slot) const { return is_under(scene_, slot, line_.options.ignore); }

  void offer(SightlineHit hit, const Texels& texels, Repeat repeat) {
    if (repeat == Repeat::xy) hit.uv = {fractional_part(hit.uv.x), fractional_part(hit.uv.y)};
    const auto texel = texel_at(texels, nudged(hit.uv * to_vec(texels.size())), repeat);
    if (!texel || (line_.options.holes && alpha_of(texels.at(texel->x, texel->y)) == 0)) return;
    // Of two at one distance, the later in the tree is in front, and any node is in front of the environment.
    const bool ties = hit_ && hit_->node && hit.distance == range_;
    if (ties && scene_.tree.rank(hit.node.slot) <= scene_.tree.rank(hit_->node.slot)) return;
    hit.texel = *texel;
    hit.point = line_.from.position + line_.step * hit.distance;
    range_ = hit.distance;
    hit_ = hit;
  }

  const Sightline& line_;
  const SceneData& scene_;
  double range_;  // Shrinks with each hit, so that what lies behind is passed over.
  std::optional<SightlineHit> hit_;
  std::array<bool, 2> replaced_{};
};

}  // namespace

std::optional<SightlineHit> first_hit(const Sightline& line) {
  if (!is_finite(line.from.position) || !is_finite(line.step)) return {};
  const SceneData& scene = line.from.scene;
  FirstHitSink sink{line};
  scene.search([&](const Extent& extent) { return sink.may_meet(extent); },
               [&](Slot slot) {
                 if (line.options.holes && !scene.style(slot).shows()) return;
                 with_tracer(line.from, slot, [&](const auto& tracer) { tracer.trace(line.step, sink); });
               });
  sink.add_endless(EndlessFlat::floor);
  sink.add_endless(EndlessFlat::ceiling);
  return sink.hit();
}

}  // namespace diorama
