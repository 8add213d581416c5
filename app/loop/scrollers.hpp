#pragma once

#include <diorama/scene.hpp>
#include <vector>

namespace diorama::app {

/// A node that shows, as it moves across the side camera's picture. Its vectors are in its own coordinates.
struct Scroller {
  NodeId node{};
  Vec2 period{};      ///< 0 along an axis on which it does not repeat.
  Vec2 per_travel{};  ///< How far it moves while the camera moves by 1.
  Vec2 per_second{};  ///< How far it drifts by itself.
  Affine to_world{}, to_picture{};

  /// True if it repeats along each axis on which it would move.
  [[nodiscard]] bool can_shift(Vec2 shift) const;
  /// The nearest shift that leaves it looking as it did.
  [[nodiscard]] Vec2 whole_periods(Vec2 shift) const;
  /// Along whichever of the picture's axes it moves more.
  [[nodiscard]] double pixels_in(Vec2 shift) const;
};

/// For a camera that travels along `way`, in tree order.
std::vector<Scroller> find_scrollers(const Scene& scene, const SideCamera& camera, Size picture, Vec2 way);

/// A velocity in the world for a node to gain, which its descendants do not.
struct Drift {
  NodeId node{};
  Vec2 velocity{};
};

/// `drifts` are in tree order.
void add_drifts(Scene& scene, const std::vector<Drift>& drifts);

}  // namespace diorama::app
