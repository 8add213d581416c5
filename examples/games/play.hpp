#pragma once

#include <diorama/game.hpp>
#include <diorama/window.hpp>

#include "setup.hpp"

namespace games {

/// The main loop of every game. Escape quits, F11 fills the screen, and all waits while another window has the
/// keyboard.
template <class Game>
int play(const std::string& title) try {
  Setup setup{.assets = asset_path(""), .saves = *save_folder(title)};
  Game game{setup};
  Window window = *Window::open({.title = title});
  window.play(setup.mixer);
  window.capture_mouse(game.wishes().mouse);
  Renderer renderer;
  window.run([&](const Input& input) {
    if (input.pressed(Key::f11)) window.set_fullscreen(!window.fullscreen());
    for (const Bus bus : {Bus::effects, Bus::music}) setup.mixer.set_paused(bus, !input.focused);
    game.update(input.focused ? input : Input{}, window.frame().size());
    if (game.wishes().restart) game = Game{setup};
    window.accept_text(game.wishes().typing);
    game.draw(renderer, window.frame()).value();
    window.present().value();
    return !input.pressed(Key::escape);
  });
  return 0;
} catch (const std::exception& error) {
  show_error(error.what());
  return 1;
}

}  // namespace games
