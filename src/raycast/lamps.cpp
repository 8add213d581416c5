#include "raycast/lamps.hpp"

#include <utility>

#include "scene/light_limits.hpp"

namespace diorama {
namespace {

/// A world offset as the eye sees it: to the right, and forward.
Vec2 turned_to(const Lens& lens, Vec2 offset) { return {dot(offset, lens.right), dot(offset, lens.forward)}; }

Vec3Of<float> place_seen_by(const Lens& lens, Vec2 point, double height) {
  const Vec2 seen = lens.relative(point);
  return {narrowed(seen.x), narrowed(seen.y), narrowed(height - lens.eye)};
}

bool may_show(const FirstPersonView& view, Vec2 position, double radius) {
  const Vec2 seen = view.lens.relative(position);
  const std::optional<Fog>& fog = view.scene.settings.environment.fog;
  if (fog && fog->color.a == 255 && seen.y - radius > std::max(fog->start, fog->end)) return false;
  return reaches_columns(view.lens, seen, radius, 0, view.lens.picture.width);
}

/// None if the segment is edge-on. Two that share an end get exactly opposite normals there, so no light gets between.
std::optional<Wedge<float>> wedge_behind(const Lens& lens, const Segment& segment) {
  Vec2 from = turned_to(lens, segment.from), to = turned_to(lens, segment.to);
  if (cross(from, to) < 0) std::swap(from, to);
  const double distance = cross(from, to) / length(to - from);
  if (!(distance > 1e-12 && distance < 1e15)) return {};
  const auto normal_of = [](Vec2 way) {
    const Vec2 unit = way / length(way);
    return Normal<float>{narrowed(unit.y), narrowed(-unit.x)};
  };
  return Wedge<float>{normal_of(to - from), narrowed(distance), normal_of(-to), normal_of(from)};
}

/// A surface lies in the very plane that casts its shadow. To move that plane away from the eye, by more than floats
/// are off at distances up to `reach`, leaves the surface in shadow only if the eye and the light are on opposite
/// sides.
double bias(const FirstPersonView& view, double reach) {
  return 0x1p-20 * reach + 0x1p-17 * view.viewpoint.environment().unit;
}

}  // namespace

bool reaches_columns(const Lens& lens, Vec2 seen, double radius, int first, int end) {
  const double left = lens.lean(first), right = lens.lean(end);
  return seen.y > -radius && left * seen.y - seen.x < radius * length({1, left}) &&
         seen.x - right * seen.y < radius * length({1, right});
}

void Lamps::reset(const FirstPersonView& view) {
  lamps_.clear();
  find_shines(view.scene, shines_);
  if (view.scene.lights.empty()) return;

  // Room for what most lights have round them, so that nothing grows as they move.
  const std::size_t lights = std::min<std::size_t>(view.scene.lights.size(), 256);
  const auto empty = [](auto& list, std::size_t room) { list.clear(), list.reserve(room); };
  const std::size_t most_lamps = std::min(view.scene.lights.size(), most_lights_in_view);
  empty(lamps_, most_lamps);
  empty(counts_, most_lamps);
  empty(headrooms_, most_lamps);
  empty(shadows_, 256 + 16 * lights);
  empty(slabs_, 256 + 32 * lights);
  empty(edges_, 4096 + 256 * lights);
  occluders_.reset(view.scene, view.lens.eye);
  for (const Shine& shine : shines_) add(view, shine);

  // Only now have the lists stopped moving.
  std::span<const Shadows> shadows = shadows_;
  std::span<const Slab> slabs = slabs_;
  for (std::size_t i = 0; i < lamps_.size(); ++i) {
    lamps_[i].shadows = std::exchange(shadows, shadows.subspan(counts_[i].shadows)).first(counts_[i].shadows);
    lamps_[i].slabs = std::exchange(slabs, slabs.subspan(counts_[i].slabs)).first(counts_[i].slabs);
    lamps_[i].edges = edges_.data();
  }
}

void Lamps::add(const FirstPersonView& view, const Shine& shine) {
  const SceneData& scene = view.scene;
  const Style& style = scene.style(shine.slot);
  const Vec2 position = scene.worlds[shine.slot].origin();
  if (style.screen || !may_show(view, position, shine.radius) || !occluders_.find(shine.slot, shine.radius)) return;
  check_lights_in_view(lamps_.size() + 1);
  lamps_.push_back({.position = place_seen_by(view.lens, position, style.base + scene.elevation(shine.slot)),
                    .per_square_radius = narrowed(1 / (shine.radius * shine.radius)),
                    .color = shine.scaled_color(full_light),
                    .origin = place_seen_by(view.lens, occluders_.origin, occluders_.origin_height)});
  headrooms_.emplace_back();
  counts_.push_back({add_shadows(view), add_slabs(view)});
}

std::size_t Lamps::add_shadows(const FirstPersonView& view) {
  const Vec2 eye = -view.lens.relative(occluders_.origin);
  const std::size_t before = shadows_.size();
  std::size_t count = 0;
  // The nearest are the likeliest to hide all of something, which spares the kernel the rest.
  std::ranges::sort(occluders_.panels, {}, &Occluders::Panel::distance);
  for (const Occluders::Panel& panel : occluders_.panels) {
    const std::optional<Wedge<float>> wedge = wedge_behind(view.lens, panel.segment);
    if (!wedge) continue;
    const std::size_t lane = count++ % most_lanes;
    Shadows& shadows = lane == 0 ? shadows_.emplace_back() : shadows_.back();
    const auto set = [lane](Normal<Shadows::Lanes>& normals, Normal<float> normal) {
      normals.x[lane] = normal.x;
      normals.y[lane] = normal.y;
    };
    set(shadows.wedge.away, wedge->away);
    set(shadows.wedge.left, wedge->left);
    set(shadows.wedge.right, wedge->right);
    const double shift = bias(view, length(eye) + panel.distance + length(panel.segment.run()));
    const bool eye_is_behind = dot(eye, {wedge->away.x, wedge->away.y}) > wedge->distance;
    shadows.wedge.distance[lane] = narrowed(wedge->distance + (eye_is_behind ? -shift : shift));
    shadows.bottom[lane] = narrowed((panel.bottom - occluders_.origin_height) / wedge->distance);
    shadows.top[lane] = narrowed((panel.top - occluders_.origin_height) / wedge->distance);

    Headroom& room = headrooms_.back();
    room = room.short_of(shadows.bottom[lane] * wedge->distance).short_of(shadows.top[lane] * wedge->distance);
    // The fade of an edge that is nearly level with the lamp comes back past its height, and then past any.
    if (shadows.bottom[lane] > 0 && shadows.bottom[lane] < level_penumbra) room.top = Headroom{}.bottom;
    if (shadows.top[lane] <= 0 && shadows.top[lane] > -level_penumbra) room.bottom = Headroom{}.top;
  }
  return shadows_.size() - before;
}

std::size_t Lamps::add_slabs(const FirstPersonView& view) {
  const double eye = view.lens.eye - occluders_.origin_height;
  const std::size_t before = slabs_.size();
  std::ranges::sort(occluders_.layers, {}, &Occluders::Layer::height);
  for (const Occluders::Layer& layer : occluders_.layers) {
    const double rise = layer.height - occluders_.origin_height, shift = bias(view, std::abs(eye) + std::abs(rise));
    const float height = narrowed(rise + (eye > rise ? -shift : shift));
    if (slabs_.size() == before || slabs_.back().height != height) slabs_.push_back({height, 0, edges_.size()});
    if (!layer.behind) {
      slabs_.back().count += static_cast<float>(layer.change);
    } else if (const auto wedge = wedge_behind(view.lens, *layer.behind)) {
      edges_.push_back({*wedge, static_cast<float>(layer.change)});
      headrooms_.back() = headrooms_.back().short_of(height);
    }
    slabs_.back().end_edge = edges_.size();
  }
  return slabs_.size() - before;
}

}  // namespace diorama
