#include <algorithm>
#include <cstdint>
#include <diorama/follow.hpp>

#include "core/numbers.hpp"

namespace diorama {
namespace {

// 2 to the power of -`halvings`, from square roots alone: std::exp2 differs between machines.
double halved(double halvings) {
  if (halvings >= 64) return 0;
  const double whole = std::floor(halvings);
  double result = std::ldexp(1.0, -static_cast<int>(whole));
  double root = 0.5;
  for (double rest = halvings - whole; rest > 0 && root < 1 - 0x1p-52;) {
    root = std::sqrt(root);
    rest *= 2;
    if (rest < 1) continue;
    result *= root;
    rest -= 1;
  }
  return result;
}

// The share of a gap that is still open after `seconds`.
double gap_left(double seconds, double half_life) {
  if (!(half_life > 0)) return 0;
  return seconds > 0 ? halved(seconds / half_life) : 1;
}

Vec2 visible_size(SideCamera camera, Size frame) {
  camera.position = {};
  const Rect view = visible_rect(camera, frame).value_or(Rect{});
  return {view.width, view.height};
}

double confined_center(double center, double seen, double start, double room) {
  if (seen >= room) return start + room / 2;
  return confine(center, start + seen / 2, start + room - seen / 2);
}

double beyond(double offset, double zone) { return offset - confine(offset, -zone / 2, zone / 2); }

SideCamera approach(SideCamera camera, SideCamera goal, Size frame, double left, const std::optional<Rect>& limits) {
  if (limits) goal = confine(goal, frame, *limits);
  camera.snap_offset = {};
  camera.position = goal.position + (camera.position - goal.position) * left;
  camera.zoom = goal.zoom + (camera.zoom - goal.zoom) * left;
  return limits ? confine(camera, frame, *limits) : camera;
}

// Snapping rounds the camera and its target apart, so a steady gap between them would show as two gaps by turns. This
// rounds the gap instead, along one axis, and lets the camera take up the difference.
void snap_to_target(SideCamera& camera, const SideCamera& before, Vec2 target, double Vec2::*axis) {
  const double scale = camera.zoom / (1 - camera.dolly), moved = camera.position.*axis - before.position.*axis;
  if (!(scale > 0 && scale < infinity)) return;
  const auto pixels = [&](double distance) { return std::floor(distance * scale + 0.5); };

  // More than half a pixel, so that a gap of just that does not waver.
  constexpr double play = 0.75;
  const double gap = target.*axis - camera.position.*axis;
  double& lead = camera.follow_lead.pixels.*axis;
  if (!(std::abs(gap * scale - lead) <= play)) lead = pixels(gap);

  // The scenery never steps against the camera's motion, nor while that stands still.
  const double was = pixels(before.position.*axis + before.snap_offset.*axis), wanted = pixels(target.*axis) - lead;
  const double shown = (wanted - was) * moved > 0 ? wanted : was;
  camera.snap_offset.*axis = shown / scale - camera.position.*axis;
}

// From -1 to 1, and unrelated from one `beat` or `axis` to the next.
double jolt(double beat, std::uint64_t axis) {
  auto bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(std::fmod(beat, 0x1p40))) * 3 + axis + 1;
  for (const std::uint64_t mixer : {0x9e3779b97f4a7c15ULL, 0xbf58476d1ce4e5b9ULL, 0x94d049bb133111ebULL}) {
    bits *= mixer;
    bits ^= bits >> 31;
  }
  return static_cast<double>(bits >> 11) * 0x1p-52 - 1;
}

double tremor(double beats, std::uint64_t axis) {
  const double beat = std::floor(beats), part = beats - beat;
  const double from = jolt(beat, axis);
  return from + (jolt(beat + 1, axis) - from) * part * part * (3 - 2 * part);
}

}  // namespace

SideCamera confine(SideCamera camera, Size frame, const Rect& limits) {
  const Vec2 seen = visible_size(camera, frame);
  const auto confined = [&](Vec2 center) {
    return Vec2{confined_center(center.x, seen.x, limits.x, limits.width),
                confined_center(center.y, seen.y, limits.y, limits.height)};
  };
  const Vec2 shown = confined(camera.position + camera.snap_offset);
  camera.position = confined(camera.position);
  camera.snap_offset = shown - camera.position;
  return camera;
}

SideCamera follow(SideCamera camera, Size frame, Vec2 target, double seconds, const FollowOptions& options) {
  const Vec2 offset = target - camera.position;
  SideCamera goal = camera;
  goal.position += {beyond(offset.x, options.dead_zone.x), beyond(offset.y, options.dead_zone.y)};
  SideCamera moved = approach(camera, goal, frame, gap_left(seconds, options.half_life), options.limits);
  if (!camera.snap) return moved;
  for (const auto axis : {&Vec2::x, &Vec2::y}) snap_to_target(moved, camera, target, axis);
  return options.limits ? confine(moved, frame, *options.limits) : moved;
}

SideCamera frame_targets(SideCamera camera, Size frame, std::span<const Vec2> targets, double seconds,
                         const FramingOptions& options) {
  if (targets.empty()) return camera;
  const Affine to_screen_axes = Affine::from({}, -camera.angle);
  Vec2 low = to_screen_axes * targets.front(), high = low;
  for (const Vec2 target : targets) {
    const Vec2 p = to_screen_axes * target;
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  const Vec2 wanted = high - low + options.margin * 2;

  SideCamera goal = camera;
  goal.zoom = 1;
  const Vec2 turned = visible_size(goal, frame);
  goal.angle = 0;
  const Vec2 upright = visible_size(goal, frame);
  if (upright == Vec2{}) return camera;

  double zoom = std::max(std::min(upright.x / wanted.x, upright.y / wanted.y), options.min_zoom);
  if (options.limits) zoom = std::max({zoom, turned.x / options.limits->width, turned.y / options.limits->height});
  goal.zoom = std::min(zoom, options.max_zoom);
  goal.angle = camera.angle;
  goal.position = Affine::from({}, camera.angle) * ((low + high) / 2);
  return approach(camera, goal, frame, gap_left(seconds, options.half_life), options.limits);
}

SideCamera shake(SideCamera camera, double strength, double time, const ShakeOptions& options) {
  const double beats = time * options.frequency;
  if (!std::isfinite(beats)) return camera;
  camera.position += Vec2{tremor(beats, 0), tremor(beats, 1)} * strength;
  camera.angle += tremor(beats, 2) * options.roll;
  return camera;
}

}  // namespace diorama
