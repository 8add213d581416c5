#pragma once

#include "player/file_watcher.hpp"
#include "player/viewer.hpp"

namespace diorama::app {

/// Something to tell the user. It is safe to print.
struct Notice {
  std::string text{};
  bool important = false;
};

/// The file that is open in the player. A load that fails leaves the scene as it was.
class OpenFile {
 public:
  /// `level` is what `request` opened.
  OpenFile(Request request, LoadedLevel level);

  /// Lets `seconds` pass, and reloads if a file was saved.
  void watch(double seconds);
  void reload();
  Result<> switch_to(Request request);
  void step_level(int steps);
  /// A flat map is loaded again, raised into walls.
  void switch_camera(Size frame);

  /// The outcome of the last change, once. It has no text if there is nothing to add to what is on the screen.
  std::optional<Notice> take_notice() { return std::exchange(notice_, std::nullopt); }
  /// Why the last save did not load; empty if it did.
  [[nodiscard]] const std::string& error() const { return error_; }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] bool is_demo() const { return request_.file.empty(); }
  [[nodiscard]] const Request& request() const { return request_; }
  [[nodiscard]] const LoadReport& report() const { return report_; }
  /// Goes up with each new scene.
  [[nodiscard]] int loads() const { return loads_; }
  [[nodiscard]] Viewer& viewer() { return viewer_; }
  [[nodiscard]] const Viewer& viewer() const { return viewer_; }

 private:
  Result<> open(Request request);
  void adopt(LoadReport report, std::string news);

  Request request_;
  LoadReport report_;
  std::optional<SideCamera> flat_camera_;  // Set while `switch_camera` has the map raised, for the way back.
  Viewer viewer_;
  FileWatcher watcher_;
  std::optional<Notice> notice_;
  std::string error_;
  int loads_ = 0;
};

/// A problem with only its file's name, which leaves room on the screen for the cause.
std::string short_message(Problem problem);

}  // namespace diorama::app
