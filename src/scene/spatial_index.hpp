#pragma once

#include <cstdint>
#include <diorama/geometry.hpp>
#include <functional>
#include <span>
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

/// A bounding-volume hierarchy, built at one go or a slot at a time. It keeps only the extents of groups.
class SpatialIndex {
 public:
  struct Entry {
    Extent extent{};
    Slot slot = 0;
  };
  using Measure = std::function<Extent(Slot)>;

  /// Past this many entries, spare room is given back rather than kept for the next build.
  static constexpr std::size_t most_kept = 1 << 18;

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Replaces all that it holds, and reorders `entries`. Their slots are below `slots`.
  void build(std::span<Entry> entries, std::size_t slots);
  /// Adds a slot that it does not hold. `measure` may be asked about the slot's neighbours too.
  void insert(Slot slot, const Measure& measure);
  /// Does nothing for a slot that it does not hold.
  void remove(Slot slot);

  /// Visits the slots of every leaf that `wanted` does not rule out.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    for (Number at = root_; at != none;) {
      const Branch& branch = branches_[at];
      if (!wanted(branch.extent)) {
        at = after(at);
      } else if (branch.is_leaf()) {
        for_each_in(branch, visit);
        at = after(at);
      } else {
        at = branch.first;
      }
    }
  }
  template <class Visit>
  void for_each(const Visit& visit) const {
    search([](const Extent& /*any*/) { return true; }, visit);
  }

 private:
  using Number = std::uint32_t;  // Of a branch.
  static constexpr Number none = ~Number{0};
  /// The slots of a leaf are a list through `next_`, which ends in the leaf's number with this bit set.
  static constexpr std::uint32_t end_of_list = 1U << 31;

  struct Branch {
    Extent extent{};
    Number parent = none;                // For one that is free, the next that is.
    Number first = none, second = none;  // A leaf has the start of its list, and no second.
    std::uint16_t count = 0;             // Of a leaf's slots.
    std::uint16_t departures = 0;        // Since a leaf was measured. Each may have left its extent too large.

    [[nodiscard]] bool is_leaf() const { return second == none; }
  };

  template <class Visit>
  void for_each_in(const Branch& leaf, const Visit& visit) const {
    for (Slot slot = leaf.first; slot < end_of_list; slot = next_[slot]) visit(slot);
  }
  /// The next branch, depth first, that is not inside this one.
  [[nodiscard]] Number after(Number at) const {
    for (Number parent = branches_[at].parent; parent != none; at = parent, parent = branches_[at].parent) {
      if (branches_[parent].first == at) return branches_[parent].second;
    }
    return none;
  }

  Number add_branch(Number parent);
  void free_branch(Number number);
  /// The parent's link to a branch, or the root.
  Number& link_to(Number number);
  void grow(Number number, std::span<Entry> entries, int level);
  [[nodiscard]] Number leaf_for(const Entry& entry) const;
  void refit_from(Number number);
  void rotate(Number number);

  std::vector<Branch> branches_;
  std::vector<std::uint32_t> next_;  // By slot; `no_slot` for one that is not held.
  Number root_ = none, first_free_ = none;
  std::size_t size_ = 0;
};

}  // namespace diorama
