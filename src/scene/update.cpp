#include <algorithm>
#include <utility>

#include "scene/animate.hpp"
#include "scene/art_facts.hpp"
#include "scene/bounds.hpp"
#include "scene/grid_access.hpp"
#include "scene/scene_data.hpp"
#include "scene/tile_access.hpp"

namespace diorama {
namespace {

using enum SceneData::Flag;
constexpr int inherited_changes = moved | restyled;

/// Following links costs about this many times as much, for each node, as passing over it in a sweep.
constexpr std::size_t walk_cost = 64;
/// Indexing a node costs about as much as this many looks at it while it is loose.
constexpr std::size_t indexing_cost = 8;
constexpr std::size_t few_loose = 48;

bool has_clip(const SceneData& scene, Slot slot) {
  if (const auto* sprite = scene.get<Sprite>(slot)) return plays(sprite->image);
  if (const auto* layer = scene.get<TileLayer>(slot)) return TileLayerAccess::animated(*layer);
  if (const auto* grid = scene.get<Grid>(slot)) return GridAccess::animated(*grid);
  if (const auto* ground = scene.get<Ground>(slot)) return plays(ground->image);
  if (const auto* wall = scene.get<Wall>(slot)) return plays(wall->image);
  return false;
}

/// One update's work: brings every change to the nodes that it affects.
class Refresh {
 public:
  explicit Refresh(SceneData& scene) : scene_(scene), tree_(scene.tree) {}

  void run() {
    for (const Slot slot : scene_.changed) {
      if (scene_.has(slot, redrawn)) take_drawable(slot);
    }
    if (few_affected()) {
      walk_changes();
    } else {
      sweep();
    }
    scene_.changed.clear();
  }

 private:
  void take_drawable(Slot slot) {
    if (const auto* text = scene_.get<Text>(slot)) scene_.others[scene_.parts[slot].drawable].lettering.refresh(*text);
    scene_.has_clips = scene_.has_clips || has_clip(scene_, slot);
    if (const auto* grid = scene_.get<Grid>(slot)) {
      scene_.has_cell_ceilings = scene_.has_cell_ceilings || GridAccess::roofed(*grid);
      scene_.has_cell_lights = scene_.has_cell_lights || GridAccess::dimmed(*grid);
    }
    const bool content = scene_.parts[slot].drawable != no_slot || !scene_.details_of(slot).shapes.empty();
    scene_.set_flag(slot, has_content, content);
    scene_.set_flag(slot, indexed, false);
    if (content) loosen(slot);
    if (content && scene_.has(slot, fresh)) ++newcomers_;
    if (content && !scene_.has(slot, fresh | inherited_changes)) ++movers_;
  }

  void loosen(Slot slot) {
    if (!scene_.has(slot, in_loose)) scene_.loose.push_back(slot);
    scene_.flags[slot] = (scene_.flags[slot] & ~indexed) | in_loose;
  }

  void refresh(Slot slot, const Affine& parent_world, std::uint32_t parent_style, int changes) {
    if ((changes & moved) != 0) scene_.worlds[slot] = parent_world * scene_.locals[slot];
    if ((changes & restyled) != 0) {
      if (scene_.has(slot, owns_style)) {
        scene_.styles[scene_.parts[slot].style].inherit(scene_.styles[parent_style]);
      } else {
        scene_.parts[slot].style = parent_style;
      }
    }
    if (scene_.has(slot, indexed)) loosen(slot);
    if (scene_.has(slot, has_content) && !scene_.has(slot, fresh)) ++movers_;
  }

  void refresh(Slot slot, int changes) {
    const Slot parent = tree_.parent(slot);
    if (parent == no_slot) return refresh(slot, Affine{}, 0, changes);
    refresh(slot, scene_.worlds[parent], (changes & restyled) != 0 ? scene_.parts[parent].style : 0, changes);
  }

  [[nodiscard]] bool few_affected() const {
    std::size_t budget = tree_.slots() / walk_cost + 1;
    if (scene_.changed.size() > budget) return false;
    for (const Slot top : scene_.changed) {
      if (!tree_.lives(top) || !scene_.has(top, inherited_changes)) continue;
      for (Slot slot = top; slot != no_slot; slot = tree_.next(slot, top)) {
        if (budget-- == 0) return false;
      }
    }
    return true;
  }

  /// In any order: a node that is refreshed before its changed ancestor is refreshed again with it.
  void walk_changes() {
    std::vector<Slot>& touched = scene_.scratch;
    touched = scene_.changed;
    for (const Slot top : scene_.changed) {
      if (!tree_.lives(top) || !scene_.has(top, inherited_changes) || scene_.has(top, refreshed)) continue;
      for (Slot slot = top; slot != no_slot; slot = tree_.next(slot, top)) {
        refresh(slot, inherited_changes);
        scene_.flags[slot] |= refreshed;
        touched.push_back(slot);
      }
    }
    maintain_index();
    for (const Slot slot : touched) scene_.set_flag(slot, pending, false);
  }

