#pragma once

#include "scene/scene_data.hpp"

// The places where a scene keeps a node's keys. A row of the node's table names one, and `add`, `node`, the setters and
// tracks all go through its `load` and `store`.

namespace diorama {

/// What only the game or a tool reads.
template <class T>
struct InColdData {
  T SceneData::ColdData::*member;

  constexpr explicit InColdData(T SceneData::ColdData::*its_member) : member(its_member) {}
  [[nodiscard]] const T& load(const SceneData& scene, Slot slot) const { return scene.cold_data(slot).*member; }
  void store(SceneData& scene, Slot slot, T value) const { scene.edit_cold_data(slot).*member = std::move(value); }
};

/// What nodes are found by.
struct InNameIndex {
  std::string SceneData::ColdData::*member;
  NameIndex SceneData::*index;

  [[nodiscard]] const std::string& load(const SceneData& scene, Slot slot) const {
    return scene.cold_data(slot).*member;
  }
  void store(SceneData& scene, Slot slot, std::string name) const {
    (scene.*index).remove(load(scene, slot), slot);
    (scene.*index).add(name, slot);
    scene.edit_cold_data(slot).*member = std::move(name);
  }
};

/// What `Style::inherit` may combine with the parent's.
template <class T>
struct InStyle {
  T Style::Own::*member;

  constexpr explicit InStyle(T Style::Own::*its_member) : member(its_member) {}
  [[nodiscard]] T load(const SceneData& scene, Slot slot) const { return scene.own_style(slot).own.*member; }
  void store(SceneData& scene, Slot slot, T value) const { scene.edit_style(slot).own.*member = value; }
};

/// What is the parent's unless the node sets it.
template <class T>
struct InStyleIfSet {
  T Style::*member;
  Style::Override flag;

  constexpr InStyleIfSet(T Style::*its_member, Style::Override its_flag) : member(its_member), flag(its_flag) {}
  [[nodiscard]] std::optional<T> load(const SceneData& scene, Slot slot) const {
    const Style& style = scene.own_style(slot);
    return style.overrides(flag) ? std::optional{style.*member} : std::nullopt;
  }
  void store(SceneData& scene, Slot slot, std::optional<T> value) const {
    Style& style = scene.edit_style(slot);
    style.set_override(flag, value.has_value());
    if (value) style.*member = *value;
  }
};

// The rest are each for one key.

struct AsPosition {
  static Vec2 load(const SceneData& scene, Slot slot) { return scene.rest_pose(slot).origin(); }
  static void store(SceneData& scene, Slot slot, Vec2 position) {
    Affine& pose = scene.edit_rest_pose(slot);
    pose.tx = position.x;
    pose.ty = position.y;
  }
};

struct AsRotation {
  static double load(const SceneData& scene, Slot slot) { return scene.rotation_scales[slot].rotation; }
  static void store(SceneData& scene, Slot slot, double rotation) {
    scene.set_rotation_scale(slot, {rotation, scene.rotation_scales[slot].scale});
  }
};

struct AsScale {
  static Vec2 load(const SceneData& scene, Slot slot) { return scene.rotation_scales[slot].scale; }
  static void store(SceneData& scene, Slot slot, Vec2 scale) {
    scene.set_rotation_scale(slot, {scene.rotation_scales[slot].rotation, scale});
  }
};

struct AsMatrix {
  static std::optional<Affine> load(const SceneData& scene, Slot slot) {
    return scene.has(slot, SceneData::has_matrix) ? std::optional{scene.rest_pose(slot)} : std::nullopt;
  }
  static void store(SceneData& scene, Slot slot, const std::optional<Affine>& matrix) {
    if (matrix) scene.set_matrix(slot, *matrix);
  }
};

struct AsShapes {
  static const std::vector<Shape>& load(const SceneData& scene, Slot slot) { return scene.cold_data(slot).shapes; }
  static void store(SceneData& scene, Slot slot, std::vector<Shape> shapes) {
    scene.edit_cold_data(slot).shapes = std::move(shapes);
    scene.mark_dirty(slot, SceneData::content_dirty);
  }
};

struct AsLight {
  static const std::optional<Light>& load(const SceneData& scene, Slot slot) { return scene.cold_data(slot).light; }
  static void store(SceneData& scene, Slot slot, const std::optional<Light>& light) {
    scene.edit_cold_data(slot).light = light;
    if (light) scene.lights.insert(slot);
  }
};

struct AsPlayback {
  static const Playback& load(const SceneData& scene, Slot slot) { return scene.cold_data(slot).playback; }
  static void store(SceneData& scene, Slot slot, Playback playback) {
    scene.edit_cold_data(slot).playback = std::move(playback);
    scene.list_as_animated(slot);
  }
};

struct AsAnimation {
  static const Animation& load(const SceneData& scene, Slot slot) { return scene.cold_data(slot).animation; }
  static void store(SceneData& scene, Slot slot, Animation animation) {
    scene.set_animation(slot, std::move(animation));
  }
};

}  // namespace diorama
