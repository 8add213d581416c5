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
  }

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
};

}  // namespace diorama
