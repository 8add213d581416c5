#include "input_devices.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace diorama {
namespace {

constexpr double dead_zone = 0.2;

constexpr std::pair<int, Key> named_keys[] = {
    {SDL_SCANCODE_LEFT, Key::left},
    {SDL_SCANCODE_RIGHT, Key::right},
    {SDL_SCANCODE_UP, Key::up},
    {SDL_SCANCODE_DOWN, Key::down},
    {SDL_SCANCODE_PAGEUP, Key::page_up},
    {SDL_SCANCODE_PAGEDOWN, Key::page_down},
    {SDL_SCANCODE_HOME, Key::home},
    {SDL_SCANCODE_END, Key::end},
    {SDL_SCANCODE_SPACE, Key::space},
    {SDL_SCANCODE_RETURN, Key::enter},
    {SDL_SCANCODE_KP_ENTER, Key::enter},
    {SDL_SCANCODE_ESCAPE, Key::escape},
    {SDL_SCANCODE_TAB, Key::tab},
    {SDL_SCANCODE_BACKSPACE, Key::backspace},
    {SDL_SCANCODE_LSHIFT, Key::shift},
    {SDL_SCANCODE_RSHIFT, Key::shift},
    {SDL_SCANCODE_LCTRL, Key::control},
    {SDL_SCANCODE_RCTRL, Key::control},
    {SDL_SCANCODE_LALT, Key::alt},
    {SDL_SCANCODE_RALT, Key::alt},
    {SDL_SCANCODE_MINUS, Key::minus},
    {SDL_SCANCODE_KP_MINUS, Key::minus},
    {SDL_SCANCODE_EQUALS, Key::equals},
    {SDL_SCANCODE_KP_PLUS, Key::equals},
    {SDL_SCANCODE_LEFTBRACKET, Key::left_bracket},
    {SDL_SCANCODE_RIGHTBRACKET, Key::right_bracket},
    {SDL_SCANCODE_COMMA, Key::comma},
    {SDL_SCANCODE_PERIOD, Key::period},
    {SDL_SCANCODE_SLASH, Key::slash},
};

constexpr std::pair<int, Key> mouse_buttons[] = {
    {SDL_BUTTON_LEFT, Key::mouse_left},
    {SDL_BUTTON_MIDDLE, Key::mouse_middle},
    {SDL_BUTTON_RIGHT, Key::mouse_right},
};

constexpr std::pair<int, Key> pad_buttons[] = {
    {SDL_CONTROLLER_BUTTON_A, Key::pad_a},
    {SDL_CONTROLLER_BUTTON_B, Key::pad_b},
    {SDL_CONTROLLER_BUTTON_X, Key::pad_x},
    {SDL_CONTROLLER_BUTTON_Y, Key::pad_y},
    {SDL_CONTROLLER_BUTTON_BACK, Key::pad_back},
    {SDL_CONTROLLER_BUTTON_START, Key::pad_start},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::pad_left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::pad_right},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::pad_up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::pad_down},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::pad_left_shoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::pad_right_shoulder},
};

constexpr std::pair<int, Key> pad_triggers[] = {
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, Key::pad_left_trigger},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, Key::pad_right_trigger},
};

template <class Table>
std::optional<Key> find_key(const Table& table, int code) {
  for (const auto& [candidate, key] : table) {
    if (candidate == code) return key;
  }
  return std::nullopt;
}

std::optional<Key> key_of(SDL_Scancode code) {
  const auto nth = [](Key first, int n) { return static_cast<Key>(static_cast<int>(first) + n); };
  // Both SDL and `Key` list the letters and then the digits from 1 to 0.
  if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_0) return nth(Key::a, code - SDL_SCANCODE_A);
  if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12) return nth(Key::f1, code - SDL_SCANCODE_F1);
  return find_key(named_keys, code);
}

Vec2 to_vec(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

}  // namespace

InputDevices::~InputDevices() {
  for (SDL_GameController* pad : pads_) sdl_.GameControllerClose(pad);
}

void InputDevices::handle(const SDL_Event& event, double density) {
  switch (event.type) {
    case SDL_QUIT: input_.quit = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: set_key(event.key); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      input_.mouse = to_vec(event.button.x, event.button.y) * density;
      if (const auto key = find_key(mouse_buttons, event.button.button)) set(*key, event.type == SDL_MOUSEBUTTONDOWN);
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
    case SDL_CONTROLLERDEVICEADDED: open_pad(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: close_lost_pads(); break;
    case SDL_CONTROLLERBUTTONDOWN:  // `read_pads` would miss a tap within one frame.
      if (const auto key = find_key(pad_buttons, event.cbutton.button)) set(*key, true);
      break;
    default: break;
  }
}

Input InputDevices::take_input() {
  read_pads();
  Input next{.held = down_, .mouse = input_.mouse};
  return std::exchange(input_, std::move(next));
}

void InputDevices::set_key(const SDL_KeyboardEvent& event) {
  const auto key = key_of(event.keysym.scancode);
  if (!key) return;
  scancodes_[event.keysym.scancode] = event.type == SDL_KEYDOWN;
  // Either Shift key keeps `Key::shift` down.
  const bool twin_down = std::any_of(std::begin(named_keys), std::end(named_keys), [&](const auto& entry) {
    return entry.second == *key && scancodes_[entry.first];
  });
  set(*key, event.type == SDL_KEYDOWN || twin_down);
}

void InputDevices::set(Key key, bool down) {
  if (down_(key) == down) return;
  down_.set(key, down);
  (down ? input_.pressed : input_.released).set(key);
  input_.held.set(key, down || input_.pressed(key));
}

void InputDevices::open_pad(int device) {
  if (SDL_GameController* pad = sdl_.GameControllerOpen(device)) pads_.push_back(pad);
}

void InputDevices::close_lost_pads() {
  std::erase_if(pads_, [&](SDL_GameController* pad) {
    if (sdl_.GameControllerGetAttached(pad) == SDL_TRUE) return false;
    sdl_.GameControllerClose(pad);
    return true;
  });
}

void InputDevices::read_pads() {
  for (const auto& entry : pad_buttons) {
    set(entry.second, std::any_of(pads_.begin(), pads_.end(), [&](SDL_GameController* pad) {
          return sdl_.GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(entry.first)) != 0;
        }));
  }
  for (const auto& entry : pad_triggers) {
    set(entry.second, std::any_of(pads_.begin(), pads_.end(), [&](SDL_GameController* pad) {
          const auto axis = static_cast<SDL_GameControllerAxis>(entry.first);
          return sdl_.GameControllerGetAxis(pad, axis) > SDL_JOYSTICK_AXIS_MAX / 2;
        }));
  }
  input_.left_stick = stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
  input_.right_stick = stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
}

Vec2 InputDevices::stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const {
  for (SDL_GameController* pad : pads_) {
    const Vec2 tilt =
        to_vec(sdl_.GameControllerGetAxis(pad, x), sdl_.GameControllerGetAxis(pad, y)) / SDL_JOYSTICK_AXIS_MAX;
    const double reach = length(tilt);
    if (reach > dead_zone) return tilt / reach * std::min(1.0, (reach - dead_zone) / (1 - dead_zone));
  }
  return {};
}

}  // namespace diorama
