#pragma once

#include <diorama/renderer.hpp>
#include <diorama/window.hpp>
#include <filesystem>
#include <iostream>

namespace games {

/// The main loop of both games. Escape quits, F11 fills the screen, and Enter starts over once the game has ended.
template <class Game>
int play(const std::string& title, const std::filesystem::path& folder, bool capture_mouse) try {
  using namespace diorama;
  Game game{folder};
  Window window = *Window::open({.title = title});
  window.capture_mouse(capture_mouse);
  Renderer renderer;
  for (Input input; !input.quit && !input.pressed(Key::escape); input = window.read_input()) {
    if (input.pressed(Key::f11)) window.set_fullscreen(!window.fullscreen());
    if (input.pressed(Key::enter, Key::pad_start) && game.state() != Game::State::playing) game = Game{folder};
    game.update(input, window.frame().size());
    game.draw(renderer, window.frame()).value();
    window.present().value();
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

}  // namespace games
