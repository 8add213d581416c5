#pragma once

#include <unordered_map>

#include "query/route/terrain.hpp"
#include "query/solids.hpp"

namespace diorama::routing {

/// The `solid` nodes, as a body's box finds them. A spot is the centre of that box.
class BoxTerrain final : public Terrain {
 public:
  BoxTerrain(const Scene& scene, const Body& body);

  [[nodiscard]] Blocks blocks() const override { return blocks_; }
  void add_spots(Point block, std::vector<Spot>& spots) override;
  bool leads(const Spot& from, const Spot& to) override;
  bool fits(Vec2 center);

 private:
  const Solids& solids_in(Point block);
  void add_around(Vec2 point, std::span<const Vec2> sides, bool is_corner, Point block, std::vector<Spot>& spots);
  [[nodiscard]] Rect box_at(Vec2 center) const { return rect_at(center - half_, half_ * 2); }

  Solids none_;  // Each block's is a copy.
  Vec2 half_;
  Blocks blocks_;
  std::unordered_map<std::uint64_t, Solids> solids_;
};

}  // namespace diorama::routing
