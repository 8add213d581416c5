#include "likeness.hpp"

#include <cmath>

#include "support/pictures.hpp"

namespace diorama::bench {
namespace {

constexpr int block_side = 12;

/// From 0 to 255.
double tone_of_block(const Image& image, Point corner) {
  double sum = 0;
  for (int i = 0; i < block_side * block_side; ++i) {
    const Color color = image.at(corner.x + i % block_side, corner.y + i / block_side);
    sum += color.r + color.g + color.b;
  }
  return sum / (3 * block_side * block_side);
}

/// A palette rounds a tone by a few levels and about a tenth. The same view has up to 1.2% of its blocks off, and one
/// that is turned by a degree has 5% or more.
testing::AssertionResult alike_in_tone(const Image& theirs, const Image& ours) {
  double blocks = 0, off = 0;
  for (int y = 0; y + block_side <= ours.height(); y += block_side) {
    for (int x = 0; x + block_side <= ours.width(); x += block_side, ++blocks) {
      const double tone = tone_of_block(ours, {x, y});
      if (std::abs(tone_of_block(theirs, {x, y}) - tone) > 4 + tone / 8) ++off;
    }
  }
  return testing::AssertionResult(off <= 0.025 * blocks) << "off in " << 100 * off / blocks << "% of its blocks";
}

}  // namespace

testing::AssertionResult alike(const Image& theirs, const Image& ours, Likeness likeness) {
  switch (likeness) {
    case Likeness::exact: return testing::AssertionResult(theirs == ours) << "not the same bytes";
    case Likeness::resampled: return test::agrees(theirs, ours, test::resampled);
    case Likeness::paletted: return alike_in_tone(theirs, ours);
    case Likeness::close: break;
  }
  return test::agrees(theirs, ours);
}

}  // namespace diorama::bench
