#include "scene/picture.hpp"

namespace diorama {

Affine without_turn(const Affine& world) {
  if (world.b == 0 && world.c == 0 && (world.a > 0 || world.d > 0)) return {};
  const Affine turn{world.a, world.b, world.c, world.d};
  const double mirror = world.a * world.d < world.b * world.c ? -1 : 1;
  return turn.inverse().value_or(Affine{}) *
         Affine{.a = mirror * length({world.a, world.b}), .d = length({world.c, world.d})};
}

Billboard billboard_of(const Picture& picture, const Affine& world, double elevation) {
  const Vec2 scale{length({world.a, world.b}), length({world.c, world.d})};
  const Vec2 shown = to_vec(picture.texture->texels.size()) * picture.texel * scale;
  const double left = (picture.offset.x + picture.shift.x - picture.size.x / 2) * scale.x;
  const double top = elevation + (picture.size.y - picture.offset.y - picture.shift.y) * scale.y;
  return {left, left + shown.x, top - shown.y, top};
}

DrawableBounds picture_bounds(const Picture& picture, const SceneData& scene, Slot slot, DrawableBounds bounds) {
  if (picture.texture == nullptr) return bounds;
  include(bounds.local,
          picture.texels_to_node(scene.worlds[slot]).bounds(rect_at({}, to_vec(picture.texture->texels.size()))));
  const Billboard board = billboard_of(picture, scene.worlds[slot], scene.elevation(slot));
  bounds.radius = std::max({std::abs(board.left), std::abs(board.right), bounds.radius.value_or(0)});
  bounds.bottom = std::min(bounds.bottom, board.bottom);
  bounds.top = std::max(bounds.top, board.top);
  return bounds;
}

}  // namespace diorama
