#include "player/steering.hpp"

#include <algorithm>
#include <cmath>

namespace diorama::app {
namespace {

constexpr double hurry = 2.2;

constexpr double pan_speed = 0.8;   // Frame heights a second.
constexpr double zoom_speed = 1.4;  // Doublings a second.
constexpr double zoom_notch = 0.25;
constexpr double least_zoom = 1.0 / 256, most_zoom = 256;
constexpr double dolly_speed = 0.5;  // Depths a second.
constexpr double dolly_notch = 0.04;

constexpr double walk_speed = 3;       // Cells a second.
constexpr double jump_height = 0.6;    // Of the walker's own.
constexpr double turn_speed = 130;     // Degrees a second.
constexpr double look_degrees = 0.12;  // For each unit that the mouse moves.
constexpr double steepest_pitch = 35;

Vec2 no_longer_than_1(Vec2 v) { return length(v) > 1 ? v / length(v) : v; }

double haste(const Input& input) { return input.held(Key::shift, Key::pad_b) ? hurry : 1; }
double pace(const Input& input) { return input.seconds * haste(input); }

double pad_and_arrows_down(const Input& input) {
  return input.axis(Key::w, Key::s) + input.axis(Key::up, Key::down) + input.axis(Key::pad_up, Key::pad_down);
}

double pad_and_arrows_right(const Input& input) {
  return input.axis(Key::left, Key::right) + input.axis(Key::pad_left, Key::pad_right);
}

/// The world's offset that lies under an offset on the screen: on the playfield, until the camera is about to pass it.
Vec2 on_playfield(SideCamera camera, Size frame, Vec2 offset) {
  camera.dolly = std::min(camera.dolly, 0.9);
  camera.snap = false;
  return unproject(camera, frame, offset).value_or(Vec2{}) - unproject(camera, frame, {}).value_or(Vec2{});
}

/// What lies at `pivot`, an offset from the middle of the frame, stays there.
void zoom_about(SideCamera& camera, Size frame, Vec2 pivot, double doublings) {
  if (doublings == 0) return;
  const Vec2 before = on_playfield(camera, frame, pivot);
  camera.zoom = std::clamp(camera.zoom * std::exp2(doublings), least_zoom, most_zoom);
  camera.position += before - on_playfield(camera, frame, pivot);
}

}  // namespace

void steer(SideCamera& camera, const Input& input, Size frame) {
  const Vec2 keys{input.axis(Key::a, Key::d) + pad_and_arrows_right(input), pad_and_arrows_down(input)};
  Vec2 pan = no_longer_than_1(keys + input.left_stick) * (pan_speed * frame.height * pace(input));
  const bool drag_dollies = input.held(Key::mouse_right) || input.released(Key::mouse_right);
  if (!drag_dollies) pan -= input.mouse_drag;
  if (pan != Vec2{}) camera.position += on_playfield(camera, frame, pan);

  const bool wheel_dollies = input.held(Key::shift, Key::control);
  const Vec2 middle{frame.width / 2.0, frame.height / 2.0};
  zoom_about(camera, frame, input.mouse - middle, wheel_dollies ? 0 : input.wheel * zoom_notch);
  zoom_about(camera, frame, {}, (input.axis(Key::minus, Key::equals) - input.right_stick.y) * zoom_speed * pace(input));

  const double dolly = input.axis(Key::q, Key::e) + input.axis(Key::pad_left_trigger, Key::pad_right_trigger);
  camera.dolly += dolly * dolly_speed * pace(input) + (wheel_dollies ? input.wheel * dolly_notch : 0);
  if (drag_dollies) camera.dolly -= input.mouse_drag.y / frame.height;
}

Vec2 steer(FirstPersonCamera& camera, const Input& input, Vec2 look, double unit) {
  const Vec2 turning{std::clamp(pad_and_arrows_right(input) + input.right_stick.x, -1.0, 1.0), input.right_stick.y / 2};
  const Vec2 turn = turning * (turn_speed * input.seconds) + look * look_degrees;
  // Stepping along the middle of the turn makes a curve the same at any frame rate.
  const Vec2 forward = direction(camera.angle + turn.x / 2), right{-forward.y, forward.x};
  if (turn.x != 0) camera.angle = std::remainder(camera.angle + turn.x, 360);
  if (turn.y != 0) camera.pitch = std::clamp(camera.pitch - turn.y, -steepest_pitch, steepest_pitch);

  const Vec2 wish = no_longer_than_1(Vec2{input.axis(Key::a, Key::d), pad_and_arrows_down(input)} + input.left_stick);
  return (right * wish.x - forward * wish.y) * (walk_speed * unit * haste(input));
}

double jump_speed(const Walker& walker) { return std::sqrt(2 * walker.gravity * jump_height * walker.height); }

void apply_camera_change(SideCamera& camera, const SideCamera& before, const SideCamera& after) {
  camera.position += after.position - before.position;
  camera.angle += after.angle - before.angle;
  camera.dolly += after.dolly - before.dolly;
  if (before.zoom > 0 && after.zoom > 0) camera.zoom *= after.zoom / before.zoom;
}

void apply_camera_change(FirstPersonCamera& camera, const FirstPersonCamera& before, const FirstPersonCamera& after) {
  camera.position += after.position - before.position;
  camera.angle += after.angle - before.angle;
  camera.pitch = std::clamp(camera.pitch + (after.pitch - before.pitch), -89.0, 89.0);
  if (after.fov != before.fov) camera.fov = after.fov;
  if (after.eye != before.eye) camera.eye = after.eye;
  if (after.feet != before.feet) camera.feet = after.feet;
}

}  // namespace diorama::app
