#pragma once

#include <map>

#include "formats/doom/pictures.hpp"
#include "formats/doom/thing_types.hpp"

namespace diorama::doom {

/// Finds the pictures of things among the sprites' lumps.
class Sprites {
 public:
  Sprites(const WadStack& stack, Pictures& pictures, LoadContext& context);

  /// With its origin on the node. One whose pictures are missing is reported, and is a chequerboard.
  const Sprite& of(const ThingType& type);

 private:
  using Source = std::pair<const Lump*, bool>;  // True if it is mirrored.
  using Rotations = std::array<Source, 8>;
  struct Cut {
    Texture texture{};
    Point origin{};
  };

  void install(const Lump& lump, std::size_t letter, bool mirrored);
  const Cut& cut(Source source);
  /// For each view, its frames. Empty if any is missing.
  std::vector<std::vector<Cut>> cuts_of(const ThingType& type);
  Sprite build(const ThingType& type);

  Pictures& pictures_;
  LoadContext& context_;
  std::map<std::string, Rotations> frames_;  // By the sprite's four letters and the frame's one.
  std::map<Source, Cut> cuts_;
  std::map<int, Sprite> built_;
};

}  // namespace diorama::doom
