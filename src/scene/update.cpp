#include <algorithm>
#include <utility>

#include "scene/animate.hpp"
#include "scene/art_facts.hpp"
#include "scene/drawables/drawable.hpp"
#include "scene/index_upkeep.hpp"

namespace diorama {
namespace {

using enum SceneData::Flag;
constexpr int inherited_changes = transform_dirty | style_dirty;

/// Following links costs about this many times as much, for each node, as passing over it in a sweep.
constexpr std::size_t walk_cost = 64;

/// One update's work: brings every change to the nodes that it affects.
class ChangePropagator {
 public:
  explicit ChangePropagator(SceneData& scene) : scene_(scene), tree_(scene.tree) {}

  void run() {
    for (const Slot slot : scene_.dirty_slots) {
      if (scene_.has(slot, content_dirty)) recompute_content(slot);
    }
    if (few_affected()) {
      walk_changes();
    } else {
      sweep();
    }
    scene_.dirty_slots.clear();
  }

 private:
  void recompute_content(Slot slot) {
    refresh_drawable(scene_, slot);
    const bool content = scene_.pool_indices[slot].drawable != no_slot || !scene_.cold_data(slot).shapes.empty();
    scene_.set_flag(slot, has_content, content);
    scene_.set_flag(slot, indexed, false);
    scene_.index.remove(slot);
    if (content) unindex(slot);
    if (content && scene_.has(slot, just_added)) ++changes_.added;
    if (content && !scene_.has(slot, just_added | inherited_changes)) ++changes_.moved;
  }

  void unindex(Slot slot) {
    if (!scene_.has(slot, in_unindexed)) scene_.unindexed.push_back(slot);
    scene_.flags[slot] = (scene_.flags[slot] & ~indexed) | in_unindexed;
  }

  /// Out of line, so that the loops over nodes that only moved stay small.
  [[gnu::noinline]] void inherit_style(Slot slot, std::uint32_t parent_style) {
    Style& style = scene_.styles[scene_.pool_indices[slot].style];
    style.inherit(scene_.styles[parent_style]);
    scene_.has_storeys |= style.base != 0;
  }

  [[gnu::always_inline]] void recompute(Slot slot, const Affine& parent_world, std::uint32_t parent_style,
                                        int changes) {
    if ((changes & transform_dirty) != 0) scene_.worlds[slot] = parent_world * scene_.locals[slot];
    if ((changes & style_dirty) != 0) {
      if (scene_.has(slot, owns_style)) {
        inherit_style(slot, parent_style);
      } else {
        scene_.pool_indices[slot].style = parent_style;
      }
    }
    if (scene_.has(slot, indexed)) {
      unindex(slot);
      ++changes_.departed;
    }
    if (scene_.has(slot, has_content) && !scene_.has(slot, just_added)) ++changes_.moved;
  }

  [[gnu::always_inline]] void recompute(Slot slot, int changes) {
    const Slot parent = tree_.parent(slot);
    if (parent == no_slot) return recompute(slot, Affine{}, 0, changes);
    recompute(slot, scene_.worlds[parent], (changes & style_dirty) != 0 ? scene_.pool_indices[parent].style : 0,
              changes);
  }

  [[nodiscard]] bool few_affected() const {
    std::size_t budget = tree_.slots() / walk_cost + 1;
    if (scene_.dirty_slots.size() > budget) return false;
    for (const Slot top : scene_.dirty_slots) {
      if (!tree_.lives(top) || !scene_.has(top, inherited_changes)) continue;
      for (Slot slot = top; slot != no_slot; slot = tree_.next(slot, top)) {
        if (budget-- == 0) return false;
      }
    }
    return true;
  }

  /// In any order: a node that is recomputed before its changed ancestor is recomputed again with it.
  void walk_changes() {
    std::vector<Slot>& touched = scene_.scratch;
    touched = scene_.dirty_slots;
    for (const Slot top : scene_.dirty_slots) {
      if (!tree_.lives(top) || !scene_.has(top, inherited_changes) || scene_.has(top, propagated)) continue;
      for (Slot slot = top; slot != no_slot; slot = tree_.next(slot, top)) {
        recompute(slot, inherited_changes);
        scene_.flags[slot] |= propagated;
        touched.push_back(slot);
      }
    }
    maintain_index(scene_, changes_);
    for (const Slot slot : touched) scene_.set_flag(slot, dirty, false);
  }

  /// One pass through the arrays. The few nodes that lie before their parents there are left until last.
  void sweep() {
    std::vector<Slot>& ahead_of_parent = scene_.scratch;
    ahead_of_parent.clear();
    recompute(0, scene_.flags[0] & inherited_changes);
    for (Slot slot = 1, end = tree_.slots(); slot < end; ++slot) {
      const Slot parent = tree_.parent(slot);
      if (parent > slot) {
        if (parent != no_slot) ahead_of_parent.push_back(slot);
      } else if (const int changes = (scene_.flags[slot] | scene_.flags[parent]) & inherited_changes) {
        scene_.flags[slot] |= changes;
        recompute(slot, changes);
      }
    }
    std::sort(ahead_of_parent.begin(), ahead_of_parent.end(),
              [&](Slot a, Slot b) { return tree_.rank(a) < tree_.rank(b); });
    for (const Slot top : ahead_of_parent) {
      const bool affected = scene_.has(top, inherited_changes) || scene_.has(tree_.parent(top), inherited_changes);
      if (!affected || scene_.has(top, propagated)) continue;
      for (Slot slot = top; slot != no_slot; slot = tree_.next(slot, top)) {
        recompute(slot, inherited_changes);
        scene_.flags[slot] |= propagated;
      }
    }
    maintain_index(scene_, changes_);
    for (std::uint16_t& flags : scene_.flags) flags &= ~dirty;
  }

  SceneData& scene_;
  const Tree& tree_;
  ContentChanges changes_;
};

void list_upper_levels(SceneData& scene) {
  std::erase_if(scene.levels, [&](Slot slot) { return !scene.tree.lives(slot) || !scene.is_level(slot); });
  double lowest = infinity;
  for (const Slot slot : scene.levels) lowest = std::min(lowest, scene.style(slot).base);
  scene.upper_levels.clear();
  for (const Slot slot : scene.levels) {
    const double base = scene.style(slot).base;
    if (base > lowest) scene.upper_levels.push_back({slot, base, extent_of(scene, slot)});
  }
  std::ranges::sort(scene.upper_levels, std::greater{}, [](const auto& one) { return std::pair{one.base, one.slot}; });
}

}  // namespace

void Scene::update(double seconds) {
  SceneData& scene = *data_;
  ++scene.updates;
  if (std::isfinite(seconds)) scene.time = seconds;

  scene.tree.settle_ranks();
  animate(scene);

  // The unit sizes every grid and wall.
  if (const double unit = scene.settings.environment.unit; std::exchange(scene.indexed_unit, unit) != unit) {
    scene.index.for_each([&](Slot slot) { scene.mark_dirty(slot, content_dirty | just_added); });
  }
  ChangePropagator{scene}.run();
  if (scene.has_storeys) list_upper_levels(scene);
  std::erase_if(scene.lights, [&](Slot slot) { return !scene.cold_data(slot).light; });
  std::erase_if(scene.emitters, [&](Slot slot) { return scene.get<Emitter>(slot) == nullptr; });
}

bool Scene::animated() const {
  const Environment& environment = settings().environment;
  return data_->has_clips || !data_->animated.empty() || !settings().camera_animation.empty() ||
         is_animated(environment.floor) || is_animated(environment.ceiling) || is_animated(environment.sky.image);
}

}  // namespace diorama
