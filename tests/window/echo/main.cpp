// A game that says what it is given, for tests that need a real display or standard error. T starts typing, and Enter
// ends it. With an argument, it plays a sound twice and ends.

#include <diorama/window.hpp>
#include <iostream>

using namespace diorama;

namespace {

void play_twice(Window& window) {
  const Sound sound = make_sound(std::vector<float>(4800, 0.25), 48'000).value();
  for (int round = 0; round < 2; ++round) {
    Mixer mixer;
    const Voice voice = mixer.play(sound, {.pan = round == 0 ? -1.0 : 1.0});
    std::cout << window.play(mixer);
    window.run([&](const Input& /*input*/) { return mixer.playing(voice); });
  }
}

}  // namespace

int main(int count, char** /*arguments*/) {
  Window window = Window::open({.title = "Echo - Diorama", .size = {320, 200}}).value();
  if (count > 1) {
    play_twice(window);
    return 0;
  }
  std::string line;
  bool typing = false;
  window.run([&](const Input& input) {
    input.edit(line);
    if (input.pressed(Key::t)) typing = true;
    if (input.pressed(Key::enter)) typing = false;
    window.accept_text(typing);
    std::string title = "[" + line + "]" + (input.focused ? "" : " away");
    for (int key = 0; key <= UINT8_MAX; ++key) {
      if (input.held(static_cast<Key>(key))) title += " " + std::to_string(key);
    }
    std::cout << title << (typing ? " typing" : "") << std::endl;
    return true;
  });
}
