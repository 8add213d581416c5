#pragma once

#include "raycast/fan.hpp"
#include "raycast/visibility.hpp"

namespace diorama {

/// Deals neighbouring columns' walls into strips, which a kernel paints with a column in each lane.
class WallBatcher {
 public:
  WallBatcher();

  void begin(Fan& fan, int first_column);
  /// Takes the next column.
  void add_column(const Visibility& column);
  /// The same for one that shows a single opaque wall, whole.
  void add_column(const WallSlice& wall);
  void finish();

 private:
  /// A strip that can still take columns.
  struct OpenStrip {
    Slot slot = 0;
    std::uint32_t pass = 0;
    int last_lane = 0;
    std::uint32_t number = 0;  // In the fan.
  };

  std::size_t place(const VisibleWall& wall, std::size_t earliest);
  std::size_t strip_for(const VisibleWall& wall, std::size_t earliest);
  [[gnu::noinline]] std::size_t open_strip(const VisibleWall& wall);

  Fan* fan_ = nullptr;
  int x_ = 0, lane_ = 0;  // The open strips' first column, and the next column within them.
  std::vector<OpenStrip> open_;
  std::vector<std::size_t> placed_;  // Where each of this column's translucent walls went.
};

}  // namespace diorama
