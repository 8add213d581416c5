#include "input_devices.hpp"

#include <algorithm>

#include "key_codes.hpp"

namespace diorama {
namespace {

Vec2 to_vec(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

}  // namespace

void InputDevices::handle(const SDL_Event& event, double density) {
  switch (event.type) {
    case SDL_QUIT: input_.quit = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: set_key(event.key); break;
    case SDL_TEXTINPUT: input_.text += event.text.text; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) input_.focused = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_focus();
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      input_.mouse = to_vec(event.button.x, event.button.y) * density;
      if (const auto key = find_key(mouse_buttons, event.button.button))
        keys_.set(*key, event.type == SDL_MOUSEBUTTONDOWN);
      break;
    case SDL_MOUSEMOTION:
      input_.mouse = to_vec(event.motion.x, event.motion.y) * density;
      input_.mouse_motion += to_vec(event.motion.xrel, event.motion.yrel) * density;
      if (event.motion.state != 0) input_.mouse_drag += to_vec(event.motion.xrel, event.motion.yrel) * density;
      break;
    case SDL_MOUSEWHEEL:
      input_.wheel += event.wheel.direction == SDL_MOUSEWHEEL_FLIPPED ? -event.wheel.preciseY : event.wheel.preciseY;
      break;
    case SDL_DROPFILE:
      input_.dropped_file = event.drop.file;
      sdl_.free(event.drop.file);
      break;
    case SDL_DROPTEXT: sdl_.free(event.drop.file); break;
    case SDL_CONTROLLERDEVICEADDED: gamepads_.open(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: gamepads_.close(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: gamepads_.set_button(event.cbutton); break;
    default: break;
  }
}

Input InputDevices::take_input() {
  gamepads_.report(input_);
  keys_.report(input_);
  for_each_key([&](Key key) {
    if (input_.pressed(key)) input_.repeated.set(key);
  });
  Input next{.mouse = input_.mouse, .focused = input_.focused};
  return std::exchange(input_, std::move(next));
}

void InputDevices::set_key(const SDL_KeyboardEvent& event) {
  const SDL_Scancode code = event.keysym.scancode;
  const bool down = event.type == SDL_KEYDOWN;
  const auto set = [&](Key key, bool held) {
    keys_.set(key, held);
    if (down) input_.repeated.set(key);
  };
  if (const auto key = numbered_key(code)) set(*key, down);
  for (const auto& named : named_keys) {
    if (named.first != code) continue;
    scancodes_[code] = down;
    // Either Shift key keeps `Key::shift` down.
    set(named.second, std::any_of(std::begin(named_keys), std::end(named_keys), [&](const auto& twin) {
          return twin.second == named.second && scancodes_[twin.first];
        }));
  }
  // By its meaning, since a layout may move it.
  if (down && event.keysym.sym == SDLK_BACKSPACE && sdl_.IsTextInputActive() == SDL_TRUE) erase();
}

void InputDevices::erase() {
  if (input_.text.empty()) ++input_.erased;
  Input{.erased = 1}.edit(input_.text);
}

// SDL releases the keyboard, but never hears of a mouse button that comes up elsewhere.
void InputDevices::lose_focus() {
  input_.focused = false;
  input_.focus_lost = true;
  scancodes_.reset();
  keys_.release_all();
}

}  // namespace diorama
