#pragma once

#include "raycast/depth_order.hpp"
#include "raycast/slice_stack.hpp"

namespace diorama {

/// Some rows in which a wall slice shows, and the pass of its fan that paints them.
struct VisibleWall {
  Rows rows{};
  std::uint32_t pass = 0;
  const WallSlice* slice = nullptr;
};

/// The same for a flat, or for the background.
struct VisibleFlat {
  Rows rows{};
  std::uint32_t pass = 0;
  const FlatPaint* paint = nullptr;

  /// Rises by pass, and then down the column.
  [[nodiscard]] std::pair<std::uint32_t, int> place() const { return {pass, rows.first}; }
};

/// Works out what shows in each row of one column, and drops the rest.
class Visibility {
 public:
  Visibility();

  /// Replaces what it held. The results point into `column` and `backdrop`.
  void resolve(const FirstPersonView& view, const Backdrop& backdrop, Column& column);

  [[nodiscard]] std::span<const VisibleWall> opaque_walls() const { return opaque_walls_; }
  /// From back to front.
  [[nodiscard]] std::span<const VisibleWall> translucent_walls() const { return translucent_walls_; }
  /// By pass, and then from the top down.
  [[nodiscard]] std::span<const VisibleFlat> flats() const { return flats_; }

 private:
  /// Some rows in which a translucent occluder shows.
  struct Fragment {
    Rows rows{};
    std::uint32_t pass = 1;
    const WallSlice* wall = nullptr;
    const FlatPaint* paint = nullptr;
  };

  bool resolve_plain(const Backdrop& backdrop, const Column& column);
  void resolve_any(const FirstPersonView& view, const Backdrop& backdrop, Column& column);
  bool admit_side_by_side(const FirstPersonView& view, const Backdrop& backdrop, const Column& column);
  void admit(const Occluder& occluder);
  void admit_behind(const FlatSlice& endless, const std::vector<FlatSlice>& patches);
  void show(const FlatSlice& endless, const std::vector<FlatSlice>& patches, Rows shown);
  void assign_passes();

  SliceStack stack_;
  DepthOrder order_;
  std::array<WallSlice, 3> sky_;
  std::vector<Rows> open_;             // The rows that nothing opaque hides yet, from the top down.
  std::vector<Rows> still_open_;       // The same, as it is being rebuilt.
  std::vector<Rows> sky_rows_;         // Those that a sky span closed.
  std::vector<Fragment> translucent_;  // From front to back.

  std::vector<VisibleWall> opaque_walls_, translucent_walls_;
  std::vector<VisibleFlat> flats_;
};

}  // namespace diorama
