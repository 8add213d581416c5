// Runs the command's own player on the page's canvas, and hands the page its controls.

#include <emscripten/bind.h>

#include <diorama/game.hpp>

#include "player/player_window.hpp"
#include "playground.hpp"

using diorama::playground::Playground;

namespace {

Playground* running_playground = nullptr;

}  // namespace

EMSCRIPTEN_BINDINGS(playground) {
  emscripten::class_<Playground>("Playground")
      .function("openDemo", &Playground::open_demo)
      .function("openFolder", &Playground::open_folder)
      .function("openFile", &Playground::open_file)
      .function("files", &Playground::files)
      .function("tree", &Playground::tree)
      .function("state", &Playground::state)
      .function("mark", &Playground::mark)
      .function("set", &Playground::set);
  emscripten::function(
      "playground", +[] { return running_playground; }, emscripten::return_value_policy::reference{});
}

int main() try {
  using namespace diorama;
  app::PlayerWindow shown = app::PlayerWindow::open(app::open_player({.filter = Filter::linear})).value();
  Playground playground{shown.player()};
  running_playground = &playground;
  shown.window().run([&](const Input& input) {
    shown.play_frame(input);
    return true;  // A page has nowhere to quit to.
  });
} catch (const std::exception& error) {
  diorama::show_error(error.what());
  return 1;
}
