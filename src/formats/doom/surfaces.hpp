#pragma once

#include <map>

#include "formats/doom/cycles.hpp"
#include "formats/doom/map.hpp"
#include "formats/doom/texture_list.hpp"

namespace diorama::doom {

inline constexpr int flat_side = 64;

/// The art of a map's walls, floors, ceilings and sky, by name. What is missing is reported, and is a chequerboard.
class Surfaces {
 public:
  Surfaces(const WadStack& stack, const Map& map, Pictures& pictures, LoadContext& context);

  /// With its holes filled, as nothing is to be seen behind a wall. No art for a name that means none.
  Art wall(const std::string& name) { return wall_art({name, Use::wall}); }
  /// For the opening between two sectors.
  Art middle(const std::string& name, double opacity);
  /// The name of the texture for a switch's other position; empty if there is none.
  std::string flipped(const std::string& name);
  Art flat(const std::string& name) { return art({name, Use::flat}); }
  Sky sky();

 private:
  enum class Use : std::uint8_t { flat, wall, middle };
  struct Wanted {
    std::string name;
    Use use;
    std::uint8_t alpha = 255;
    friend bool operator<(const Wanted& a, const Wanted& b) {
      return std::tie(a.name, a.use, a.alpha) < std::tie(b.name, b.use, b.alpha);
    }
  };

  Art wall_art(const Wanted& wanted);
  Art art(const Wanted& wanted);
  Texture texture(const Wanted& wanted);
  std::optional<Image> wall_image(const std::string& name);
  std::optional<Image> flat_image(const std::string& name);

  const WadStack& stack_;
  const Map& map_;
  Pictures& pictures_;
  LoadContext& context_;
  TextureList list_;
  Cycles cycles_;
  std::map<Wanted, Texture> textures_;
  std::map<Wanted, Art> arts_;
};

}  // namespace diorama::doom
