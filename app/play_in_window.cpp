#include "commands/commands.hpp"
#include "platform/interrupts.hpp"
#include "player/player_window.hpp"
#include "player/recorder.hpp"

namespace diorama::app {

Result<> play_in_window(const Request& request) {
  Player player = open_player(request);  // It starts to watch the files before the slow opening of a window.
  std::optional<Recorder> recorder;
  if (!request.record.empty()) recorder.emplace(request.record, player.file());
  const platform::DeferredInterrupts interrupts;  // Ctrl-C closes the window, and then ends the command.
  Result<PlayerWindow> shown = PlayerWindow::open(std::move(player));
  if (!shown) return shown.error();
  shown->window().run([&](const Input& input) {
    shown->play_frame(input);
    if (recorder) recorder->follow(shown->player().file(), shown->window().frame().size());
    return !shown->player().done();
  });
  if (recorder) recorder->finish();
  return {};
}

}  // namespace diorama::app
