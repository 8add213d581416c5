#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <diorama/geometry.hpp>
#include <initializer_list>
#include <string>

namespace diorama {

// clang-format off
/// A key, or a button of the mouse or a gamepad. Keys are named for their place on a US keyboard, so that WASD lies
/// under the left hand on every layout.
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  left, right, up, down, page_up, page_down, home, end,
  space, enter, escape, tab, backspace, shift, control, alt,
  minus, equals, left_bracket, right_bracket, comma, period, slash,
  mouse_left, mouse_middle, mouse_right,
  pad_a, pad_b, pad_x, pad_y, pad_back, pad_start, pad_left, pad_right, pad_up, pad_down,
  pad_left_shoulder, pad_right_shoulder, pad_left_trigger, pad_right_trigger,
  semicolon, apostrophe, grave, backslash, non_us_backslash, insert, delete_forward,
  caps_lock, num_lock, scroll_lock, print_screen, pause, menu,
  // These also hold `shift`, `control`, `alt` or `system`, which is the Windows or Command key.
  left_shift, right_shift, left_control, right_control, left_alt, right_alt, left_system, right_system, system,
  keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0,
  keypad_period, keypad_divide, keypad_multiply,
  // These also hold `minus`, `equals` or `enter`.
  keypad_minus, keypad_plus, keypad_enter,
  mouse_back, mouse_forward,
  pad_left_stick, pad_right_stick, pad_guide,
};
// clang-format on

/// A set of keys: `{Key::w, Key::shift}`.
class Keys {
 public:
  Keys() = default;
  Keys(std::initializer_list<Key> keys) {
    for (const Key key : keys) set(key);
  }

  /// True if the set has any of the given keys: `input.pressed(Key::space, Key::pad_a)`.
  template <class... More>
  bool operator()(Key key, More... more) const {
    return (bits_[static_cast<std::uint8_t>(key)] || ... || (*this)(more));
  }
  [[nodiscard]] bool empty() const { return bits_.none(); }
  void set(Key key, bool present = true) { bits_[static_cast<std::uint8_t>(key)] = present; }

  friend bool operator==(const Keys&, const Keys&) = default;

 private:
  std::bitset<256> bits_;
};

/// One gamepad's part of an `Input`. Its keys are those named `pad_`.
struct Gamepad {
  bool connected = false;
  Keys held{}, pressed{}, released{};
  Vec2 left_stick{}, right_stick{};
  double left_trigger = 0, right_trigger = 0;  ///< From 0 to 1. Past half way, its key is down.

  /// 1 or -1 if just one of the two is held, else 0.
  [[nodiscard]] double axis(Key negative, Key positive) const {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }
};

/// What the player did during one frame. It is a plain value that needs no window, so a test can script a game with
/// `Input{.seconds = 1.0 / 60, .held = {Key::right}}`.
struct Input {
  double seconds = 0;  ///< Since the last input, but at most a quarter, so that a stall is not one huge step.
  Keys held{};         ///< Down now, or tapped within this frame.
  Keys pressed{};      ///< Went down during this frame. Holding a key does not repeat it.
  Keys released{};

  Vec2 mouse{};         ///< In pixels of the frame.
  Vec2 mouse_motion{};  ///< In the same pixels.
  Vec2 mouse_drag{};    ///< The part of that motion during which a button was down.
  double wheel = 0;     ///< Notches; positive is away from the player.

  /// Of any gamepad: right and down are positive, the length is at most 1, and a stick at rest is exactly zero.
  Vec2 left_stick{}, right_stick{};

  std::string dropped_file{};  ///< The path of a file that was dropped on the window.
  bool resized = false;        ///< The frame has a new size, and needs drawing.
  bool quit = false;           ///< The window was closed, or the program interrupted.

  /// A gamepad keeps its place while others come and go, and goes back to it if it is plugged in again.
  std::array<Gamepad, 8> pads{};

  Keys repeated{};     ///< Those `pressed`, and a key that is held for long enough to repeat: for menus and cursors.
  std::string text{};  ///< What was typed, in UTF-8, after `Window::accept_text`.
  int erased = 0;      ///< How many characters Backspace took from before that text.

  bool focused = true;      ///< The keyboard is this window's.
  bool focus_lost = false;  ///< It went to another during this frame, which released every key and mouse button.

  /// Applies this frame's typing to the end of a line of UTF-8.
  void edit(std::string& line) const {
    for (int left = erased; left > 0 && !line.empty(); line.pop_back()) {
      if ((line.back() & 0xc0) != 0x80) --left;
    }
    line += text;
  }

  /// 1 or -1 if just one of the two is held, else 0.
  [[nodiscard]] double axis(Key negative, Key positive) const {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }
};

}  // namespace diorama
