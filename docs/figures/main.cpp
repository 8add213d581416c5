// Draws the manual's pictures into a folder.
#include <iostream>

#include "demo/demo.hpp"
#include "duel/duel.hpp"
#include "figures.hpp"
#include "maze/maze.hpp"
#include "platformer/platformer.hpp"

namespace diorama::figures {
namespace {

Image first_view(const Scene& scene) {
  Image frame{1280, 720};
  Renderer{}.draw(scene, scene.camera(), frame, {.filter = Filter::linear}).value();
  return frame;
}

/// Keys, and the number of frames for which they are held.
using Moves = std::initializer_list<std::pair<Keys, int>>;

template <class Game>
Image after(const char* folder, Moves moves) {
  Game game{{.assets = std::filesystem::path{GAMES_FOLDER} / folder, .saves = "none"}};
  Image frame{640, 360};
  for (const auto& [keys, frames] : moves) {
    for (int i = 0; i < frames; ++i) {
      game.update({.seconds = 1.0 / 60, .held = keys, .pressed = i == 0 ? keys : Keys{}}, frame.size());
    }
  }
  Renderer renderer;
  game.draw(renderer, frame).value();
  return frame;
}

void draw_all(const std::filesystem::path& folder) {
  const auto save = [&](const char* name, const Image& image) { save_png(image, folder / name).value(); };
  save("stage.png", first_view(demo::stage()));
  save("first-person.png", first_view(demo::castle()));
  save("platformer.png",
       after<games::Platformer>("platformer", {{{}, 240}, {{Key::right}, 66}, {{Key::right, Key::space}, 9}}));
  save("maze.png", after<games::Maze>("maze", {{{}, 300}, {{Key::w}, 40}, {{Key::e}, 40}, {{Key::w}, 30}}));
  save("duel.png", after<games::Duel>("duel", {{{Key::d, Key::left}, 90}, {{Key::s}, 9}}));
  save("parallax.png", parallax());
  save("columns.png", columns());
  save("fisheye.png", fisheye());
  save("marchers.png", marchers());
  save("tree.png", tree());
}

}  // namespace
}  // namespace diorama::figures

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::cerr << "usage: draw_figures FOLDER\n";
    return 2;
  }
  diorama::figures::draw_all(argv[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
