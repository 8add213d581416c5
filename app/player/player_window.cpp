#include "player/player_window.hpp"

#include "output/console.hpp"

namespace diorama::app {

Result<PlayerWindow> PlayerWindow::open(Player player) {
  Result<Window> window = Window::open({.size = player.first_size(), .fullscreen = player.file().request().fullscreen});
  if (!window) return window.error();
  print_warnings(player.file().report().warnings);
  return PlayerWindow{std::move(player), std::move(*window)};
}

void PlayerWindow::play_frame(const Input& input) {
  if (input.pressed(Key::f11) || (input.pressed(Key::enter) && input.held(Key::alt))) {
    window_.set_fullscreen(!window_.fullscreen());
  }
  if (player_.step(input, window_.frame().size(), window_.density())) {
    player_.draw(window_.frame());
    require(window_.present());
  }
  if (window_.mouse_captured() != player_.wants_mouse()) window_.capture_mouse(player_.wants_mouse());
  if (title_ != player_.file().title()) {
    title_ = player_.file().title();
    window_.set_title(title_);
  }
}

}  // namespace diorama::app
