#pragma once

#include <diorama/input.hpp>
#include <optional>
#include <utility>

#include "sdl.hpp"

// SDL's numbers for our keys.
namespace diorama {

/// A scancode may hold two keys, and a key may have two scancodes.
inline constexpr std::pair<int, Key> named_keys[] = {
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
    {SDL_SCANCODE_SEMICOLON, Key::semicolon},
    {SDL_SCANCODE_APOSTROPHE, Key::apostrophe},
    {SDL_SCANCODE_GRAVE, Key::grave},
    {SDL_SCANCODE_BACKSLASH, Key::backslash},
    {SDL_SCANCODE_NONUSHASH, Key::backslash},
    {SDL_SCANCODE_NONUSBACKSLASH, Key::non_us_backslash},
    {SDL_SCANCODE_INSERT, Key::insert},
    {SDL_SCANCODE_DELETE, Key::delete_forward},
    {SDL_SCANCODE_CAPSLOCK, Key::caps_lock},
    {SDL_SCANCODE_NUMLOCKCLEAR, Key::num_lock},
    {SDL_SCANCODE_SCROLLLOCK, Key::scroll_lock},
    {SDL_SCANCODE_PRINTSCREEN, Key::print_screen},
    {SDL_SCANCODE_PAUSE, Key::pause},
    {SDL_SCANCODE_APPLICATION, Key::menu},
    {SDL_SCANCODE_LSHIFT, Key::left_shift},
    {SDL_SCANCODE_RSHIFT, Key::right_shift},
    {SDL_SCANCODE_LCTRL, Key::left_control},
    {SDL_SCANCODE_RCTRL, Key::right_control},
    {SDL_SCANCODE_LALT, Key::left_alt},
    {SDL_SCANCODE_RALT, Key::right_alt},
    {SDL_SCANCODE_LGUI, Key::left_system},
    {SDL_SCANCODE_RGUI, Key::right_system},
    {SDL_SCANCODE_LGUI, Key::system},
    {SDL_SCANCODE_RGUI, Key::system},
    {SDL_SCANCODE_KP_PERIOD, Key::keypad_period},
    {SDL_SCANCODE_KP_DIVIDE, Key::keypad_divide},
    {SDL_SCANCODE_KP_MULTIPLY, Key::keypad_multiply},
    {SDL_SCANCODE_KP_MINUS, Key::keypad_minus},
    {SDL_SCANCODE_KP_PLUS, Key::keypad_plus},
    {SDL_SCANCODE_KP_ENTER, Key::keypad_enter},
};

inline constexpr std::pair<int, Key> mouse_buttons[] = {
    {SDL_BUTTON_LEFT, Key::mouse_left}, {SDL_BUTTON_MIDDLE, Key::mouse_middle}, {SDL_BUTTON_RIGHT, Key::mouse_right},
    {SDL_BUTTON_X1, Key::mouse_back},   {SDL_BUTTON_X2, Key::mouse_forward},
};

inline constexpr std::pair<int, Key> pad_buttons[] = {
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
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::pad_left_stick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::pad_right_stick},
    {SDL_CONTROLLER_BUTTON_GUIDE, Key::pad_guide},
};

template <class Table>
std::optional<Key> find_key(const Table& table, int code) {
  for (const auto& [candidate, key] : table) {
    if (candidate == code) return key;
  }
  return std::nullopt;
}

/// For the keys that SDL and `Key` list in the same order: letters and digits, function keys, and the keypad's digits.
inline std::optional<Key> numbered_key(SDL_Scancode code) {
  const auto nth = [](Key first, int n) { return static_cast<Key>(static_cast<int>(first) + n); };
  if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_0) return nth(Key::a, code - SDL_SCANCODE_A);
  if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12) return nth(Key::f1, code - SDL_SCANCODE_F1);
  if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_0) return nth(Key::keypad1, code - SDL_SCANCODE_KP_1);
  return std::nullopt;
}

}  // namespace diorama
