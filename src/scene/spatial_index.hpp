#pragma once

#include <cstdint>
#include <diorama/geometry.hpp>
#include <vector>

namespace diorama {

/// The place of a node in the scene's arrays.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = ~Slot{0};

/// All that decides whether something can be in view of either camera, or touch a query. Rounded outward.
struct Extent {
  struct Range {
    float low = 0, high = 0;
  };
  static constexpr float endless = 1e30F;

  Range x{}, y{};                    ///< In the world.
  Range parallax_x{}, parallax_y{};  ///< 1 on a true depth plane.
  float depth = 0;                   ///< The greatest; 1 on a parallax plane.
  float top = 0;                     ///< The greatest height above the floor.

  [[nodiscard]] bool touches(const Rect& area) const {
    return x.low <= area.right() && x.high >= area.x && y.low <= area.bottom() && y.high >= area.y;
  }
};

/// A bounding-volume hierarchy over nodes that stand still, built at one go.
class SpatialIndex {
 public:
  struct Entry {
    Extent extent{};
    Slot slot = 0;
  };

  /// Past this many entries, spare room is given back rather than kept for the next build.
  static constexpr std::size_t most_kept = 1 << 18;

  /// Reorders `entries`.
  void build(std::vector<Entry>& entries);
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }

  /// Visits the slots of every leaf that `wanted` does not rule out.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    for (std::size_t i = 0; i < branches_.size();) {
      const Branch& branch = branches_[i];
      if (!wanted(branch.extent)) {
        i = branch.after;
        continue;
      }
      for (std::uint32_t n = 0; n < branch.count; ++n) visit(slots_[branch.first + n]);
      ++i;
    }
  }

 private:
  /// Stored depth first, so a search needs no stack.
  struct Branch {
    Extent extent{};
    std::uint32_t after = 0;             // The next branch that is not inside this one.
    std::uint32_t first = 0, count = 0;  // A leaf's slots.
  };

  void add_branch(Entry* begin, Entry* end, int level);

  std::vector<Branch> branches_;
  std::vector<Slot> slots_;
};

}  // namespace diorama
