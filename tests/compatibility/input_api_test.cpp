#include <gtest/gtest.h>

#include <diorama/window.hpp>

namespace {

template <class Window>
concept AcceptsText = requires(Window window) {
  window.accept_text(true);
};
static_assert(AcceptsText<diorama::Window>);

TEST(InputApi, ScriptsEachGamepad) {
  using diorama::Key;
  const diorama::Gamepad second{.connected = true,
                                .held = {Key::pad_left, Key::pad_left_stick},
                                .pressed = {Key::pad_guide},
                                .released = {Key::pad_right_stick},
                                .left_stick = {0, 1},
                                .right_stick = {},
                                .left_trigger = 0.25,
                                .right_trigger = 0};
  const diorama::Input input{.pads = {diorama::Gamepad{}, second}};
  EXPECT_FALSE(input.pads[0].connected);
  EXPECT_EQ(input.pads[1].axis(Key::pad_left, Key::pad_right), -1);
  EXPECT_GE(input.pads.size(), 8U);
}

TEST(InputApi, ScriptsTypingAndFocus) {
  const diorama::Input input{
      .repeated = {diorama::Key::backspace}, .text = "ë", .erased = 2, .focused = false, .focus_lost = true};
  std::string name = "Zo森é";
  input.edit(name);
  EXPECT_EQ(name, "Zoë");
  diorama::Input{.erased = 9}.edit(name);
  EXPECT_EQ(name, "");
  EXPECT_TRUE(diorama::Input{}.focused);
}

// A game may save its bindings as numbers.
TEST(InputApi, KeysKeepTheirNumbers) {
  using enum diorama::Key;
  int number = 87;
  for (const diorama::Key key : {pad_right_trigger, semicolon,      apostrophe,      grave,         backslash,
                                 non_us_backslash,  insert,         delete_forward,  caps_lock,     num_lock,
                                 scroll_lock,       print_screen,   pause,           menu,          left_shift,
                                 right_shift,       left_control,   right_control,   left_alt,      right_alt,
                                 left_system,       right_system,   system,          keypad1,       keypad2,
                                 keypad3,           keypad4,        keypad5,         keypad6,       keypad7,
                                 keypad8,           keypad9,        keypad0,         keypad_period, keypad_divide,
                                 keypad_multiply,   keypad_minus,   keypad_plus,     keypad_enter,  mouse_back,
                                 mouse_forward,     pad_left_stick, pad_right_stick, pad_guide}) {
    EXPECT_EQ(static_cast<int>(key), number++);
  }
}

}  // namespace
