#include <diorama/window.hpp>

#include "commands/commands.hpp"
#include "output/console.hpp"
#include "player/player.hpp"

namespace diorama::app {
namespace {

void run_player(Player& player, Window& window) {
  std::string title;
  while (!player.done()) {
    const Input input = window.read_input(player.seconds_to_wait());
    if (input.pressed(Key::f11) || (input.pressed(Key::enter) && input.held(Key::alt))) {
      window.set_fullscreen(!window.fullscreen());
    }
    if (player.step(input, window.frame().size(), window.density())) {
      player.draw(window.frame());
      require(window.present());
    }
    if (window.mouse_captured() != player.wants_mouse()) window.capture_mouse(player.wants_mouse());
    if (title != player.file().title()) window.set_title(title = player.file().title());
  }
}

}  // namespace

Result<> play_in_window(const Request& request) {
  Request forgiving = request;
  forgiving.load.placeholders = true;
  LoadedLevel level = open_level(forgiving);
  check_frame_size(request, level.size);
  const WindowOptions options{.size = level.size, .fullscreen = request.fullscreen};
  const std::vector<Problem> warnings = level.report.warnings;
  Player player{forgiving, std::move(level)};  // It starts to watch the files before the slow opening of a window.

  Result<Window> window = Window::open(options);
  if (!window) return window.error();
  print_warnings(warnings);
  run_player(player, *window);
  return {};
}

}  // namespace diorama::app
