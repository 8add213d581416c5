#include "scene/tree.hpp"

#include <algorithm>
#include <limits>

namespace diorama {
namespace {

constexpr std::uint64_t end_of_ranks = std::numeric_limits<std::uint64_t>::max();
/// New nodes take only a small share of the gap they land in, since more tend to follow at the same place. The share
/// shrinks as the tree grows, so that the longer it takes to rank them all again, the rarer that is.
constexpr std::uint64_t gap_shares = 4096;

}  // namespace

Tree::Tree() : parents_{no_slot}, links_(1), generations_{1}, ranks_{0} {}

bool Tree::is_within(Slot slot, Slot top) const {
  // Climbing from one and descending from the other each give the answer: stop with whichever ends first.
  for (Slot up = slot, down = top; up != no_slot && down != no_slot; up = parent(up), down = next(down, top)) {
    if (up == top || down == slot) return true;
  }
  return false;
}

void Tree::settle_ranks() {
  rank_steps_ = 0;
  if (!ranks_stale_) return;
  ranks_stale_ = false;
  const std::uint64_t step = end_of_ranks / (size_ + 1);
  std::uint64_t rank = 0;
  for (Slot slot = 0; slot != no_slot; slot = next(slot, 0), rank += step) ranks_[slot] = rank;
}

Slot Tree::add(Slot parent) {
  auto slot = static_cast<Slot>(slots());
  if (free_.empty()) {
    parents_.push_back(no_slot);
    links_.emplace_back();
    generations_.push_back(1);
    ranks_.push_back(0);
  } else {
    slot = free_.back();
    free_.pop_back();
  }
  ++size_;
  link(slot, parent);
  return slot;
}

void Tree::move(Slot slot, Slot parent) {
  unlink(slot);
  link(slot, parent);
}

void Tree::remove(Slot top) {
  unlink(top);
  const std::size_t first = free_.size();
  for (Slot slot = top; slot != no_slot; slot = next(slot, top)) free_.push_back(slot);
  for (std::size_t i = first; i < free_.size(); ++i) {
    const Slot slot = free_[i];
    parents_[slot] = no_slot;
    links_[slot] = {};
    generations_[slot] = std::max(generations_[slot] + 1, 1U);
    --size_;
  }
  // Handed out again in this order, parents tend to stay before their children.
  std::reverse(free_.begin() + static_cast<std::ptrdiff_t>(first), free_.end());
}

void Tree::link(Slot slot, Slot parent) {
  Slot& first = links_[parent].first_child;
  if (first == no_slot) {
    first = slot;
  } else {
    links_[slot].previous = links_[first].previous;
    links_[links_[first].previous].next = slot;
  }
  links_[first].previous = slot;
  parents_[slot] = parent;
  ranks_stale_ = ranks_stale_ || !rank_in_gap(slot);
}

void Tree::unlink(Slot slot) {
  Links& own = links_[slot];
  Slot& first = links_[parent(slot)].first_child;
  links_[own.next != no_slot ? own.next : first].previous = own.previous;
  (slot == first ? first : links_[own.previous].next) = own.next;
  own.next = own.previous = no_slot;
}

/// Ranks a subtree that just became a last child, between its neighbours in tree order. False if they leave no room,
/// or once such edits have cost as much as ranking the whole tree would.
bool Tree::rank_in_gap(Slot top) {
  Slot before = parent(top);
  if (first_child(before) != top) {
    for (before = links_[top].previous; first_child(before) != no_slot; ++rank_steps_) {
      before = links_[first_child(before)].previous;
    }
  }
  Slot above = parent(top);
  for (; above != no_slot && next_sibling(above) == no_slot; ++rank_steps_) above = parent(above);
  const std::uint64_t end = above != no_slot ? ranks_[next_sibling(above)] : end_of_ranks;

  std::size_t count = 0;
  for (Slot slot = top; slot != no_slot; slot = next(slot, top)) ++count;
  rank_steps_ += count;
  std::uint64_t rank = ranks_[before];
  const std::uint64_t room = (end - rank) / (count + 1);
  if (room == 0 || rank_steps_ > 2 * size_) return false;
  const std::uint64_t step = std::max<std::uint64_t>(room / std::max<std::uint64_t>(gap_shares, size_), 1);
  for (Slot slot = top; slot != no_slot; slot = next(slot, top)) ranks_[slot] = rank += step;
  return true;
}

}  // namespace diorama
