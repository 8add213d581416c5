#pragma once

#include <map>
#include <tuple>

#include "formats/common/context.hpp"

namespace diorama::raising {

/// Applied in the order of the members, as a `TileRef`'s are.
struct Flips {
  bool diagonal = false, x = false, y = false;
};

/// Makes the art that a surface needs, since a surface can neither flip a tile nor stack two. Each is made once.
class ArtCache {
 public:
  /// Both must outlive it.
  ArtCache(const Place& place, LoadContext& context) : place_(place), context_(context) {}

  Art flipped(const Art& art, Flips flips);
  /// `over` on top of `under`, which shows through unless it is a plain colour.
  Art stacked(const Art& under, const Art& over);

 private:
  /// Art is known by the address of its frames. The entry holds the inputs, so that no address is used again.
  using Key = std::tuple<const Frame*, const Frame*, int>;
  struct Entry {
    Art under, over, made;
  };

  Texture flipped(const Texture& image, Flips flips);
  Texture stacked(const Texture& under, const Texture& over);

  const Place& place_;
  LoadContext& context_;
  std::map<Key, Entry> made_;
};

/// True if no frame lets anything show through.
bool is_opaque(const Art& art);

}  // namespace diorama::raising
