#include "scene/spatial_index.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace diorama {
namespace {

using Entry = SpatialIndex::Entry;

constexpr std::ptrdiff_t leaf_size = 24;
/// Below this level branches are halved by count, which bounds the recursion whatever the positions.
constexpr int deepest_spatial_split = 48;
/// About how far a view reaches on the depth-1 plane: what one unit of depth is worth in pixels.
constexpr float view_reach = 1000;

Extent::Range united(Extent::Range a, Extent::Range b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

Extent united(const Extent& a, const Extent& b) {
  return {united(a.x, b.x),
          united(a.y, b.y),
          united(a.parallax_x, b.parallax_x),
          united(a.parallax_y, b.parallax_y),
          std::max(a.depth, b.depth),
          std::max(a.top, b.top)};
}

using Key = std::array<float, 5>;

Key key_of(const Entry& entry) {
  const Extent& e = entry.extent;
  return {(e.x.low + e.x.high) / 2, (e.y.low + e.y.high) / 2, e.parallax_x.low, e.parallax_y.low, e.depth};
}

/// Parts the entries at the middle of whichever key spreads them most.
Entry* split(Entry* begin, Entry* end) {
  Key low = key_of(*begin), high = low;
  for (const Entry* entry = begin; entry != end; ++entry) {
    const Key key = key_of(*entry);
    for (std::size_t i = 0; i < key.size(); ++i) {
      low[i] = std::min(low[i], key[i]);
      high[i] = std::max(high[i], key[i]);
    }
  }
  // A difference in parallax matters in step with how far the camera has to go to see these entries.
  const auto travel = [&](std::size_t i) { return std::max(std::abs(low[i]), std::abs(high[i])) + view_reach; };
  const Key weights{1, 1, travel(0), travel(1), view_reach};
  const auto spread = [&](std::size_t i) { return (double{high[i]} - low[i]) * weights[i]; };
  std::size_t axis = 0;
  for (std::size_t i = 1; i < weights.size(); ++i) axis = spread(i) > spread(axis) ? i : axis;
  const float middle = (low[axis] + high[axis]) / 2;
  return std::partition(begin, end, [&](const Entry& entry) { return key_of(entry)[axis] < middle; });
}

}  // namespace

void SpatialIndex::build(std::vector<Entry>& entries) {
  branches_.clear();
  slots_.clear();
  slots_.reserve(entries.size());
  if (!entries.empty()) add_branch(entries.data(), entries.data() + entries.size(), 0);
  if (entries.size() > most_kept) branches_.shrink_to_fit();
}

void SpatialIndex::add_branch(Entry* begin, Entry* end, int level) {
  const std::size_t self = branches_.size();
  branches_.push_back({.extent = begin->extent, .first = static_cast<std::uint32_t>(slots_.size())});
  if (end - begin <= leaf_size) {
    for (const Entry* entry = begin; entry != end; ++entry) {
      branches_[self].extent = united(branches_[self].extent, entry->extent);
      slots_.push_back(entry->slot);
    }
    branches_[self].count = static_cast<std::uint32_t>(end - begin);
  } else {
    Entry* middle = level < deepest_spatial_split ? split(begin, end) : begin;
    if (middle == begin || middle == end) middle = begin + (end - begin) / 2;
    add_branch(begin, middle, level + 1);
    const std::size_t second = branches_.size();
    add_branch(middle, end, level + 1);
    branches_[self].extent = united(branches_[self + 1].extent, branches_[second].extent);
  }
  branches_[self].after = static_cast<std::uint32_t>(branches_.size());
}

}  // namespace diorama
