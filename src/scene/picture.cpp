#include "scene/picture.hpp"

namespace diorama {

Picture picture_of(const SceneData& scene, Slot slot) {
  const Style& style = scene.style(slot);
  if (const auto* sprite = scene.get<Sprite>(slot)) {
    return picture_of(*sprite, sprite->image.at(scene.time - sprite->start), style);
  }
  if (const auto* rectangle = scene.get<Rectangle>(slot)) {
    return {.texture = TextureData::of(scene.white_texel),
            .size = rectangle->size,
            .texel = rectangle->size,
            .anchor = rectangle->anchor,
            .factors = modulate(premultiply(rectangle->color), style.factors)};
  }
  if (const auto* text = scene.get<Text>(slot)) {
    const Texture& letters = scene.non_sprite(slot)->text_cache.texture();
    return {.texture = TextureData::of(letters),
            .size = to_vec(letters.size()),
            .anchor = text->anchor,
            .factors = modulate(premultiply(text->color), style.factors),
            .crisp = !text->font.sheet};
  }
  return {};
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
  return picture_of(*sprite, views[view].at(scene.time - sprite->start), scene.style(slot));
}

Billboard billboard_of(const Picture& picture, const Affine& world, double elevation) {
  const Vec2 scale{length({world.a, world.b}), length({world.c, world.d})};
  const Vec2 shown = to_vec(picture.texture->texels.size()) * picture.texel * scale;
  const double left = (picture.offset.x - picture.size.x / 2) * scale.x;
  const double top = elevation + (picture.size.y - picture.offset.y) * scale.y;
  return {left, left + shown.x, top - shown.y, top};
}

}  // namespace diorama
