#include "scene/scene_data.hpp"

namespace diorama {

SceneData::SceneData()
    : flags(1), locals(1), worlds(1), rotation_scales(1), pool_indices(1), white_texel(Art{white}.at(0).image) {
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
  rotation_scales[slot] = {heading(across), {width, width > 0 ? cross(across, down) / width : length(down)}};
  set_flag(slot, has_matrix, true);
  edit_rest_pose(slot) = matrix;
}

Style& SceneData::edit_style(Slot slot) {
  if (!has(slot, owns_style)) {
    Style own = style(slot);  // Until the next update, the node keeps what it inherited.
    own.own = {};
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
  std::uint32_t& place = pool_indices[slot].drawable;
  Sprite* sprite = std::get_if<Sprite>(&drawable);
  const bool is_other = sprite == nullptr && !std::holds_alternative<std::monostate>(drawable);
  if (sprite != nullptr && has(slot, is_sprite)) {
    sprites[place] = std::move(*sprite);
  } else if (is_other && non_sprite(slot) != nullptr) {
    non_sprites[place].drawable = std::move(drawable);
  } else {
    if (place != no_slot) has(slot, is_sprite) ? sprites.release(place) : non_sprites.release(place);
    place = sprite != nullptr ? sprites.add(std::move(*sprite))
            : is_other        ? non_sprites.add({std::move(drawable)})
                              : no_slot;
    set_flag(slot, is_sprite, sprite != nullptr);
  }
}

void SceneData::set_animation(Slot slot, Animation animation) {
  if (animation.empty() && cold_data(slot).animation.empty()) return;
  const Affine as_set = rest_pose(slot);
  set_flag(slot, has_motion, animation.velocity != Vec2{} || animation.spin != 0);
  edit_rest_pose(slot) = as_set;
  if (!has(slot, in_animated)) animated.push_back(slot);
  set_flag(slot, in_animated, true);
  edit_cold_data(slot).animation = std::move(animation);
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
  if (node.matrix) {
    set_matrix(slot, *node.matrix);
  } else {
    edit_rest_pose(slot) = Affine::from(node.position);
    set_rotation_scale(slot, {node.rotation, node.scale});
  }
  if (const Style own = Style::of(node); own.own != Style::Own{}) edit_style(slot) = own;
  if (!node.name.empty() || !node.class_name.empty() || !node.properties.is_null() || !node.shapes.empty() ||
      node.flat_matrix) {
    edit_cold_data(slot) = {.name = std::move(node.name),
                            .class_name = std::move(node.class_name),
                            .properties = std::move(node.properties),
                            .shapes = std::move(node.shapes),
                            .flat_matrix = node.flat_matrix};
  }
  set_drawable(slot, std::move(node.drawable));
  set_animation(slot, std::move(node.animation));
}

void SceneData::clear(Slot slot) {
  set_drawable(slot, {});
  if (has(slot, owns_style)) styles.release(pool_indices[slot].style);
  if (pool_indices[slot].cold != no_slot) cold.release(pool_indices[slot].cold);
  pool_indices[slot] = {};
  worlds[slot] = {};
  flags[slot] &= dirty | in_unindexed | in_animated;
}

}  // namespace diorama
