#include "loop/scrollers.hpp"

#include <algorithm>
#include <cmath>

namespace diorama::app {
namespace {

constexpr double negligible = 1e-9;

Vec2 along(Repeat repeat, Size count, Vec2 each) {
  const Vec2 size{count.width * each.x, count.height * each.y};
  return {repeat == Repeat::x || repeat == Repeat::xy ? size.x : 0,
          repeat == Repeat::y || repeat == Repeat::xy ? size.y : 0};
}

/// None for a node that shows nothing.
std::optional<Vec2> period_of(const Scene& scene, NodeId id, const Node& node) {
  if (std::holds_alternative<std::monostate>(node.drawable) && !node.light) return std::nullopt;
  if (const auto* sprite = std::get_if<Sprite>(&node.drawable)) {
    const Inherited inherited = scene.inherited(id);
    const bool is_enlarged = sprite->keep_size && !inherited.parallax && !inherited.screen;
    return along(sprite->repeat, sprite->image.at(0).image.size(), Vec2{1, 1} * (is_enlarged ? inherited.depth : 1));
  }
  if (const auto* layer = std::get_if<TileLayer>(&node.drawable)) {
    if (layer->extent().empty()) return std::nullopt;
    return along(layer->repeat(), {layer->period().width, layer->period().height}, layer->lattice().cell);
  }
  const auto* ground = std::get_if<Ground>(&node.drawable);
  return ground != nullptr && !ground->width ? Vec2{1.0 * ground->image.at(0).image.size().width, 0} : Vec2{};
}

/// Keeps a value for each ancestor of the node that a walk has reached.
class Ancestry {
 public:
  [[nodiscard]] Vec2 of_parent(int level) const { return level > 0 ? values_[level - 1] : Vec2{}; }
  void set(int level, Vec2 value) {
    values_.resize(level);
    values_.push_back(value);
  }

 private:
  std::vector<Vec2> values_;
};

}  // namespace

bool Scroller::can_shift(Vec2 shift) const {
  const double least = negligible * length(shift);
  return (period.x > 0 || std::abs(shift.x) <= least) && (period.y > 0 || std::abs(shift.y) <= least);
}

Vec2 Scroller::whole_periods(Vec2 shift) const {
  const auto nearest = [](double distance, double step) { return step > 0 ? std::round(distance / step) * step : 0; };
  return {nearest(shift.x, period.x), nearest(shift.y, period.y)};
}

double Scroller::pixels_in(Vec2 shift) const {
  const Vec2 pixels = to_picture.turn(shift);
  return std::max(std::abs(pixels.x), std::abs(pixels.y));
}

std::vector<Scroller> find_scrollers(const Scene& scene, const SideCamera& camera, Size picture, Vec2 way) {
  constexpr double stride = 1 << 16;  // Long, so that little is lost to rounding.
  SideCamera here = camera;
  here.snap = false;
  here.resolution.reset();
  SideCamera there = here;
  there.position += way * stride;

  std::vector<Scroller> scrollers;
  Ancestry drifts;
  scene.walk([&](NodeId id, const Affine& world, int level) {
    const Node node = scene.node(id);
    const Vec2 own_drift = scene.world(scene.parent(id)).turn(node.animation.velocity * node.animation.speed);
    const Vec2 drift = drifts.of_parent(level) + own_drift;
    drifts.set(level, drift);
    const std::optional<Vec2> period = scene.inherited(id).visible ? period_of(scene, id, node) : std::nullopt;
    if (!period) return;
    if (const auto* ground =
            std::get_if<Ground>(&node.drawable)) {  // It has its node's place, but not its turn or scale.
      const double nearest = camera.zoom / std::max(ground->near - camera.dolly, 0.1);
      scrollers.push_back({id, *period, -way, drift, {}, {nearest, 0, 0, nearest}});
      return;
    }
    const auto before = scene.model_view(id, here, picture), after = scene.model_view(id, there, picture);
    const auto from_picture = before ? before->inverse() : std::nullopt;
    if (!from_picture || !after) return;
    scrollers.push_back({.node = id,
                         .period = *period,
                         .per_travel = from_picture->turn(after->origin() - before->origin()) / stride,
                         .per_second = world.inverse().value_or(Affine{}).turn(drift),
                         .to_world = world,
                         .to_picture = *before});
  });
  return scrollers;
}

void add_drifts(Scene& scene, const std::vector<Drift>& drifts) {
  auto next = drifts.begin();
  Ancestry gained;
  scene.walk([&](NodeId id, const Affine& /*world*/, int level) {
    const Vec2 inherited = gained.of_parent(level);
    const Vec2 wanted = next != drifts.end() && next->node == id ? (next++)->velocity : inherited;
    gained.set(level, wanted);
    if (wanted == inherited) return;
    Animation animation = scene.node(id).animation;
    animation.velocity +=
        scene.world(scene.parent(id)).inverse().value_or(Affine{}).turn(wanted - inherited) / animation.speed;
    scene.set_animation(id, std::move(animation));
  });
}

}  // namespace diorama::app
