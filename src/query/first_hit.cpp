#include "query/first_hit.hpp"

#include <numeric>

#include "query/node_filter.hpp"
#include "trace/tracers.hpp"

namespace diorama {
namespace {

// The sink that keeps the nearest span that a sightline touches.
class FirstHitSink {
 public:
  explicit FirstHitSink(const Sightline& line)
      : line_(line),
        scene_(line.from.scene),
        bent_rise_(line.fisheye ? line.rise * length(line.step) : line.rise),
        range_(line.options.range) {}

  [[nodiscard]] std::optional<RayHit> hit() const { return first_ ? std::optional{first_->hit} : std::nullopt; }

  [[nodiscard]] bool may_meet(const Extent& extent) const {
    Stretch stretch{0, range_};
    stretch.clip_to(extent.x.low, extent.x.high, line_.from.position.x, line_.step.x);
    stretch.clip_to(extent.y.low, extent.y.high, line_.from.position.y, line_.step.y);
    return stretch.enter <= stretch.leave;
  }

  [[nodiscard]] Slopes slopes() const {
    const double margin = 0x1p-20 * (1 + std::abs(bent_rise_));
    return {bent_rise_ - margin, bent_rise_ + margin};
  }
  [[nodiscard]] bool hides_beyond(double distance, double /*top*/) const { return distance >= range_; }
  void hide_beyond(double /*distance*/) {}  // What hides the rest has shortened the range.

  [[nodiscard]] double patches_matter_from(double distance) const {
    double nearest = infinity;
    for (const EndlessFlat flat : {EndlessFlat::floor, EndlessFlat::ceiling}) {
      const double met = distance_to(height_of(flat, line_.from.environment()), line_.rise);
      if (met >= distance) nearest = std::min(nearest, met);
    }
    return nearest;
  }

  void add(const WallSpan& span) {
    const bool billboard = span.surface == Surface::sprite;
    if (!in_range(span.distance) || (line_.options.holes && alpha_of(span.tint) == 0)) return;
    const double height = line_.from.eye + (billboard ? line_.rise : bent_rise_) * span.distance;
    if (!billboard && !(height > span.bottom && height <= span.top)) return;
    if (billboard && !(span.u > -1 && span.u < 1)) return;  // Its very edges are judged in texels, below.

    const Vec2 normal = Vec2{span.run.y, -span.run.x} / length(span.run);
    const RayHit hit{.node = scene_.tree.id(span.slot),
                     .surface = span.surface,
                     .distance = span.distance,
                     .normal = dot(normal, line_.step) > 0 ? -normal : normal,
                     .cell = span.cell,
                     .face = span.face,
                     .uv = {span.u, (span.image_top - height) / span.image_height},
                     .height = height,
                     .area = span.area,
                     .line = span.line};
    offer({hit}, span.texture->texels, billboard ? Repeat::none : Repeat::xy, first_);
  }

  void add(const FlatSpan& span) {
    const double distance = distance_to(span.height, span.meets_walls ? bent_rise_ : line_.rise);
    if (!(distance > span.near && distance <= span.far) || !in_range(distance)) return;
    // A cell that only lights the environment's floor does not make it its own.
    if (span.replaces && span.mapping == nullptr) return;
    EndlessHit* endless = span.replaces ? &endless_[static_cast<int>(*span.replaces)] : nullptr;
    if (endless != nullptr) endless->is_replaced = true;
    if (span.texture == nullptr) return;

    const FlatMapping mapping = span.mapping != nullptr ? *span.mapping : environment_mapping(line_.from);
    const Ray in_repeats{mapping.origin, mapping.to_repeats.turn(line_.step)};
    RayHit hit{.surface = line_.rise < 0 ? Surface::floor : Surface::ceiling,
               .distance = distance,
               .uv = in_repeats.at(distance_to(span.height, line_.rise)),
               .height = span.height,
               .normal_up = line_.rise < 0 ? 1.0 : -1.0};
    if (span.slot != no_slot) {
      // A hair toward the middle of the span, since its ends lie on the edges of other cells or areas.
      const double within = std::lerp(distance, std::midpoint(span.near, span.far), 0x1p-24);
      const auto found = locate_in(scene_, span.slot, line_.from.position + line_.step * within);
      hit.node = scene_.tree.id(span.slot);
      hit.cell = found ? found->part.cell.value_or(Point{}) : Point{};
      hit.area = found ? found->part.area : std::nullopt;
    }
    offer({hit, span.from_behind}, span.texture->texels, Repeat::xy,
          endless != nullptr && scene_.has_storeys ? endless->patch : first_);
  }

