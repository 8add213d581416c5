#include "commands/commands.hpp"
#include "player/player_window.hpp"

namespace diorama::app {

Result<> play_in_window(const Request& request) {
  Result<PlayerWindow> window = PlayerWindow::open(request);
  if (!window) return window.error();
  const Player& player = window->player();
  while (!player.done()) window->play_frame(player.seconds_to_wait());
  return {};
}

}  // namespace diorama::app
