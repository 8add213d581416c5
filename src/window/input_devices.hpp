#pragma once

#include <diorama/input.hpp>
#include <vector>

#include "sdl.hpp"

namespace diorama {

/// The state of the keyboard, the mouse and the gamepads, which turns SDL's events into `Input`.
class InputDevices {
 public:
  explicit InputDevices(const Sdl& sdl) : sdl_(sdl) {}
  InputDevices(const InputDevices&) = delete;
  InputDevices& operator=(const InputDevices&) = delete;
  ~InputDevices();

  /// `density` is the frame's pixels for each unit in which SDL reports the mouse.
  void handle(const SDL_Event& event, double density);
  [[nodiscard]] bool quitting() const { return input_.quit; }
  /// All that was handled since the last call.
  Input take_input();

 private:
  void set_key(const SDL_KeyboardEvent& event);
  void set(Key key, bool down);
  void open_pad(int device);
  void close_lost_pads();
  void read_pads();
  [[nodiscard]] Vec2 stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const;

  const Sdl& sdl_;
  Input input_;
  Keys down_;
  std::bitset<SDL_NUM_SCANCODES> scancodes_;
  std::vector<SDL_GameController*> pads_;
};

}  // namespace diorama
