#pragma once

#include <diorama/scene.hpp>
#include <vector>

// A walk is saved as a scene file: the level as it was at the start, and one more node whose properties hold the steps.

namespace diorama::app {

/// Where both cameras are, and which is in use.
struct Pose {
  View view = View::side;
  SideCamera side{};
  FirstPersonCamera first_person{};

  friend bool operator==(const Pose&, const Pose&) = default;
  [[nodiscard]] Camera camera() const { return view == View::side ? Camera{side} : Camera{first_person}; }
};

/// One frame of play. It says where the camera came to and not which keys were held, so a replay cannot stray.
struct Step {
  double seconds = 0;
  bool paused = false;  ///< The scene's time stood still, though its doors did not.
  bool uses = false;    ///< What was ahead, before the camera moved.
  bool walks = false;   ///< On foot, which sets off the triggers on the way.
  bool cuts = false;    ///< The camera did not pass through the places between.
  Pose pose{};          ///< At its end.
};

struct Walk {
  Size frame{};     ///< For which the side camera's zoom is meant.
  double time = 0;  ///< The scene's, at the start.
  Pose start{};
  std::vector<Step> steps{};

  [[nodiscard]] double seconds() const;
};

/// None if the scene holds no walk.
NodeId find_walk(const Scene& scene);
Result<Walk> read_walk(const Scene& scene, NodeId node);
/// In place of any that it holds. The scene then opens where the walk starts.
void add_walk(Scene& scene, const Walk& walk);

}  // namespace diorama::app
