#pragma once

#include <deque>

#include "player/session.hpp"
#include "player/sketch.hpp"

namespace diorama::app {

/// All that `diorama play` does but for the window itself, so that input can be scripted.
class Player {
 public:
  /// `level` is what `request` opened.
  Player(const Request& request, Level level);

  /// Plays one frame in a window of that size and density. True if it needs drawing.
  bool advance(Input input, Size frame, double density = 1);
  void draw(Image& frame);

  /// How long to wait for input before the next `advance`.
  [[nodiscard]] double patience() const { return idle_ ? Watcher::interval : 0; }
  [[nodiscard]] bool wants_mouse() const { return wants_mouse_; }
  [[nodiscard]] bool done() const { return done_; }
  [[nodiscard]] const Session& session() const { return session_; }
  /// The message at the foot of the frame.
  [[nodiscard]] const std::string& message() const { return message_; }

 private:
  void handle_files(const Input& input, Size frame);
  void handle_switches(const Keys& pressed);
  void handle_actions(const Input& input);
  void say(Notice notice);

  void take_screenshot(const Image& frame);
  Result<> draw_guides(Image& frame);
  void sketch_panels(Sketch& sketch) const;

  Session session_;
  Renderer renderer_;
  Filter filter_;

  bool show_help_ = false, show_times_ = false, show_map_ = false, show_shapes_ = false, show_node_ = false;
  std::string message_;
  double message_seconds_ = 0;
  std::deque<double> frame_times_;
  double update_ms_ = 0;
  Vec2 pointer_;
  bool stale_ = true, idle_ = false, wants_mouse_ = false, wants_screenshot_ = false, done_ = false;
};

}  // namespace diorama::app
