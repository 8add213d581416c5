#pragma once

#include <diorama/input.hpp>
#include <diorama/movers.hpp>

#include "level.hpp"

namespace diorama::app {

/// Someone in a level: the two cameras, which of them is in use, the clock, and the doors and lifts.
class Viewer {
 public:
  explicit Viewer(Scene scene);

  /// Takes a new version of the level. The cameras and the clock stay.
  void replace_scene(Scene scene);
  void reset_cameras();
  /// Between first person and the map around that place.
  void switch_view(Size frame);

  /// These return true if the picture may have changed. `look` is the captured mouse's motion.
  bool pass_time(double seconds);
  bool move(const Input& input, Vec2 look, Size frame);
  /// Works the door, the lift, the switch or the push wall ahead, if there is one.
  void use();

  [[nodiscard]] Scene& scene() { return scene_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] View view() const { return view_; }
  /// True while the side camera looks down on a first-person level.
  [[nodiscard]] bool looks_at_map() const { return view_ == View::side && scene_.settings().view != View::side; }
  [[nodiscard]] Pose pose() const;
  [[nodiscard]] Camera camera() const { return pose().camera(); }
  /// All that has happened since time last passed.
  [[nodiscard]] Step last_step() const;

  SideCamera side{};
  FirstPersonCamera first_person{};
  double magnification = 1;  ///< Multiplies the side camera's zoom, to suit the window.
  bool paused = false;
  NodeId marked{};  ///< Shown with lines to the nodes below it.

 private:
  void follow_animation(const Camera& before);
  /// Where the first-person camera is, whoever moved that.
  [[nodiscard]] Walker walker() const;
  void walk(Vec2 velocity, bool jumps, double seconds);

  Scene scene_;
  View view_;
  Movers movers_;
  Step step_;
  std::optional<Walker> walker_;  // As it last moved.
  bool walked_off_ = false;       // From the path of an animated camera, which elsewhere would lead through walls.
};

}  // namespace diorama::app
