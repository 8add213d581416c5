#include "scene/scene_data.hpp"

#include "scene/property_table.hpp"

namespace diorama {
namespace {

std::uint64_t new_lineage() {
  static std::atomic<std::uint64_t> last{0};
  return ++last;
}

}  // namespace

SceneData::SceneData()
    : lineage(new_lineage()),
      flags(1),
      locals(1),
      worlds(1),
      rotation_scales(1),
      pool_indices(1),
      white_texel(Art{white}.at(0).image) {
  styles.add({});
}

const SceneData::ColdData& SceneData::cold_data(Slot slot) const {
  static const ColdData none;
  return pool_indices[slot].cold != no_slot ? cold[pool_indices[slot].cold] : none;
}

Affine& SceneData::edit_rest_pose(Slot slot) {
  mark_dirty(slot, transform_dirty);
  return has(slot, has_motion) ? edit_cold_data(slot).rest_pose : locals[slot];
}

void SceneData::set_rotation_scale(Slot slot, const RotationScale& rotation_scale) {
  rotation_scales[slot] = rotation_scale;
  set_flag(slot, has_matrix, false);
  edit_rest_pose(slot) = Affine::from(rest_pose(slot).origin(), rotation_scale.rotation, rotation_scale.scale);
}

void SceneData::set_matrix(Slot slot, const Affine& matrix) {
  const Vec2 across{matrix.a, matrix.b}, down{matrix.c, matrix.d};
  const double width = length(across);
  const double height = width > 0 ? cross(across, down) / width : length(down);
  rotation_scales[slot] = {heading(across), {width, height}};
  set_flag(slot, has_matrix, true);
  edit_rest_pose(slot) = matrix;
}

Style& SceneData::edit_style(Slot slot) {
  if (!has(slot, owns_style)) {
    Style own = style(slot);  // Until the next update, the node keeps what it inherited.
    own.own = {};
    own.overridden = 0;
    pool_indices[slot].style = styles.add(own);
    set_flag(slot, owns_style, true);
  }
  mark_dirty(slot, style_dirty);
  return styles[pool_indices[slot].style];
}

SceneData::ColdData& SceneData::edit_cold_data(Slot slot) {
  if (pool_indices[slot].cold == no_slot) pool_indices[slot].cold = cold.add({});
  return cold[pool_indices[slot].cold];
}

void SceneData::set_drawable(Slot slot, Drawable drawable) {
  mark_dirty(slot, content_dirty);
  if (non_sprite(slot) != nullptr && non_sprite(slot)->drawable.index() == drawable.index()) {
    non_sprites[pool_indices[slot].drawable].drawable = std::move(drawable);  // A text keeps its cache.
    return;
  }
  release_drawable(slot);
  if (Sprite* sprite = std::get_if<Sprite>(&drawable)) {
    pool_indices[slot].drawable = sprites.add(std::move(*sprite));
    set_flag(slot, is_sprite, true);
  } else if (!std::holds_alternative<std::monostate>(drawable)) {
    pool_indices[slot].drawable = non_sprites.add({std::move(drawable)});
  }
}

void SceneData::release_drawable(Slot slot) {
  const std::uint32_t place = std::exchange(pool_indices[slot].drawable, no_slot);
  if (has(slot, is_sprite)) {
    sprites.release(place);
  } else if (place != no_slot) {
    non_sprites.release(place);
  }
  set_flag(slot, is_sprite, false);
}

void SceneData::set_animation(Slot slot, Animation animation) {
  if (animation == cold_data(slot).animation) return;
  const Affine as_set = rest_pose(slot);
  set_flag(slot, has_motion, animation.velocity != Vec2{} || animation.spin != 0);
  edit_rest_pose(slot) = as_set;
  edit_cold_data(slot).animation = std::move(animation);
  list_as_animated(slot);
}

void SceneData::list_as_animated(Slot slot) {
  if (!has(slot, in_animated)) animated.push_back(slot);
  set_flag(slot, in_animated, true);
}

void SceneData::store(Slot slot, Node node) {
  if (slot == flags.size()) {
    flags.emplace_back();
    locals.emplace_back();
    worlds.emplace_back();
    rotation_scales.emplace_back();
    pool_indices.emplace_back();
  }
  mark_dirty(slot, transform_dirty | style_dirty | content_dirty);
  locals[slot] = {};
  rotation_scales[slot] = {};
  static const Node defaults;  // These take no room in the pools.
  for_each_property<Node>([&](const auto& property) {
    auto& value = node.*property.member;
    clamp_to_range(property, value);
    if (value != defaults.*property.member) property.storage.store(*this, slot, std::move(value));
  });
  set_drawable(slot, std::move(node.drawable));
}

void SceneData::clear(Slot slot) {
  mark_dirty(slot, content_dirty);
  release_drawable(slot);
  if (has(slot, owns_style)) styles.release(pool_indices[slot].style);
  by_name.remove(cold_data(slot).name, slot);
  by_class.remove(cold_data(slot).class_name, slot);
  if (pool_indices[slot].cold != no_slot) cold.release(pool_indices[slot].cold);
  pool_indices[slot] = {};
  worlds[slot] = {};
  flags[slot] &= dirty | in_unindexed | in_animated;
}

}  // namespace diorama
