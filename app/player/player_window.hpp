#pragma once

#include <diorama/window.hpp>

#include "player/player.hpp"

namespace diorama::app {

/// A `Player` in a window. It owns no loop: whoever runs the window calls `play_frame`.
class PlayerWindow {
 public:
  /// Opens the window that the player's request asks for.
  static Result<PlayerWindow> open(Player player);

  /// Steps, and draws if anything changed.
  void play_frame(const Input& input);

  [[nodiscard]] Player& player() { return player_; }
  [[nodiscard]] Window& window() { return window_; }

 private:
  PlayerWindow(Player player, Window window) : player_(std::move(player)), window_(std::move(window)) {}

  Player player_;
  Window window_;
  std::string title_;
};

}  // namespace diorama::app
