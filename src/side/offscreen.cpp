#include "side/offscreen.hpp"

#include <algorithm>

namespace diorama {

void Offscreen::reset(Size picture) {
  used_ = 0;
  budget_ = 32 * std::max<std::int64_t>(std::int64_t{picture.width} * picture.height, 1 << 18);
  std::ranges::sort(images_, {}, &Image::height);
}

Block Offscreen::take(Size size, std::int64_t most_pixels) {
  const std::int64_t pixels = std::int64_t{size.width} * size.height;
  budget_ -= pixels;
  constexpr int row = 4096;
  const auto rows = static_cast<int>(std::max(pixels, most_pixels) / row + 1);

  // The smallest that fits, so that a layer that leaves the view never makes the others allocate.
  if (used_ == images_.size()) images_.emplace_back();
  const auto unused = images_.begin() + static_cast<std::ptrdiff_t>(used_++);
  const auto chosen = std::ranges::lower_bound(unused, images_.end() - 1, rows, {}, &Image::height);
  if (chosen->height() < rows) *chosen = Image{row, rows + rows / 4};
  std::rotate(unused, chosen, chosen + 1);
  return {unused->row(0), size.width, size.height, size.width};
}

}  // namespace diorama
