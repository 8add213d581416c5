// The player in a window on SDL's dummy display, called once a frame as a browser would call it.

#include "player/player_window.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "levels.hpp"
#include "support/files.hpp"

namespace diorama::test {
namespace {

TEST(PlayerWindow, PlaysOneFrameForEachCall) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
  const Folder folder;
  app::PlayerWindow window =
      app::PlayerWindow::open(app::open_player({.file = folder.write("level.json", corridor()), .size = Size{64, 48}}))
          .value();
  const auto play_with = [&](SDL_Scancode key) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.scancode = key;
    SDL_PushEvent(&event);
    window.play_frame(window.window().read_input());
  };
  window.play_frame(window.window().read_input());
  EXPECT_EQ(window.player().file().viewer().view(), View::first_person);
  play_with(SDL_SCANCODE_TAB);
  EXPECT_EQ(window.player().file().viewer().view(), View::side);
  EXPECT_FALSE(window.player().done());
  play_with(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(window.player().done());
}

}  // namespace
}  // namespace diorama::test
