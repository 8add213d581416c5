#include "player/player_window.hpp"

#include "output/console.hpp"

namespace diorama::app {

Result<PlayerWindow> PlayerWindow::open(Request request) {
  request.load.placeholders = true;
  LoadedLevel level = open_level(request);
  check_frame_size(request, level.size);
  const WindowOptions options{.size = level.size, .fullscreen = request.fullscreen};
  const std::vector<Problem> warnings = level.report.warnings;
  Player player{request, std::move(level)};  // It starts to watch the files before the slow opening of a window.

  Result<Window> window = Window::open(options);
  if (!window) return window.error();
  print_warnings(warnings);
  return PlayerWindow{std::move(player), std::move(*window)};
}

void PlayerWindow::play_frame(double wait) {
  const Input input = window_.read_input(wait);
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
