#pragma once

#include "side/compositor.hpp"
#include "side/painter_pool.hpp"

namespace diorama {

/// Where drawables are painted before they go on the picture as one quad. It keeps its memory from frame to frame.
class Offscreen {
 public:
  void reset(Size picture);
  [[nodiscard]] bool has_room(double pixels) const { return pixels <= static_cast<double>(budget_); }
  /// Lasts until the next reset, and holds anything. `most_pixels` is how large it may come to be in later frames.
  Block take(Size size, std::int64_t most_pixels = 0);

  PainterPool painters;
  DisplayList list;
  Compositor compositor;

 private:
  std::vector<Image> images_;  // Those in use come first. The rest are by rising size.
  std::size_t used_ = 0;
  std::int64_t budget_ = 0;
};

}  // namespace diorama