  /// One pass through the arrays, which has met each parent before its children, but for a few that are left until
  /// last.
  void sweep() {
    std::vector<Slot>& ahead_of_parent = scene_.scratch;
    ahead_of_parent.clear();
    refresh(0, scene_.flags[0] & inherited_changes);
    for (Slot slot = 1, end = tree_.slots(); slot < end; ++slot) {
      const Slot parent = tree_.parent(slot);
      if (parent > slot) {
        if (parent != no_slot) ahead_of_parent.push_back(slot);
      } else if (const int changes = (scene_.flags[slot] | scene_.flags[parent]) & inherited_changes) {
        scene_.flags[slot] |= changes;
        refresh(slot, changes);
      }
    }
    std::sort(ahead_of_parent.begin(), ahead_of_parent.end(),
              [&](Slot a, Slot b) { return tree_.rank(a) < tree_.rank(b); });
    for (const Slot top : ahead_of_parent) {
      const bool affected = scene_.has(top, inherited_changes) || scene_.has(tree_.parent(top), inherited_changes);
      if (!affected || scene_.has(top, refreshed)) continue;
      for (Slot slot = top; slot != no_slot; slot = tree_.next(slot, top)) {
        refresh(slot, inherited_changes);
        scene_.flags[slot] |= refreshed;
      }
    }
    maintain_index();
    for (std::uint16_t& flags : scene_.flags) flags &= ~pending;
  }

  /// True for a crowd of new nodes, and once searches have spent as much on loose nodes that stand still as indexing
  /// will cost. A few such nodes are never worth the pause.
  bool index_is_due() {
    const std::size_t held = scene_.index.slots().size(), few = few_loose + held / 256;
    if (newcomers_ > few && newcomers_ > held / 4) return true;
    const std::size_t searches = scene_.searches.exchange(0, std::memory_order_relaxed);
    const auto idle = [&] { return scene_.loose.size() - std::min(movers_ + newcomers_, scene_.loose.size()); };
    if (searches > 0 && idle() > few) {
      std::erase_if(scene_.loose, [&](Slot slot) {
        scene_.set_flag(slot, in_loose, scene_.has(slot, has_content));
        return !scene_.has(slot, in_loose);
      });
    }
    scene_.index_debt = idle() > few ? scene_.index_debt + idle() * searches : 0;
    return scene_.index_debt > indexing_cost * std::max(held, idle());
  }

  void maintain_index() {
    if (!index_is_due()) return;
    scene_.index_debt = 0;

    auto& entries = scene_.index_entries;
    entries.reserve(scene_.index.slots().size() + scene_.loose.size());
    for (const Slot slot : scene_.index.slots()) {
      if (scene_.has(slot, indexed)) entries.push_back({extent_of(scene_, slot), slot});
    }
    std::erase_if(scene_.loose, [&](Slot slot) {
      const bool content = scene_.has(slot, has_content);
      if (content && scene_.has(slot, pending) && !scene_.has(slot, fresh)) return false;
      if (content) entries.push_back({extent_of(scene_, slot), slot});
      scene_.flags[slot] = (scene_.flags[slot] & ~in_loose) | (content ? indexed : 0);
      return true;
    });
    scene_.index.build(entries);
    entries.clear();
    if (entries.capacity() > SpatialIndex::most_kept) entries.shrink_to_fit();
  }

  SceneData& scene_;
  const Tree& tree_;
  std::size_t movers_ = 0, newcomers_ = 0;  // Among the nodes with content.
};

}  // namespace

void Scene::update(double seconds) {
  SceneData& scene = *data_;
  if (std::isfinite(seconds)) scene.time = seconds;

  std::erase_if(scene.animated, [&](Slot slot) {
    scene.set_flag(slot, in_animated, !scene.details_of(slot).animation.empty());
    return !scene.has(slot, in_animated);
  });
  for (const Slot slot : scene.animated) {
    apply_tracks(*this, scene.tree.id(slot));
    if (!scene.has(slot, has_motion)) continue;
    scene.locals[slot] = with_motion(scene.rest(slot), scene.details_of(slot).animation, scene.time);
    scene.mark(slot, moved);
  }

  // The unit sizes every grid and wall.
  if (const double unit = scene.settings.environment.unit; std::exchange(scene.indexed_unit, unit) != unit) {
    for (const Slot slot : scene.index.slots()) scene.mark(slot, redrawn | fresh);
  }
  scene.tree.settle_ranks();
  Refresh{scene}.run();
}

bool Scene::animated() const {
  const Environment& environment = settings().environment;
  return data_->has_clips || !data_->animated.empty() || !settings().camera_animation.empty() ||
         plays(environment.floor) || plays(environment.ceiling) || plays(environment.sky.image);
}

}  // namespace diorama
