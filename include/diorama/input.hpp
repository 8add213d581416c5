#pragma once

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

  /// 1 or -1 if just one of the two is held, else 0.
  [[nodiscard]] double axis(Key negative, Key positive) const {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }
};

}  // namespace diorama
