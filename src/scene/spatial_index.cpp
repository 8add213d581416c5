#include "scene/spatial_index.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace diorama {
namespace {

using Entry = SpatialIndex::Entry;

constexpr std::size_t leaf_size = 24;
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

/// Grows with the share of all views and queries that meet an extent.
double bulk_of(const Extent& extent) {
  const auto finite = [](double size) { return std::min(size, 0x1p32); };  // Or nothing would add to an endless one.
  const auto along = [&](Extent::Range place, Extent::Range parallax) {
    const double travel = std::max(std::abs(place.low), std::abs(place.high)) + view_reach;
    return finite(double{place.high} - place.low) + finite((double{parallax.high} - parallax.low) * travel);
  };
  return along(extent.x, extent.parallax_x) + along(extent.y, extent.parallax_y) +
         finite(double{extent.depth} * view_reach);
}

using Key = std::array<float, 5>;

Key key_of(const Entry& entry) {
  const Extent& e = entry.extent;
  return {(e.x.low + e.x.high) / 2, (e.y.low + e.y.high) / 2, e.parallax_x.low, e.parallax_y.low, e.depth};
}

/// Parts the entries at the middle of whichever key spreads them most, and gives the number that come first.
std::size_t split(std::span<Entry> entries) {
  Key low = key_of(entries.front()), high = low;
  for (const Entry& entry : entries) {
    const Key key = key_of(entry);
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
  const auto comes_first = [&](const Entry& entry) { return key_of(entry)[axis] < middle; };
  return static_cast<std::size_t>(std::partition(entries.begin(), entries.end(), comes_first) - entries.begin());
}

}  // namespace

void SpatialIndex::build(std::span<Entry> entries, std::size_t slots) {
  if (size_ > most_kept) branches_ = std::vector<Branch>{};
  branches_.clear();
  branches_.reserve(entries.size() / 4 + 64);  // Twice what they take at first, since moving the branches is a pause.
  next_.assign(slots, no_slot);
  size_ = entries.size();
  first_free_ = none;
  root_ = entries.empty() ? none : add_branch(none);
  if (root_ != none) grow(root_, entries, 0);
}

void SpatialIndex::insert(Slot slot, const Measure& measure) {
  if (slot >= next_.size()) next_.resize(slot + 1, no_slot);
  if (root_ == none) root_ = add_branch(none);
  ++size_;

  const Entry added{measure(slot), slot};
  const Number number = leaf_for(added);
  Branch& leaf = branches_[number];
  if (leaf.count > 0 && leaf.count < leaf_size && leaf.departures < leaf.count) {
    leaf.extent = united(leaf.extent, added.extent);
    next_[slot] = std::exchange(leaf.first, slot);
    ++leaf.count;
  } else {
    std::array<Entry, leaf_size + 1> entries{added};
    std::size_t count = 1;
    for_each_in(leaf, [&](Slot other) { entries[count++] = {measure(other), other}; });
    grow(number, std::span{entries}.first(count), 0);
  }
  refit_from(branches_[number].parent);
}

void SpatialIndex::remove(Slot slot) {
  if (slot >= next_.size() || next_[slot] == no_slot) return;
  std::uint32_t end = slot;
  while (end < end_of_list) end = next_[end];
  const Number number = end - end_of_list;
  Branch& leaf = branches_[number];
  std::uint32_t* link = &leaf.first;
  while (*link != slot) link = &next_[*link];
  *link = std::exchange(next_[slot], no_slot);
  --size_;
  ++leaf.departures;
  if (--leaf.count > 0) return;

  const Number parent = leaf.parent;
  free_branch(number);
  if (parent == none) {
    root_ = none;
    return;
  }
  const Number sibling = branches_[parent].first == number ? branches_[parent].second : branches_[parent].first;
  link_to(parent) = sibling;
  branches_[sibling].parent = branches_[parent].parent;
  free_branch(parent);
  refit_from(branches_[sibling].parent);
}

SpatialIndex::Number SpatialIndex::add_branch(Number parent) {
  if (first_free_ == none) {
    first_free_ = static_cast<Number>(branches_.size());
    branches_.emplace_back();
  }
  const Number number = std::exchange(first_free_, branches_[first_free_].parent);
  branches_[number] = {.parent = parent};
  return number;
}

void SpatialIndex::free_branch(Number number) { branches_[number].parent = std::exchange(first_free_, number); }

SpatialIndex::Number& SpatialIndex::link_to(Number number) {
  const Number parent = branches_[number].parent;
  if (parent == none) return root_;
  return branches_[parent].first == number ? branches_[parent].first : branches_[parent].second;
}

/// Makes a branch that has none below it into the tree of `entries`.
void SpatialIndex::grow(Number number, std::span<Entry> entries, int level) {
  Branch branch{.extent = entries.front().extent, .parent = branches_[number].parent};
  if (entries.size() <= leaf_size) {
    std::uint32_t* link = &branch.first;
    for (const Entry& entry : entries) {
      branch.extent = united(branch.extent, entry.extent);
      *link = entry.slot;
      link = &next_[entry.slot];
    }
    *link = end_of_list + number;
    branch.count = static_cast<std::uint16_t>(entries.size());
  } else {
    std::size_t middle = level < deepest_spatial_split ? split(entries) : 0;
    if (middle == 0 || middle == entries.size()) middle = entries.size() / 2;
    branch.first = add_branch(number);
    branch.second = add_branch(number);
    grow(branch.first, entries.first(middle), level + 1);
    grow(branch.second, entries.subspan(middle), level + 1);
    branch.extent = united(branches_[branch.first].extent, branches_[branch.second].extent);
  }
  branches_[number] = branch;
}

/// Goes down the branches that the entry enlarges least, and of two that hold it already, down the smaller.
SpatialIndex::Number SpatialIndex::leaf_for(const Entry& entry) const {
  const auto cost = [&](Number number) {
    const Extent& extent = branches_[number].extent;
    return bulk_of(united(extent, entry.extent)) - bulk_of(extent) * (63.0 / 64);
  };
  Number at = root_;
  for (int level = 0; !branches_[at].is_leaf(); ++level) {
    const Branch& branch = branches_[at];
    const double first = cost(branch.first), second = cost(branch.second);
    // Nodes that lie on one spot would make a chain if they all went the same way.
    const bool takes_first = first != second ? first < second : (entry.slot >> (level % 32)) % 2 == 0;
    at = takes_first ? branch.first : branch.second;
  }
  return at;
}

void SpatialIndex::refit_from(Number number) {
  for (; number != none; number = branches_[number].parent) {
    rotate(number);
    Branch& branch = branches_[number];
    branch.extent = united(branches_[branch.first].extent, branches_[branch.second].extent);
  }
}

/// Swaps a child with a child of its sibling, if that makes the sibling smaller. This keeps the tree shallow while
/// nodes are added along a line.
void SpatialIndex::rotate(Number number) {
  const Number first = branches_[number].first, second = branches_[number].second;
  Number sinks = none, rises = none;
  Extent smaller;
  double most_saved = 0;
  for (const auto& [child, sibling] : {std::pair{first, second}, std::pair{second, first}}) {
    const Branch& beside = branches_[sibling];
    if (beside.is_leaf()) continue;
    const double bulk = bulk_of(beside.extent);
    for (const auto& [leaves, stays] :
         {std::pair{beside.first, beside.second}, std::pair{beside.second, beside.first}}) {
      const Extent extent = united(branches_[child].extent, branches_[stays].extent);
      const double saved = bulk - bulk_of(extent);
      if (saved <= most_saved) continue;
      most_saved = saved;
      smaller = extent;
      sinks = child;
      rises = leaves;
    }
  }
  if (sinks == none) return;
  branches_[branches_[rises].parent].extent = smaller;
  std::swap(link_to(sinks), link_to(rises));
  std::swap(branches_[sinks].parent, branches_[rises].parent);
}

}  // namespace diorama
