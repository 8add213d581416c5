#pragma once

#include <optional>

#include "key_states.hpp"
#include "sdl.hpp"

namespace diorama {

/// The gamepads that are plugged in, each in a slot of its own, and all of them as one.
class Gamepads {
 public:
  explicit Gamepads(const Sdl& sdl) : sdl_(sdl) {}
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  void open(int device);
  void close(SDL_JoystickID id);
  void set_button(const SDL_ControllerButtonEvent& event);
  /// Adds them to a frame's input, and starts a new frame.
  void report(Input& input);

 private:
  struct Slot {
    SDL_GameController* pad = nullptr;
    SDL_JoystickID id = -1;
    std::optional<SDL_JoystickGUID> model{};  ///< Of the pad that is here, or was last.
    KeyStates keys{};
  };

  [[nodiscard]] Slot* find(SDL_JoystickID id);
  [[nodiscard]] Slot* free_slot(const SDL_JoystickGUID& model);
  void set(Slot& slot, Key key, bool down);
  void read(Slot& slot, Gamepad& pad);

  const Sdl& sdl_;
  std::array<Slot, std::tuple_size_v<decltype(Input::pads)>> slots_;
  KeyStates merged_;
};

}  // namespace diorama
