#pragma once

#include <unordered_map>

#include "query/route/doorways.hpp"
#include "query/route/terrain.hpp"
#include "query/slabs.hpp"

namespace diorama::routing {

/// A first-person level as it would be with the doors open that a walker can open, gathered a block at a time.
class WalkerMap {
 public:
  struct Block {
    std::vector<Barrier> barriers{};  ///< At least those within `reach` of it.
    std::vector<Gate> gates{};
    std::vector<Slot> levels{};
  };

  WalkerMap(const Scene& scene, const Walker& walker, const RouteOptions& options);

  const Block& block(Point at);
  /// The floors and the ceilings over a point.
  Slabs slabs_at(Vec2 point);
  /// The height to which a walker at a point climbs or falls from `feet`. None if it does not fit there.
  std::optional<double> settle(Vec2 point, double feet);
  /// The same among `slabs`, for one that touches just those barriers.
  [[nodiscard]] std::optional<double> settle(Slabs slabs, std::span<const Barrier* const> touched, double feet) const;

  [[nodiscard]] bool is_level_with(const Barrier& barrier, double feet) const {
    return barrier.top > feet + contact_slop && barrier.bottom < feet + height - contact_slop;
  }
  [[nodiscard]] bool stops(const Barrier& barrier, double feet) const {
    return is_level_with(barrier, feet) &&
           (barrier.kind == Barrier::Kind::fence || barrier.top > feet + step + contact_slop);
  }

  const double radius, height, step;
  const double reach;  ///< From a barrier to the farthest of the spots that it gives rise to.
  const Blocks blocks;

 private:
  const Scene& scene_;
  NodeFilter filter_;
  Doorways doorways_;
  std::unordered_map<std::uint64_t, Block> blocks_;
  std::vector<Barrier> gathered_;
  std::vector<Located> located_;
  std::vector<const Barrier*> touched_;
};

}  // namespace diorama::routing
