#include "scene/text/outline.hpp"

#include <vector>

namespace diorama {
namespace {

using Mask = std::vector<std::uint8_t>;

void keep_greater(std::uint8_t* kept, const std::uint8_t* other, int count) {
  for (int x = 0; x < count; ++x) kept[x] = std::max(kept[x], other[x]);
}

/// Raises each pixel of `out` to the greatest of `mask` within `radius` and a half. A disc is a stack of runs, so each
/// row is widened a pixel at a time and laid on the rows whose run is that long: the cost is in step with the radius.
void dilate(const Mask& mask, Size size, int radius, Mask& out) {
  const Mask clear(size.width);
  Mask run(size.width), narrower(size.width);
  for (int y = 0; y < size.height; ++y) {
    std::copy_n(mask.data() + y * size.width, size.width, run.data());
    if (run == clear) continue;
    int reach = 0;
    for (int rise = radius; rise >= 0; --rise) {
      for (; (reach + 1) * (reach + 1) + rise * rise <= radius * (radius + 1); ++reach) {
        narrower = run;
        keep_greater(run.data(), narrower.data() + 1, size.width - 1);
        keep_greater(run.data() + 1, narrower.data(), size.width - 1);
      }
      for (const int row : {y - rise, y + rise}) {
        if (row >= 0 && row < size.height) keep_greater(out.data() + row * size.width, run.data(), size.width);
      }
    }
  }
}

}  // namespace

void add_outline(Image& letters, Pixel fill, int width, Pixel edge) {
  Pixel* pixels = letters.row(0);
  Mask mask(static_cast<std::size_t>(letters.width()) * letters.height()), outline(mask.size());
  for (std::size_t i = 0; i < mask.size(); ++i) mask[i] = alpha_of(pixels[i]);
  dilate(mask, letters.size(), width, outline);
  // Only the outermost pixel is as soft as the letter, so a stroke thinner than a pixel still gets a solid outline.
  for (std::uint8_t& alpha : mask) alpha = alpha != 0 ? 255 : 0;
  dilate(mask, letters.size(), width - 1, outline);
  for (std::size_t i = 0; i < mask.size(); ++i) {
    if (outline[i] != 0) pixels[i] = over(modulate(pixels[i], fill), modulate(edge, outline[i] * 0x01010101U));
  }
}

}  // namespace diorama
