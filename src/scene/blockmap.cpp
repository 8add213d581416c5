#include "scene/blockmap.hpp"

#include <numeric>

namespace diorama {
namespace {

/// In blocks. A segment is listed this far beyond itself, so that rounding cannot take a crossing out of its block.
constexpr double block_margin = 1.0 / 256;

}  // namespace

template <class Visit>
void Blockmap::for_each_block(const Segment& segment, const Visit& visit) const {
  Vec2 high = in_blocks(segment.from), low = in_blocks(segment.to);
  if (high.y > low.y) std::swap(high, low);
  const auto x_at = [&](double y, double if_level) {
    return high.x + (low.x - high.x) * (low.y > high.y ? confine((y - high.y) / (low.y - high.y), 0, 1) : if_level);
  };
  const int last_row = floor_within(low.y + block_margin, 0, blocks_.height - 1);
  for (int y = floor_within(high.y - block_margin, 0, last_row); y <= last_row; ++y) {
    const double first = x_at(y - block_margin, 0), second = x_at(y + 1 + block_margin, 1);
    const int last = floor_within(std::max(first, second) + block_margin, 0, blocks_.width - 1);
    for (int x = floor_within(std::min(first, second) - block_margin, 0, last); x <= last; ++x) {
      visit(static_cast<std::size_t>(y) * blocks_.width + x);
    }
  }
}

Blockmap::Blockmap(std::vector<Segment> segments) : segments_(std::move(segments)) {
  if (segments_.empty()) return;
  bounds_ = segments_.front().bounds();
  double total_length = 0;
  for (const Segment& segment : segments_) {
    bounds_ = united(bounds_, segment.bounds());
    total_length += length(segment.run());
  }
  // About a block for each segment, unless the segments are so long that each would be listed in many.
  const auto count = static_cast<double>(segments_.size());
  side_ = std::max({std::sqrt(bounds_.width * bounds_.height / count), (bounds_.width + bounds_.height) / count,
                    total_length / count / 4, 0x1p-10});
  corner_ = Vec2{bounds_.x, bounds_.y} - Vec2{side_, side_} / 2;
  blocks_ = {static_cast<int>(bounds_.width / side_) + 2, static_cast<int>(bounds_.height / side_) + 2};

  starts_.resize(static_cast<std::size_t>(blocks_.width) * blocks_.height + 1);
  for (const Segment& segment : segments_) for_each_block(segment, [&](std::size_t block) { ++starts_[block]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  listed_.resize(starts_.back());
  for (std::uint32_t number = 0; number < segments_.size(); ++number) {
    for_each_block(segments_[number], [&](std::size_t block) { listed_[--starts_[block]] = number; });
  }
}

std::vector<std::uint32_t> Blockmap::touching(const Rect& area) const {
  std::vector<std::uint32_t> found;
  for_each_listed(area, [&](std::uint32_t number) { found.push_back(number); });
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

Blockmap::BlockWalk::BlockWalk(const Blockmap& map, const Ray& ray) : map_(map) {
  const Vec2 origin = map.in_blocks(ray.origin), step = ray.step / map.side_;
  Stretch inside{0, infinity};
  inside.clip_to(0, map.blocks_.width, origin.x, step.x);
  inside.clip_to(0, map.blocks_.height, origin.y, step.y);
  if (map.segments_.empty() || !is_finite(origin) || !is_finite(step) || !(inside.enter <= inside.leave)) {
    leave = infinity;
    return;
  }
  const auto axis_for = [&](double from, double by, int count) {
    Axis axis{.block = floor_within(from + by * inside.enter, 0, count - 1), .sign = by < 0 ? -1 : 1, .count = count};
    if (!(std::abs(1 / by) < infinity)) return axis;
    axis.next = (axis.block + (by < 0 ? 0 : 1) - from) / by;
    axis.per_block = std::abs(1 / by);
    return axis;
  };
  x_ = axis_for(origin.x, step.x, map.blocks_.width);
  y_ = axis_for(origin.y, step.y, map.blocks_.height);
}

}  // namespace diorama
