#pragma once

#include <span>

#include "raycast/backdrop.hpp"

namespace diorama {

/// A column whose opaque slices lie one above another, with none overlapping, as the ceilings, steps and floors of one
/// level do. They need no ordering, and only the translucent walls among them are compared by distance.
class SliceStack {
 public:
  SliceStack();

  /// False if the column is not of that kind. What follows points into it.
  bool build(const FirstPersonView& view, const Backdrop& backdrop, const Column& column);

  /// From front to back.
  [[nodiscard]] std::span<const WallSlice* const> translucent_walls() const { return translucent_; }

  /// Calls `visit(Rows)` for what the opaque slices leave open. These three go from the top down.
  template <class Visit>
  void for_each_gap(const Visit& visit) const {
    for (const Rows gap : gaps_) {
      if (!gap.empty()) visit(gap);
    }
  }

  template <class Visit>
  void for_each_flat(const Visit& visit) const {
    for_each_tier([&](const Tier& tier) {
      if (tier.flat != nullptr) visit(*tier.flat);
    });
  }

  /// Calls `visit(Rows)` for each part of a translucent wall that has nothing opaque in front of it.
  template <class Visit>
  void for_each_bare_part(const WallSlice& wall, const Visit& visit) const {
    Rows left = wall.rows;
    for_each_tier([&](const Tier& tier) {
      if (!tier.rows.overlaps(left)) return;
      const Rows hidden = in_front_of(wall, tier).within(left);
      if (hidden.empty()) return;
      if (left.first < hidden.first) visit(Rows{left.first, hidden.first});
      left.first = hidden.end;
    });
    if (!left.empty()) visit(left);
  }

 private:
  /// An opaque slice, which is one of the two.
  struct Tier {
    Rows rows;
    const WallSlice* wall;
    const FlatSlice* flat;
  };

  template <class Visit>
  void for_each_tier(const Visit& visit) const {
    for (const Tier& tier : upper_) visit(tier);
    for (auto tier = lower_.rbegin(); tier != lower_.rend(); ++tier) visit(*tier);
  }

  bool stack_opaque(const Column& column);
  [[nodiscard]] bool hides_endless_flat(const FlatSlice& endless, const Patches& patches, const Column& column) const;
  [[nodiscard]] bool is_in_front(const WallSlice& a, const WallSlice& b) const;
  [[nodiscard]] Rows in_front_of(const WallSlice& wall, const Tier& tier) const;

  const FirstPersonView* view_ = nullptr;
  std::vector<Tier> upper_, lower_;  // From the top down, and from the bottom up.
  std::array<Rows, 2> gaps_{};
  std::vector<const WallSlice*> translucent_;
};

}  // namespace diorama
