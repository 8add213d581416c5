/// @file
/// What the player did in a frame, with keyboard, mouse and gamepads. It needs no window.

#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <diorama/geometry.hpp>
#include <initializer_list>
#include <string>

namespace diorama {

// clang-format off
/// A key, or a button of the mouse or a gamepad. Each key is named for its place on a US keyboard, so that WASD
/// lies under the left hand on every layout.
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,    ///< A letter key.
  digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,  ///< A digit above the letters.
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,                               ///< A function key.
  left, right, up, down,                            ///< An arrow key.
  page_up, page_down, home, end,                    ///< A key that moves through a document.
  space,                                            ///< The space bar.
  enter,                                            ///< Either Enter key: the main one or the keypad's.
  escape,                                           ///< The Esc key.
  tab,                                              ///< The Tab key.
  backspace,                                        ///< The key that erases backward, which a Mac calls Delete.
  shift, control, alt,                              ///< Either of the two keys of that name.
  minus,                                            ///< The key to the right of 0, or the keypad's minus.
  equals,                                           ///< The key to the left of Backspace, or the keypad's plus.
  left_bracket, right_bracket,                      ///< One of the two keys to the right of P.
  comma, period, slash,                             ///< One of the three keys to the right of M.
  mouse_left, mouse_middle, mouse_right,            ///< A button of the mouse.
  pad_a,                                            ///< A gamepad's bottom face button.
  pad_b,                                            ///< A gamepad's right face button.
  pad_x,                                            ///< A gamepad's left face button.
  pad_y,                                            ///< A gamepad's top face button.
  pad_back,                                         ///< A gamepad's Back, Select or Share button.
  pad_start,                                        ///< A gamepad's Start or Options button.
  pad_left, pad_right, pad_up, pad_down,            ///< A direction of a gamepad's d-pad.
  pad_left_shoulder, pad_right_shoulder,            ///< A gamepad's button above a trigger.
  pad_left_trigger, pad_right_trigger,              ///< A gamepad's trigger, pulled past half way.
  semicolon, apostrophe,                            ///< One of the two keys to the right of L.
  grave,                                            ///< The key to the left of 1.
  backslash,                                        ///< The key above Enter, or beside it on an ISO keyboard.
  non_us_backslash,                                 ///< The key between the left Shift and Z on an ISO keyboard.
  insert,                                           ///< The Insert key.
  delete_forward,                                   ///< The Delete key, which erases forward.
  caps_lock, num_lock, scroll_lock,                 ///< A lock key itself, whether its lock is on or off.
  print_screen,                                     ///< The Print Screen key.
  pause,                                            ///< The Pause or Break key.
  menu,                                             ///< The key that opens a context menu.
  left_shift, right_shift,                          ///< One Shift key, which also holds `shift`.
  left_control, right_control,                      ///< One Ctrl key, which also holds `control`.
  left_alt, right_alt,                              ///< One Alt key, which also holds `alt`.
  left_system, right_system,                        ///< One Windows or Command key, which also holds `system`.
  system,                                           ///< Either Windows or Command key.
  keypad1, keypad2, keypad3, keypad4, keypad5,      ///< A digit of the keypad.
  keypad6, keypad7, keypad8, keypad9, keypad0,      ///< A digit of the keypad.
  keypad_period, keypad_divide, keypad_multiply,    ///< A sign of the keypad.
  keypad_minus,                                     ///< The keypad's minus, which also holds `minus`.
  keypad_plus,                                      ///< The keypad's plus, which also holds `equals`.
  keypad_enter,                                     ///< The keypad's Enter, which also holds `enter`.
  mouse_back, mouse_forward,                        ///< A side button of the mouse.
  pad_left_stick, pad_right_stick,                  ///< A gamepad's stick, pressed in.
  pad_guide,                                        ///< The button with a gamepad's logo.
};
// clang-format on

/// A set of keys: `{Key::w, Key::shift}`.
class Keys {
 public:
  Keys() = default;
  /// The set of those keys.
  Keys(std::initializer_list<Key> keys) {
    for (const Key key : keys) set(key);
  }

