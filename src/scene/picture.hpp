#pragma once

#include "core/numbers.hpp"
#include "scene/art_facts.hpp"
#include "scene/bounds.hpp"

namespace diorama {

/// What undoes the turn of `world`, and leaves its scale and any mirroring, when it is applied first.
Affine without_turn(const Affine& world);

/// What a sprite, a rectangle or a text shows now.
struct Picture {
  const TextureData* texture = nullptr;  ///< Null if it shows nothing.
  Vec2 size{};                           ///< Of the untrimmed picture, in the node's pixels.
  Vec2 offset{};                         ///< Of the texture in that picture.
  Vec2 texel{1, 1};                      ///< The size of one.
  Vec2 anchor{};
  Pixel factors = 0xffffffff;  ///< Its own colour, and the node's tint and opacity.
  Repeat repeat = Repeat::none;
  bool full_bright = false;
  bool crisp = false;      ///< The built-in font, which a filter would only blur.
  double enlargement = 1;  ///< By `keep_size`.
  Vec2 shift{};            ///< A sprite's own `offset`, for first person.
  bool upright = false;    ///< Directional art, whose node turns to say which way it faces.

  /// For the side camera, on a node with that transform.
  [[nodiscard]] Affine texels_to_node(const Affine& world) const {
    const Vec2 corner = (offset - anchor * size) * enlargement;
    const Affine to_node{texel.x * enlargement, 0, 0, texel.y * enlargement, corner.x, corner.y};
    return upright ? without_turn(world) * to_node : to_node;
  }
};

/// With no texture for a node that has none of the three.
Picture picture_of(const SceneData& scene, Slot slot);

/// The same, with directional art turned as a first-person camera at `viewer` sees it.
Picture picture_seen_from(const SceneData& scene, Slot slot, Vec2 viewer);

/// Where a picture's texture stands for the first-person camera.
struct Billboard {
  double left = 0, right = 0;  ///< From the node, along the screen's x axis.
  double bottom = 0, top = 0;  ///< With the `elevation` that was given.
};
Billboard billboard_of(const Picture& picture, const Affine& world, double elevation);
/// The same with the picture's middle, rather than its foot, at `elevation`.
inline Billboard centered_billboard_of(const Picture& picture, const Affine& world, double elevation) {
  return billboard_of(picture, world, elevation - picture.size.y * length({world.c, world.d}) / 2);
}

/// `bounds`, grown to hold a picture of the node as both cameras show it.
DrawableBounds picture_bounds(const Picture& picture, const SceneData& scene, Slot slot, DrawableBounds bounds = {});

}  // namespace diorama
