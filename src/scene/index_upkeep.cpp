#include "scene/index_upkeep.hpp"

#include <algorithm>

#include "scene/bounds.hpp"

namespace diorama {
namespace {

/// So many nodes are indexed in one update without a pause.
constexpr std::size_t usual_quota = 128;

/// How many of the unindexed nodes that stand still to index now. A crowd of new ones goes in at once. Others go in as
/// a trickle while the scene is searched, and all together once searches have spent as much on them as that will cost.
std::size_t quota_of(SceneData& scene, const ContentChanges& changes) {
  const std::size_t searches = scene.searches.exchange(0, std::memory_order_relaxed), waiting = scene.unindexed.size();
  const std::size_t at_rest = waiting - std::min(changes.moved + changes.added, waiting);
  const std::size_t surplus = at_rest - std::min(few_unindexed, at_rest);
  scene.wasted_searches = surplus > usual_quota ? scene.wasted_searches + searches : 0;
  const bool is_crowd = changes.added > few_unindexed && changes.added > scene.index.size() / 4;
  if (is_crowd || scene.wasted_searches > indexing_cost) {
    scene.wasted_searches = 0;
    return at_rest + changes.added;
  }
  return searches > 0 ? std::min(surplus, usual_quota) : 0;
}

/// Takes the `quota` that have waited longest out of `unindexed`, with all that have no content, and hands them on.
template <class Index>
void take_resting(SceneData& scene, std::size_t quota, const Index& index) {
  if (quota == 0) return;
  std::erase_if(scene.unindexed, [&](Slot slot) {
    if (scene.has(slot, SceneData::has_content)) {
      if (quota == 0 || (scene.has(slot, SceneData::dirty) && !scene.has(slot, SceneData::just_added))) return false;
      --quota;
      scene.set_flag(slot, SceneData::indexed, true);
      index(slot);
    }
    scene.set_flag(slot, SceneData::in_unindexed, false);
    return true;
  });
}

void rebuild_index(SceneData& scene, std::size_t staying, std::size_t quota) {
  auto& entries = scene.index_entries;
  entries.reserve(staying + quota);
  const auto add = [&](Slot slot) {
    if (scene.has(slot, SceneData::indexed)) entries.push_back({extent_of(scene, slot), slot});
  };
  if (staying > 0) scene.index.for_each(add);
  take_resting(scene, quota, add);
  scene.index.build(entries, scene.flags.capacity());
  entries.clear();
  if (entries.capacity() > SpatialIndex::most_kept) entries.shrink_to_fit();
}

}  // namespace

void maintain_index(SceneData& scene, const ContentChanges& changes) {
  scene.crowd.forget();
  const std::size_t quota = quota_of(scene, changes), staying = scene.index.size() - changes.departed;
  // A node costs a quarter as much in a build as when it is inserted, and twice as much as when it is removed.
  if (4 * quota + changes.departed / 2 > staying) return rebuild_index(scene, staying, quota);

  for (const Slot slot : std::span{scene.unindexed}.last(changes.departed)) scene.index.remove(slot);
  const SpatialIndex::Measure measure = [&](Slot slot) { return extent_of(scene, slot); };
  take_resting(scene, quota, [&](Slot slot) { scene.index.insert(slot, measure); });
}

}  // namespace diorama
