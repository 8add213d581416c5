#pragma once

#include <diorama/window.hpp>

#include "player/player.hpp"

namespace diorama::app {

/// A `Player` in a window. It owns no loop: whoever does calls `play_frame` until the player is done.
class PlayerWindow {
 public:
  /// Fails only if no window opens; any other trouble is thrown.
  static Result<PlayerWindow> open(Request request);

  /// Reads the input, steps, and draws if anything changed. If there is no input it first waits for some, for up to
  /// `wait` seconds; a frame callback, which must not block, leaves that at 0.
  void play_frame(double wait = 0);

  [[nodiscard]] const Player& player() const { return player_; }

 private:
  PlayerWindow(Player player, Window window) : player_(std::move(player)), window_(std::move(window)) {}

  Player player_;
  Window window_;
  std::string title_;
};

}  // namespace diorama::app
