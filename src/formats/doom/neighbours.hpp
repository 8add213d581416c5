#pragma once

#include "formats/doom/actions.hpp"

namespace diorama::doom {

/// Which sectors border which, and what follows from that. The map must outlive it.
class Neighbours {
 public:
  explicit Neighbours(const Map& map);

  [[nodiscard]] std::size_t count(int sector) const { return borders_[sector].size(); }
  /// Of the sectors as they are stored.
  [[nodiscard]] double height(int sector, Goal goal) const;
  /// The sector's own, if none is darker.
  [[nodiscard]] int darkest_light(int sector) const;
  /// The first with the same floor that lies behind one of this sector's lines, and is not among `taken`.
  [[nodiscard]] std::optional<int> next_stair(int sector, const std::set<int>& taken) const;

 private:
  struct Border {
    int beyond;
    bool faces_in;
  };

  const Map& map_;
  std::vector<std::vector<Border>> borders_;
};

}  // namespace diorama::doom
