#include "gamepads.hpp"

#include <algorithm>

#include "key_codes.hpp"

namespace diorama {
namespace {

/// A worn stick does not come back to the very middle.
Vec2 without_dead_zone(Vec2 tilt) {
  constexpr double dead_zone = 0.2;
  const double reach = length(tilt);
  return reach > dead_zone ? tilt / reach * std::min(1.0, (reach - dead_zone) / (1 - dead_zone)) : Vec2{};
}

}  // namespace

Gamepads::~Gamepads() {
  for (const Slot& slot : slots_) {
    if (slot.pad != nullptr) sdl_.GameControllerClose(slot.pad);
  }
}

void Gamepads::open(int device) {
  const SDL_JoystickID id = sdl_.JoystickGetDeviceInstanceID(device);
  const SDL_JoystickGUID model = sdl_.JoystickGetDeviceGUID(device);
  Slot* slot = free_slot(model);
  if (slot == nullptr || find(id) != nullptr) return;  // SDL can announce one twice.
  slot->pad = sdl_.GameControllerOpen(device);
  slot->id = id;
  slot->model = model;
}

void Gamepads::close(SDL_JoystickID id) {
  Slot* slot = find(id);
  if (slot == nullptr) return;
  sdl_.GameControllerClose(std::exchange(slot->pad, nullptr));
  for_each_key([&](Key key) { set(*slot, key, false); });
}

// `read` alone would miss a tap within one frame.
void Gamepads::set_button(const SDL_ControllerButtonEvent& event) {
  Slot* slot = find(event.which);
  const std::optional<Key> key = find_key(pad_buttons, event.button);
  if (slot != nullptr && key) set(*slot, *key, event.type == SDL_CONTROLLERBUTTONDOWN);
}

void Gamepads::report(Input& input) {
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    Gamepad& pad = input.pads[i];
    if (slots_[i].pad != nullptr) read(slots_[i], pad);
    slots_[i].keys.report(pad);
    if (input.left_stick == Vec2{}) input.left_stick = pad.left_stick;
    if (input.right_stick == Vec2{}) input.right_stick = pad.right_stick;
  }
  merged_.report(input);
}

Gamepads::Slot* Gamepads::find(SDL_JoystickID id) {
  for (Slot& slot : slots_) {
    if (slot.pad != nullptr && slot.id == id) return &slot;
  }
  return nullptr;
}

Gamepads::Slot* Gamepads::free_slot(const SDL_JoystickGUID& model) {
  Slot* first = nullptr;
  for (Slot& slot : slots_) {
    if (slot.pad != nullptr) continue;
    if (slot.model && std::equal(std::begin(model.data), std::end(model.data), slot.model->data)) return &slot;
    if (first == nullptr) first = &slot;
  }
  return first;
}

void Gamepads::set(Slot& slot, Key key, bool down) {
  slot.keys.set(key, down);
  merged_.set(key, std::any_of(slots_.begin(), slots_.end(), [&](const Slot& any) { return any.keys.down(key); }));
}

void Gamepads::read(Slot& slot, Gamepad& pad) {
  const auto axis = [&](SDL_GameControllerAxis which) {
    return static_cast<double>(sdl_.GameControllerGetAxis(slot.pad, which)) / SDL_JOYSTICK_AXIS_MAX;
  };
  pad.connected = true;
  pad.left_stick = without_dead_zone({axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)});
  pad.right_stick = without_dead_zone({axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)});
  pad.left_trigger = std::max(0.0, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
  pad.right_trigger = std::max(0.0, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
  set(slot, Key::pad_left_trigger, pad.left_trigger > 0.5);
  set(slot, Key::pad_right_trigger, pad.right_trigger > 0.5);
  for (const auto& [button, key] : pad_buttons) {
    set(slot, key, sdl_.GameControllerGetButton(slot.pad, static_cast<SDL_GameControllerButton>(button)) != 0);
  }
}

}  // namespace diorama
