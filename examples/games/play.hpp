#pragma once

#include <diorama/game.hpp>
#include <diorama/renderer.hpp>
#include <diorama/window.hpp>

namespace games {

/// The main loop of both games. Escape quits, F11 fills the screen, and Enter starts over once the game has ended.
template <class Game>
int play(const std::string& title, bool capture_mouse) try {
  using namespace diorama;
  const std::filesystem::path folder = asset_path("");
  Game game{folder};
  Window window = *Window::open({.title = title});
  window.capture_mouse(capture_mouse);
  Renderer renderer;
  window.run([&](const Input& input) {
    if (input.pressed(Key::f11)) window.set_fullscreen(!window.fullscreen());
    if (input.pressed(Key::enter, Key::pad_start) && game.state() != Game::State::playing) game = Game{folder};
    game.update(input, window.frame().size());
    game.draw(renderer, window.frame()).value();
    window.present().value();
    return !input.pressed(Key::escape);
  });
  return 0;
} catch (const std::exception& error) {
  diorama::show_error(error.what());
  return 1;
}

}  // namespace games
