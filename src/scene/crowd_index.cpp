#include "scene/crowd_index.hpp"

#include <algorithm>

#include "scene/bounds.hpp"

namespace diorama {

bool CrowdIndex::is_ready(const SceneData& scene) {
  if (is_built_.load(std::memory_order_acquire)) return true;
  if (scene.unindexed.size() <= few_unindexed) return false;
  if (scene.searches.load(std::memory_order_relaxed) < indexing_cost) return false;
  const std::lock_guard lock{building_};
  if (!is_built_.load(std::memory_order_relaxed)) build(scene);
  is_built_.store(true, std::memory_order_release);
  return true;
}

std::vector<std::size_t> CrowdIndex::places_near(const Rect& area) const {
  std::vector<std::size_t> places;
  const auto touches = [&](const Extent& extent) { return extent.touches(area); };
  search(touches, [&](std::size_t place) { places.push_back(place); });
  std::ranges::sort(places);
  return places;
}

void CrowdIndex::build(const SceneData& scene) {
  extents_.resize(scene.unindexed.size());
  entries_.clear();
  for (Slot place = 0; place < extents_.size(); ++place) {
    if (!scene.has(scene.unindexed[place], SceneData::has_content)) continue;
    extents_[place] = extent_of(scene, scene.unindexed[place]);
    entries_.push_back({extents_[place], place});
  }
  index_.build(entries_, extents_.size());
}

}  // namespace diorama
