#include "scene/picture.hpp"

namespace diorama {

Billboard billboard_of(const Picture& picture, const Affine& world, double elevation) {
  const Vec2 scale{length({world.a, world.b}), length({world.c, world.d})};
  const Vec2 shown = to_vec(picture.texture->texels.size()) * picture.texel * scale;
  const double left = (picture.offset.x - picture.size.x / 2) * scale.x;
  const double top = elevation + (picture.size.y - picture.offset.y) * scale.y;
  return {left, left + shown.x, top - shown.y, top};
}

DrawableBounds picture_bounds(const Picture& picture, const SceneData& scene, Slot slot, DrawableBounds bounds) {
  if (picture.texture == nullptr) return bounds;
  include(bounds.local, picture.texels_to_node().bounds(rect_at({}, to_vec(picture.texture->texels.size()))));
  const Billboard board = billboard_of(picture, scene.worlds[slot], scene.elevation(slot));
  bounds.radius = std::max({std::abs(board.left), std::abs(board.right), bounds.radius.value_or(0)});
  bounds.top = std::max(bounds.top, board.bottom < 0 ? infinity : board.top);  // No wall hides what is under the floor.
  return bounds;
}

}  // namespace diorama
