#pragma once

#include <span>

#include "raycast/backdrop.hpp"

namespace diorama {

/// A wall slice, or some of a flat slice, as it is put in order.
struct Occluder {
  Rows rows{};
  double near = 0, far = 0;  ///< One value for a wall.
  double drop = infinity;    ///< How far below the eye a flat lies; infinity for a wall.
  Slot slot = no_slot;
  bool opaque = false;
  bool from_behind = false;

  // One of these.
  const WallSlice* wall = nullptr;
  const FlatPaint* paint = nullptr;
};

/// Orders all that one column holds, exactly, though flats pass through walls and lie over one another. It leaves out
/// an endless flat that is simply behind the rest.
class DepthOrder {
 public:
  DepthOrder();

  /// Replaces what it held. The result points into `column` and `backdrop`.
  void sort(const FirstPersonView& view, const Backdrop& backdrop, Column& column);

  /// In any row that two share, the later is in front.
  [[nodiscard]] std::span<const std::uint32_t> back_to_front() const { return order_; }
  [[nodiscard]] const Occluder& operator[](std::uint32_t number) const { return occluders_[number]; }

 private:
  void add_endless_flat(const FlatSlice& endless, Patches& patches);
  void add_between_cuts(FlatSlice slice, const FlatPaint& paint, std::span<const FlatSlice> cuts);
  void add_flat(const FlatSlice& slice, const FlatPaint& paint);
  void cut_flats();
  [[nodiscard]] bool wins_tie(const Occluder& a, const Occluder& b) const;
  [[nodiscard]] bool ends_nearer(const Occluder& a, const Occluder& b) const;

  const FirstPersonView* view_ = nullptr;
  std::vector<Occluder> occluders_;
  std::vector<std::uint32_t> order_;
};

}  // namespace diorama
