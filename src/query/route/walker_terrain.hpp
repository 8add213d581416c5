#pragma once

#include "query/route/line_walker.hpp"

namespace diorama::routing {

/// A first-person level, as a walker finds it. One point has a spot for each storey.
class WalkerTerrain final : public Terrain {
 public:
  explicit WalkerTerrain(WalkerMap& map) : map_(map), walker_(map) {}

  [[nodiscard]] Blocks blocks() const override { return map_.blocks; }
  void add_spots(Point block, std::vector<Spot>& spots) override;
  bool leads(const Spot& from, const Spot& to) override;

 private:
  WalkerMap& map_;
  LineWalker walker_;
};

}  // namespace diorama::routing