  void add(const SkySpan& span) {
    if (!(span.distance < range_ && bent_rise_ > span.slopes.low && bent_rise_ <= span.slopes.high)) return;
    range_ = span.distance;
    first_.reset();
  }

  void cut(EndlessFlat flat, double near, double far) {
    const double distance = distance_to(height_of(flat, line_.from.environment()), bent_rise_);
    endless_[static_cast<int>(flat)].is_cut |= distance > near && distance <= far;
  }

  // Comes after all the nodes, which may have cut it or replaced it.
  void add_endless(EndlessFlat flat) {
    const EndlessHit& endless = endless_[static_cast<int>(flat)];
    if (endless.is_cut) return;
    if (!endless.is_replaced) add(endless_span(scene_, flat));
    if (endless.patch && in_range(endless.patch->hit.distance)) keep_foremost(*endless.patch, first_);
  }

 private:
  struct Touch {
    RayHit hit{};
    bool from_behind = false;
  };
  struct EndlessHit {
    bool is_cut = false, is_replaced = false;
    std::optional<Touch> patch{};  // It waits here for as long as some node may yet cut it.
  };

  // Not finite, or not above 0, if the line never gets there.
  [[nodiscard]] double distance_to(double height, double rise) const { return (height - line_.from.eye) / rise; }
  [[nodiscard]] bool in_range(double distance) const { return distance <= range_ && distance < infinity; }

  void offer(Touch touch, const Texels& texels, Repeat repeat, std::optional<Touch>& kept) {
    RayHit& hit = touch.hit;
    if (repeat == Repeat::xy) hit.uv = {fractional_part(hit.uv.x), fractional_part(hit.uv.y)};
    const auto texel = texel_at(texels, nudged(hit.uv * to_vec(texels.size())), repeat);
    if (!texel || (line_.options.holes && alpha_of(texels.at(texel->x, texel->y)) == 0)) return;
    hit.texel = *texel;
    hit.point = line_.from.position + line_.step * hit.distance;
    keep_foremost(touch, kept);
  }

  // Of two at one distance, one that shows its face is in front; then any node, before the environment; then the
  // later in the tree.
  void keep_foremost(const Touch& touch, std::optional<Touch>& kept) {
    const auto order = [&](const Touch& one) {
      const NodeId node = one.hit.node;
      return std::tuple{-one.hit.distance, !one.from_behind, bool{node}, scene_.tree.rank(node.slot)};
    };
    if (!kept || order(touch) > order(*kept)) kept = touch;
    if (first_) range_ = first_->hit.distance;
  }

  const Sightline& line_;
  const SceneData& scene_;
  const double bent_rise_;  // For what the fisheye bends.
  double range_;            // Shrinks with each hit, so that what lies behind is passed over.
  std::optional<Touch> first_;
  std::array<EndlessHit, 2> endless_{};
};

}  // namespace

std::optional<RayHit> first_hit(const Sightline& line) {
  if (!is_finite(line.from.position) || !is_finite(line.step)) return {};
  const SceneData& scene = line.from.scene;
  const NodeFilter filter{line.options.ignore, line.options.mask};
  FirstHitSink sink{line};
  scene.query([&](const Extent& extent) { return sink.may_meet(extent); },
              [&](Slot slot) {
                if (line.options.holes && !scene.style(slot).shows()) return;
                with_tracer(line.from, slot, [&](const auto& tracer) {
                  if (filter.counts(scene, slot)) tracer.trace(line.step, sink);
                });
              });
  sink.add_endless(EndlessFlat::floor);
  sink.add_endless(EndlessFlat::ceiling);
  return sink.hit();
}

}  // namespace diorama