  /// True if the set has any of the given keys: `input.pressed(Key::space, Key::pad_a)`.
  template <class... More>
  bool operator()(Key key, More... more) const {
    return (bits_[static_cast<std::uint8_t>(key)] || ... || (*this)(more));
  }
  /// True if it has no key.
  [[nodiscard]] bool empty() const { return bits_.none(); }
  /// Puts `key` in the set, or takes it out if `present` is false.
  void set(Key key, bool present = true) { bits_[static_cast<std::uint8_t>(key)] = present; }

  friend bool operator==(const Keys&, const Keys&) = default;

 private:
  std::bitset<256> bits_;
};

/// One gamepad's part of an `Input`. Its keys are those named `pad_`.
struct Gamepad {
  bool connected = false;    ///< A gamepad is plugged in at this place.
  Keys held{};               ///< The buttons that are down now, or were tapped within this frame.
  Keys pressed{};            ///< The buttons that went down during this frame.
  Keys released{};           ///< The buttons that came up during this frame.
  Vec2 left_stick{};         ///< Right and down are positive, the length is at most 1, and at rest it is exactly zero.
  Vec2 right_stick{};        ///< Right and down are positive, the length is at most 1, and at rest it is exactly zero.
  double left_trigger = 0;   ///< From 0 to 1. Past half way, `Key::pad_left_trigger` is down.
  double right_trigger = 0;  ///< From 0 to 1. Past half way, `Key::pad_right_trigger` is down.

  /// 1 if only `positive` is held, -1 if only `negative` is, and else 0.
  [[nodiscard]] double axis(Key negative, Key positive) const {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }
};

/// What the player did during one frame. It is a plain value that needs no window, so a test can script a game with
/// `Input{.seconds = 1.0 / 60, .held = {Key::right}}`.
struct Input {
  double seconds = 0;  ///< The time since the last input, but at most 0.25, so that a stall is not one huge step.
  Keys held{};         ///< The keys that are down now, or were tapped within this frame.
  Keys pressed{};      ///< The keys that went down during this frame. Holding one does not repeat it.
  Keys released{};     ///< The keys that came up during this frame.

  Vec2 mouse{};         ///< Where the pointer is, in pixels of the frame.
  Vec2 mouse_motion{};  ///< How far the mouse moved during this frame, in pixels of the frame.
  Vec2 mouse_drag{};    ///< The part of `mouse_motion` during which a button was down.
  double wheel = 0;     ///< How many notches the wheel turned; positive is away from the player.

  /// The left stick of any gamepad. Right and down are positive, the length is at most 1, and at rest it is exactly
  /// zero.
  Vec2 left_stick{};
  Vec2 right_stick{};  ///< The right stick of any gamepad, measured as `left_stick` is.

  std::string dropped_file{};  ///< The path of a file that was dropped on the window.
  bool resized = false;        ///< The frame has a new size, and needs drawing.
  bool quit = false;           ///< The window was closed, or the program interrupted.

  /// Each gamepad on its own. One keeps its place while others come and go, and goes back to it if it is plugged in
  /// again.
  std::array<Gamepad, 8> pads{};

  Keys repeated{};     ///< The keys `pressed`, and any that is held for long enough to repeat: for menus.
  std::string text{};  ///< What was typed, in UTF-8, after `Window::accept_text`.
  int erased = 0;      ///< How many characters Backspace took from before `text`.

  bool focused = true;      ///< This window has the keyboard.
  bool focus_lost = false;  ///< It lost the keyboard in this frame, which released every key and mouse button.

  /// Applies this frame's typing to the end of a line of UTF-8.
  void edit(std::string& line) const {
    for (int left = erased; left > 0 && !line.empty(); line.pop_back()) {
      if ((line.back() & 0xc0) != 0x80) --left;
    }
    line += text;
  }

  /// 1 if only `positive` is held, -1 if only `negative` is, and else 0.
  [[nodiscard]] double axis(Key negative, Key positive) const {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }
};

}  // namespace diorama
