#include "scene/scene_data.hpp"

namespace diorama {

SceneData::SceneData() : flags(1), locals(1), worlds(1), turns(1), parts(1), white_texel(Art{white}.at(0).image) {
  styles.add({});
}

const SceneData::Details& SceneData::details_of(Slot slot) const {
  static const Details none;
  return parts[slot].details != no_slot ? details[parts[slot].details] : none;
}

Affine& SceneData::edit_rest(Slot slot) {
  mark(slot, moved);
  return has(slot, has_motion) ? edit_details(slot).rest : locals[slot];
}

void SceneData::set_turn(Slot slot, const Turn& turn) {
  turns[slot] = turn;
  set_flag(slot, has_matrix, false);
  edit_rest(slot) = Affine::from(rest(slot).origin(), turn.rotation, turn.scale);
}

void SceneData::set_matrix(Slot slot, const Affine& matrix) {
  const Vec2 across{matrix.a, matrix.b}, down{matrix.c, matrix.d};
  const double width = length(across);
  turns[slot] = {heading(across), {width, width > 0 ? cross(across, down) / width : length(down)}};
  set_flag(slot, has_matrix, true);
  edit_rest(slot) = matrix;
}

Style& SceneData::edit_style(Slot slot) {
  if (!has(slot, owns_style)) {
    Style own = style(slot);  // Until the next update, the node keeps what it inherited.
    own.own = {};
    parts[slot].style = styles.add(own);
    set_flag(slot, owns_style, true);
  }
  mark(slot, restyled);
  return styles[parts[slot].style];
}

SceneData::Details& SceneData::edit_details(Slot slot) {
  if (parts[slot].details == no_slot) parts[slot].details = details.add({});
  return details[parts[slot].details];
}

void SceneData::set_drawable(Slot slot, Drawable drawable) {
  mark(slot, redrawn);
  std::uint32_t& place = parts[slot].drawable;
  Sprite* sprite = std::get_if<Sprite>(&drawable);
  const bool is_other = sprite == nullptr && !std::holds_alternative<std::monostate>(drawable);
  if (sprite != nullptr && has(slot, is_sprite)) {
    sprites[place] = std::move(*sprite);
  } else if (is_other && other(slot) != nullptr) {
    others[place].drawable = std::move(drawable);
  } else {
    if (place != no_slot) has(slot, is_sprite) ? sprites.release(place) : others.release(place);
    place = sprite != nullptr ? sprites.add(std::move(*sprite))
            : is_other        ? others.add({std::move(drawable)})
                              : no_slot;
    set_flag(slot, is_sprite, sprite != nullptr);
  }
}

void SceneData::set_animation(Slot slot, Animation animation) {
  if (animation.empty() && details_of(slot).animation.empty()) return;
  const Affine as_set = rest(slot);
  set_flag(slot, has_motion, animation.velocity != Vec2{} || animation.spin != 0);
  edit_rest(slot) = as_set;
  if (!has(slot, in_animated)) animated.push_back(slot);
  set_flag(slot, in_animated, true);
  edit_details(slot).animation = std::move(animation);
}

void SceneData::fill(Slot slot, Node node) {
  if (slot == flags.size()) {
    flags.emplace_back();
    locals.emplace_back();
    worlds.emplace_back();
    turns.emplace_back();
    parts.emplace_back();
  }
  mark(slot, moved | restyled | redrawn);
  if (node.matrix) {
    set_matrix(slot, *node.matrix);
  } else {
    edit_rest(slot) = Affine::from(node.position);
    set_turn(slot, {node.rotation, node.scale});
  }
  if (const Style own = Style::of(node); own.own != Style::Own{}) edit_style(slot) = own;
  if (!node.name.empty() || !node.class_name.empty() || !node.properties.is_null() || !node.shapes.empty() ||
      node.flat_matrix) {
    edit_details(slot) = {.name = std::move(node.name),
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
  if (has(slot, owns_style)) styles.release(parts[slot].style);
  if (parts[slot].details != no_slot) details.release(parts[slot].details);
  parts[slot] = {};
  worlds[slot] = {};
  flags[slot] &= pending | in_loose | in_animated;
}

}  // namespace diorama
