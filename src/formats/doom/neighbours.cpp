#include "formats/doom/neighbours.hpp"

#include <algorithm>

namespace diorama::doom {

Neighbours::Neighbours(const Map& map) : map_(map), borders_(map.sectors.size()) {
  for (const Linedef& line : map.lines) {
    const std::optional<int> front = map.sector_of(line.front), back = map.sector_of(line.back);
    if (!front || !back || *front == *back) continue;
    borders_[*front].push_back({*back, true});
    borders_[*back].push_back({*front, false});
  }
}

double Neighbours::height(int sector, Goal goal) const {
  const Sector& own = map_.sectors[sector];
  const bool of_ceilings = goal == Goal::own_ceiling || goal == Goal::lowest_ceiling || goal == Goal::highest_ceiling;
  const double own_height = of_ceilings ? own.ceiling : own.floor;
  if (goal == Goal::own_floor || goal == Goal::own_ceiling) return own_height;

  const bool highest = goal == Goal::highest_floor || goal == Goal::highest_ceiling || goal == Goal::next_floor_down;
  const bool only_below = goal == Goal::lowest_floor || goal == Goal::next_floor_down;
  std::optional<double> best;
  for (const Border& border : borders_[sector]) {
    const Sector& other = map_.sectors[border.beyond];
    const double height = of_ceilings ? other.ceiling : other.floor;
    if ((only_below && height >= own_height) || (goal == Goal::next_floor_up && height <= own_height)) continue;
    if (!best || (highest ? height > *best : height < *best)) best = height;
  }
  return best.value_or(own_height);
}

int Neighbours::darkest_light(int sector) const {
  int light = map_.sectors[sector].light;
  for (const Border& border : borders_[sector]) light = std::min(light, map_.sectors[border.beyond].light);
  return light;
}

std::optional<int> Neighbours::next_stair(int sector, const std::set<int>& taken) const {
  for (const Border& border : borders_[sector]) {
    const bool alike = map_.sectors[border.beyond].floor_flat == map_.sectors[sector].floor_flat;
    if (border.faces_in && alike && !taken.contains(border.beyond)) return border.beyond;
  }
  return std::nullopt;
}

}  // namespace diorama::doom
