#include "scene/drawables/sprite.hpp"

namespace diorama {

DrawableBounds bounds_of(const Sprite& sprite, const SceneData& scene, Slot slot) {
  DrawableBounds bounds{.radius = std::max(sprite.radius, 0.0), .repeat = sprite.repeat};
  for_each_frame(sprite.image, [&](const Frame& frame) {
    bounds = picture_bounds(picture_of(sprite, frame, scene.style(slot)), scene, slot, bounds);
  });
  return bounds;
}

Picture picture_seen_from(const SceneData& scene, Slot slot, Vec2 viewer) {
  const auto* sprite = scene.get<Sprite>(slot);
  if (sprite == nullptr || sprite->image.views().empty()) return picture_of(scene, slot);
  const Affine& world = scene.worlds[slot];
  const Vec2 facing{world.a, world.b}, toward = viewer - world.origin();
  const auto views = sprite->image.views();
  const auto count = static_cast<int>(views.size());
  const double turned = heading({dot(toward, facing), cross(toward, facing)}) / 360;
  const int view = floor_modulo(floor_within(turned * count + 0.5, -count, count), count);
  return picture_of(*sprite, views[view].at(clip_time(*sprite, scene.time)), scene.style(slot));
}

}  // namespace diorama
