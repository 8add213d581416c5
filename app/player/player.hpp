#pragma once

#include <deque>

#include "player/open_file.hpp"
#include "player/overlay.hpp"

namespace diorama::app {

/// All that `diorama play` does but for the window and the loop. It neither waits nor sleeps.
class Player {
 public:
  /// `level` is what `request` opened.
  Player(const Request& request, LoadedLevel level);

  /// Plays one frame in a window of that size and density. True if it needs drawing.
  bool step(const Input& input, Size frame, double density = 1);
  void draw(Image& frame);

  /// Shows another file, or if that fails keeps the one that it shows.
  Result<> open(Request request);
  /// To change the cameras or the scene. The next step draws.
  Viewer& edit();

  /// Of the frame that the request asked for.
  [[nodiscard]] Size first_size() const { return first_size_; }
  [[nodiscard]] bool shows_minimap() const { return show_map_; }
  [[nodiscard]] bool wants_mouse() const { return wants_mouse_; }
  [[nodiscard]] bool done() const { return done_; }
  [[nodiscard]] const OpenFile& file() const { return file_; }
  /// The message at the foot of the frame.
  [[nodiscard]] const std::string& message() const { return message_; }

 private:
  void handle_files(const Input& input, Size frame);
  void handle_switches(const Keys& pressed);
  void handle_actions(const Input& input);
  void show_notice(Notice notice);

  void take_screenshot(const Image& frame);
  Result<> draw_guides(Image& frame);
  void add_panels(Overlay& overlay) const;

  Size first_size_;
  OpenFile file_;
  Renderer renderer_;
  Filter filter_;

  bool show_help_ = false, show_times_ = false, show_map_ = false, show_shapes_ = false, show_node_ = false;
  std::string message_;
  double message_seconds_ = 0;
  std::deque<double> frame_times_;
  double update_ms_ = 0;
  Vec2 pointer_;
  bool stale_ = true, wants_mouse_ = false, wants_screenshot_ = false, done_ = false;
};

/// Loads what `request` names, with placeholders for missing images. Throws `CommandError`.
Player open_player(Request request);

}  // namespace diorama::app
