// A game whose picture says what a test wants to know. The left half is its asset. The red of the right half is 50 for
// each time that S was pressed, in any run. X throws, and L starts a loop of its own, which Escape ends.
// It loops two tones that scripts/check-ship makes: a Vorbis stream on the left, and an MP3 stream on the right.

#include <diorama/diorama.hpp>
#include <diorama/game.hpp>
#include <diorama/sound_file.hpp>
#include <diorama/window.hpp>
#include <fstream>
#include <stdexcept>

using namespace diorama;

int main() try {
  const Color art = load_texture(asset_path("art/forêt @ 森.xpm"))->at(0, 0);
  const std::filesystem::path save = save_folder("Diorama's probe é").value() / "count.txt";
  int count = 0;
  std::ifstream{save} >> count;

  Mixer mixer;
  mixer.play(stream_sound(asset_path("art/200.ogg")).value(), {.pan = -1, .loop = true});
  mixer.play(stream_sound(asset_path("art/400.mp3")).value(), {.pan = 1, .loop = true});

  Window window = Window::open({.title = "Probe", .size = {320, 200}}).value();
  window.play(mixer);
  window.run([&](const Input& input) {
    if (input.pressed(Key::s)) std::ofstream{save} << ++count;
    if (input.pressed(Key::x)) throw std::runtime_error{"<i>it broke</i>"};
    while (input.pressed(Key::l) && !window.read_input().pressed(Key::escape)) window.present().value();

    Image& frame = window.frame();
    const Color saved{static_cast<std::uint8_t>(50 * count), 0, 200};
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) frame.set(x, y, x < frame.width() / 2 ? art : saved);
    }
    window.present().value();
    return !input.pressed(Key::escape);
  });
} catch (const std::exception& error) {
  show_error(error.what());
  return 1;
}
