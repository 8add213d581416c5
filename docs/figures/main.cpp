// Draws the manual's pictures, the layers of its loop and the frames of its film.
#include <iostream>

#include "demo/demo.hpp"
#include "duel/duel.hpp"
#include "figures.hpp"
#include "maze/maze.hpp"
#include "platformer/platformer.hpp"

namespace diorama::figures {
namespace {

Image view_of(const Scene& scene, const Camera& camera, Size size) {
  Image frame{size};
  Renderer{}.draw(scene, camera, frame, {.filter = Filter::linear}).value();
  return frame;
}

/// At half size, the linear filter gives the mean of four pixels.
Image halved(const Image& picture) {
  Scene scene;
  scene.settings().background = transparent;
  scene.add({.drawable = Sprite{.image = Texture{picture}}}).value();
  scene.update();
  Image half{picture.width() / 2, picture.height() / 2};
  Renderer{}.draw(scene, SideCamera{.zoom = 0.5}, half, {.filter = Filter::linear}).value();
  return half;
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

/// Three pictures of unequal widths, for the README's loop.
void draw_layers(const std::filesystem::path& folder) {
  constexpr int reduction = 8, top = 200, height = 100;
  const auto save = [&](const char* name, int width, std::initializer_list<std::pair<const char*, Vec2>> parts) {
    Scene scene;
    scene.settings().background = transparent;
    for (const auto& part : parts) {
      const Texture art = load_texture(std::filesystem::path{GAMES_FOLDER} / "platformer/art" / part.first).value();
      scene.add({.position = part.second, .drawable = Sprite{.image = art, .anchor = {}, .repeat = Repeat::x}}).value();
    }
    scene.update();
    Image picture{width * reduction, height * reduction};
    const Vec2 middle{picture.width() / 2.0, top + picture.height() / 2.0};
    Renderer{}.draw(scene, SideCamera{.position = middle}, picture).value();
    save_png(halved(halved(halved(picture))), folder / name).value();
  };
  save("back.png", 256, {{"sky.png", {0, 440}}, {"sky.png", {0, top}}, {"clouds.png", {0, 220}}});
  save("mid.png", 256, {{"peaks.png", {0, 420}}, {"hills.png", {0, 680}}});
  save("front.png", 384, {{"wood.png", {0, 620}}});
}

/// The frames of the README's film: the demo under both cameras, side by side.
void draw_film(const std::filesystem::path& folder) {
  constexpr int frames = 80, frames_a_second = 20;
  constexpr Size half{800, 448};
  Scene stage = demo::stage(), castle = demo::castle();
  Renderer renderer;
  Image frame{2 * half.width, half.height};
  for (int number = 0; number < frames; ++number) {
    for (Scene* scene : {&stage, &castle}) scene->update(1.0 * number / frames_a_second);
    auto side = std::get<SideCamera>(stage.camera());
    side.zoom = half.height / 720.0;
    auto inside = std::get<FirstPersonCamera>(castle.camera());
    const Vec2 round = direction(360.0 * number / frames);
    inside.position += round * Vec2{24, 70} - Vec2{0, 70};
    inside.angle += 9 * round.x;
    renderer.draw(stage, side, frame.view().part({0, 0, half.width, half.height}), {.filter = Filter::linear}).value();
    renderer
        .draw(castle, inside, frame.view().part({half.width, 0, half.width, half.height}), {.filter = Filter::linear})
        .value();
    save_png(halved(frame), folder / (std::to_string(number) + ".png")).value();
  }
}

Image tower() {
  const Scene scene =
      load(std::filesystem::path{GAMES_FOLDER} / "tower/level.tmx", {.view = View::first_person}).value();
  return view_of(scene, FirstPersonCamera{.position = {660, 480}, .angle = -128, .fov = 80, .eye = 48}, {640, 360});
}

void draw_all(const std::filesystem::path& folder) {
  const auto save = [&](const char* name, const Image& image) { save_png(image, folder / name).value(); };
  const Scene stage = demo::stage();
  save("stage.png", view_of(stage, stage.camera(), {1280, 720}));
  save("tower.png", tower());
  save("platformer.png",
       after<games::Platformer>("platformer", {{{}, 240}, {{Key::right}, 66}, {{Key::right, Key::space}, 9}}));
  save("maze.png", after<games::Maze>("maze", {{{}, 300}, {{Key::w}, 40}, {{Key::e}, 40}, {{Key::w}, 30}}));
  save("duel.png", after<games::Duel>("duel", {{{Key::d, Key::left}, 90}, {{Key::s}, 9}}));
  save("parallax.png", parallax());
  save("columns.png", columns());
  save("fisheye.png", fisheye());
  save("marchers.png", marchers());
  save("storeys.png", storeys());
  save("tree.png", tree());
}

}  // namespace
}  // namespace diorama::figures

int main(int argc, char** argv) try {
  if (argc != 4) {
    std::cerr << "usage: draw_figures PICTURES_FOLDER LAYERS_FOLDER FILM_FOLDER\n";
    return 2;
  }
  diorama::figures::draw_all(argv[1]);
  diorama::figures::draw_layers(argv[2]);
  diorama::figures::draw_film(argv[3]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
