#pragma once

#include <deque>
#include <tuple>

#include "side/aligned_tiles.hpp"
#include "side/loose_tiles.hpp"
#include "side/projected_ground.hpp"
#include "side/sampled_map.hpp"
#include "side/turned_tiles.hpp"

namespace diorama {

/// Holds one frame's painters, and keeps their memory for the next.
class PainterPool {
 public:
  void reset() {
    std::apply([](auto&... shelves) { ((shelves.taken = 0), ...); }, shelves_);
    bytes_ = 0;
  }

  /// Pays for one that has been laid out.
  void pay_for(const Painter& painter, Budget& budget) {
    constexpr std::uint64_t own_bytes = 1024;
    const std::uint64_t bytes = own_bytes + painter.bytes();
    bytes_ += bytes;
    budget.spend(byte_cost * bytes);
  }
  /// True once they take so much memory that the leanest way to paint is the best.
  [[nodiscard]] bool is_crowded() const { return bytes_ > 32 << 20; }

  /// It lasts until the next reset, and has yet to be laid out.
  template <class Kind>
  Kind& take() {
    auto& shelf = std::get<Shelf<Kind>>(shelves_);
    if (shelf.taken == shelf.painters.size()) shelf.painters.emplace_back();
    return shelf.painters[shelf.taken++];
  }

 private:
  template <class Kind>
  struct Shelf {
    std::deque<Kind> painters;
    std::size_t taken = 0;
  };

  std::tuple<Shelf<AlignedTiles>, Shelf<TurnedTiles>, Shelf<LooseTiles>, Shelf<ProjectedGround>, Shelf<SampledMap>>
      shelves_;
  std::uint64_t bytes_ = 0;
};

}  // namespace diorama
