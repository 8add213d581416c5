#pragma once

#include <map>
#include <string>

#include "setup.hpp"

namespace games {

/// A game's sounds by their names. Effects are decoded at the start, and music as it plays.
class Jukebox {
 public:
  explicit Jukebox(const Setup& setup) : folder_(setup.assets / "sounds"), mixer_(setup.mixer) {
    for (const auto& file : std::filesystem::directory_iterator{folder_}) {
      if (file.path().extension() == ".wav") effects_[file.path().stem().string()] = *load_sound(file.path());
    }
  }

  void play(const std::string& effect, const PlayOptions& options = {}) { mixer_.play(effects_.at(effect), options); }

  /// Fades from the music that is playing to that of `file`, unless they are the same.
  void play_music(std::string_view file) {
    if (music_ == file) return;
    music_ = file;
    mixer_.stop(Bus::music, 1);
    mixer_.play(*stream_sound(folder_ / file), {.bus = Bus::music, .volume = 0.5, .loop = true, .fade_in = 1});
  }

  Mixer& mixer() { return mixer_; }

 private:
  std::filesystem::path folder_;
  Mixer mixer_;
  std::map<std::string, Sound> effects_;
  std::string music_;
};

}  // namespace games
