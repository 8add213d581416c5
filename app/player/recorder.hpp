#pragma once

#include "player/open_file.hpp"

namespace diorama::app {

/// Saves what is done in the player as a walk. Each level that is loaded starts another, under a numbered name.
/// It throws `CommandError`.
class Recorder {
 public:
  /// Refuses at once a file that it could not write later.
  Recorder(std::filesystem::path file, const OpenFile& played);

  /// Comes after each step of the player, in a window of that size.
  void follow(const OpenFile& played, Size frame);
  void finish();

 private:
  void save();

  std::filesystem::path file_;
  int loads_ = 0, saves_ = 0;
  std::vector<std::filesystem::path> inputs_;
  Scene scene_;  // As it was when the walk began.
  Walk walk_;
};

}  // namespace diorama::app
