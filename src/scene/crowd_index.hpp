#pragma once

#include <atomic>
#include <mutex>

#include "scene/spatial_index.hpp"

namespace diorama {

struct SceneData;

/// Indexing a node costs about as much as this many looks at it while it is unindexed.
inline constexpr std::size_t indexing_cost = 8;
/// So many nodes are never worth indexing.
inline constexpr std::size_t few_unindexed = 48;

/// An index of the places in a scene's `unindexed`, which lasts until the next update. The query that first finds it
/// worth its cost builds it, so nodes that move and are only drawn pay nothing. A copy starts empty.
class CrowdIndex {
 public:
  CrowdIndex() = default;
  CrowdIndex(const CrowdIndex& /*other*/) {}
  CrowdIndex& operator=(const CrowdIndex&) = delete;
  ~CrowdIndex() = default;

  void forget() { is_built_.store(false, std::memory_order_relaxed); }
  /// Builds it if that is due, on any thread. The rest may be called once this is true.
  [[nodiscard]] bool is_ready(const SceneData& scene);

  /// Calls `visit(place)` for the nodes that `wanted` accepts, in no set order.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    index_.search(wanted, [&](std::size_t place) {
      if (wanted(extents_[place])) visit(place);
    });
  }
  /// In rising order.
  [[nodiscard]] std::vector<std::size_t> places_near(const Rect& area) const;

 private:
  void build(const SceneData& scene);

  std::mutex building_;
  std::atomic<bool> is_built_{false};
  SpatialIndex index_;
  std::vector<Extent> extents_;
  std::vector<SpatialIndex::Entry> entries_;
};

}  // namespace diorama
