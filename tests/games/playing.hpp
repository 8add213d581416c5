#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "setup.hpp"
#include "support/files.hpp"

namespace diorama::test {

inline constexpr Size window_size{640, 360};

inline games::Setup setup_of(const char* game, const Folder& saves) {
  return {.assets = std::filesystem::path{DIORAMA_SOURCE_DIR} / "examples/games" / game, .saves = saves.path()};
}

template <class Game>
Image picture_of(const Game& game) {
  Image frame{window_size};
  Renderer renderer{{.threads = 1}};
  game.draw(renderer, frame).value();
  return frame;
}

/// The loudest sample of the next half second.
inline float loudness(Mixer mixer) {
  std::vector<float> samples(mixer.rate());
  mixer.mix(samples);
  return std::ranges::max(samples);
}

}  // namespace diorama::test
