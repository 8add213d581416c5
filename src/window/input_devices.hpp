#pragma once

#include <diorama/input.hpp>

#include "gamepads.hpp"
#include "key_states.hpp"

namespace diorama {

/// The state of the keyboard, the mouse and the gamepads, which turns SDL's events into `Input`.
class InputDevices {
 public:
  explicit InputDevices(const Sdl& sdl) : sdl_(sdl) {}

  /// `density` is the frame's pixels for each unit in which SDL reports the mouse.
  void handle(const SDL_Event& event, double density);
  [[nodiscard]] bool quitting() const { return input_.quit; }
  /// All that was handled since the last call.
  Input take_input();

 private:
  void set_key(const SDL_KeyboardEvent& event);
  void erase();
  void lose_focus();

  const Sdl& sdl_;
  Input input_;
  KeyStates keys_;  ///< Of the keyboard and the mouse.
  std::bitset<SDL_NUM_SCANCODES> scancodes_;
  Gamepads gamepads_{sdl_};
};

}  // namespace diorama
