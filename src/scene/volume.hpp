#pragma once

#include <algorithm>
#include <diorama/environment.hpp>
#include <diorama/grid.hpp>
#include <diorama/sectors.hpp>

namespace diorama {

inline bool is_open(const Cell& cell) { return !cell.wall && !cell.door; }

/// What a cell or an area comes to in the world's heights. It is solid from `bottom` to `floor`, and from `ceiling` to
/// `top`. Drawing and walking both go by this.
struct Volume {
  double bottom = 0, floor = 0, ceiling = 0, top = 0;
  const Art *floor_art = nullptr, *ceiling_art = nullptr;  ///< Its own or the environment's; null for none.
  bool has_floor = false, has_ceiling = false;
  /// True where it takes the place of the environment's, and of any cell's that lies in the same plane.
  bool cuts_floor = false, cuts_ceiling = false;
};

/// Makes the volumes of one node. A raised one has only the floors and the ceilings that it asks for, and leaves the
/// environment's beneath and above it.
class NodeVolumes {
 public:
  NodeVolumes(const Environment& environment, double base) : environment_(environment), base_(base) {}

  [[nodiscard]] Volume of(const Cell& cell) const {
    const bool has_floor = base_ == 0 || cell.floor || cell.floor_height != 0;
    Volume volume = with(has_floor, cell.floor_height, cell.floor, cell.ceiling_height, cell.ceiling, false);
    if (cell.ceiling_height && cell.height && is_open(cell)) {  // A lintel.
      volume.top = std::max(volume.top, base_ + *cell.height);
      if (volume.ceiling_art == nullptr && cell.upper) volume.ceiling_art = &cell.upper;
    }
    // In the environment's own plane, a cell only patches it.
    volume.cuts_floor &= volume.floor != 0;
    volume.cuts_ceiling &= volume.ceiling != environment_.unit;
    return volume;
  }

  [[nodiscard]] Volume of(const Sectors::Area& area) const {
    const bool sky = area.sky_ceiling.value_or(false);
    Volume volume = with(true, area.floor_height.value_or(0), area.floor, area.ceiling_height, area.ceiling, sky);
    // A step or a pit in another node's room leaves that room its ceiling.
    if (area.walled == false && !area.ceiling_height && !area.ceiling && !sky) {
      volume.ceiling_art = nullptr;
      volume.has_ceiling = volume.cuts_ceiling = false;
    }
    return volume;
  }

  /// What lies beyond the outer edge of an area.
  [[nodiscard]] Volume outside(const Volume& inside) const {
    const bool roofed = base_ == 0 && environment_.ceiling && inside.has_ceiling;
    const double ceiling = roofed ? environment_.unit : std::max(inside.ceiling, base_ + environment_.unit);
    return {base_, base_, ceiling, ceiling, nullptr, nullptr, base_ == 0, roofed};
  }

  /// The top of a cell's wall or door, on the side that borders `beside`. With no `height`, it reaches the ceiling.
  [[nodiscard]] double top_of(const Cell& cell, const Cell& beside) const {
    const double top = cell.floor_height + cell.height.value_or(environment_.unit);
    if (cell.height) return base_ + top;
    if (cell.is_door()) return base_ + cell.ceiling_height.value_or(top);
    return base_ + std::max({top, cell.ceiling_height.value_or(top),
                             beside.is_wall() ? top : beside.ceiling_height.value_or(top)});
  }
  /// Its foot there, which reaches down to the floor.
  [[nodiscard]] double foot_of(const Cell& cell, const Cell& beside) const {
    return base_ + std::min({0.0, cell.floor_height, beside.floor_height});
  }

 private:
  [[nodiscard]] Volume with(bool has_floor, double floor_height, const Art& floor, std::optional<double> ceiling_height,
                            const Art& ceiling, bool sky) const {
    const auto art_of = [](const Art& own, const Art& usual, bool takes_usual) -> const Art* {
      if (own) return &own;
      return takes_usual && usual ? &usual : nullptr;
    };
    Volume volume{.bottom = base_ + std::min(floor_height, 0.0),
                  .floor = base_ + floor_height,
                  .ceiling = base_ + ceiling_height.value_or(std::max(environment_.unit, floor_height)),
                  .floor_art = art_of(floor, environment_.floor, has_floor),
                  .ceiling_art = art_of(ceiling, environment_.ceiling, base_ == 0 || ceiling_height),
                  .has_floor = has_floor};
    volume.top = volume.ceiling;
    volume.has_ceiling = ceiling_height || volume.ceiling_art != nullptr;
    volume.cuts_floor = has_floor && volume.bottom <= 0 && (volume.ceiling > 0 || !volume.has_ceiling || sky);
    volume.cuts_floor |= has_floor && base_ == 0 && volume.floor >= 0;
    volume.cuts_ceiling =
        volume.bottom < environment_.unit && (sky || (volume.has_ceiling && volume.ceiling >= environment_.unit));
    return volume;
  }

  const Environment& environment_;
  double base_;
};

}  // namespace diorama
