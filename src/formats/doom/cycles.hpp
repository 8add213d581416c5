#pragma once

#include "formats/doom/wad.hpp"

namespace diorama::doom {

/// Flats or textures that take each other's place in turn.
struct Cycle {
  std::vector<std::string> names{};
  double seconds = 0;  ///< Of each.
};

/// Which flats and textures animate, and which are switches: as Boom's ANIMATED and SWITCHES say, or as DOOM has it.
class Cycles {
 public:
  Cycles(const WadStack& stack, std::span<const std::string> texture_names, LoadContext& context);

  /// Starting with `name`, which is alone if it does not animate.
  [[nodiscard]] Cycle from(const std::string& name, bool is_flat) const;
  /// The texture for a switch's other position; empty if it is no switch.
  [[nodiscard]] std::string flipped(const std::string& name) const;

 private:
  std::vector<Cycle> cycles_;
  std::unordered_map<std::string, std::size_t> of_flat_, of_texture_;
  std::unordered_map<std::string, std::string> switches_;
};

}  // namespace diorama::doom
