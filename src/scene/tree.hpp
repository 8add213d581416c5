#pragma once

#include <cstdint>
#include <diorama/node.hpp>
#include <vector>

#include "scene/spatial_index.hpp"

namespace diorama {

/// The shape of a scene's tree: who is whose child, and in what order. Slot 0 is the root.
class Tree {
 public:
  Tree();

  /// The number of slots, the free ones included.
  [[nodiscard]] std::size_t slots() const { return parents_.size(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool contains(NodeId id) const {
    return id.slot < slots() && generations_[id.slot] == id.generation && lives(id.slot);
  }
  [[nodiscard]] bool lives(Slot slot) const { return slot == 0 || parents_[slot] != no_slot; }
  [[nodiscard]] NodeId id(Slot slot) const { return slot != no_slot ? NodeId{slot, generations_[slot]} : NodeId{}; }

  [[nodiscard]] Slot parent(Slot slot) const { return parents_[slot]; }
  [[nodiscard]] Slot first_child(Slot slot) const { return links_[slot].first_child; }
  [[nodiscard]] Slot next_sibling(Slot slot) const { return links_[slot].next; }
  /// The node after `slot` in tree order, among `top` and its descendants; `no_slot` after the last.
  [[nodiscard]] Slot next(Slot slot, Slot top) const {
    return first_child(slot) != no_slot ? first_child(slot) : next_outside(slot, top);
  }
  /// The same, past the descendants of `slot`.
  [[nodiscard]] Slot next_outside(Slot slot, Slot top) const {
    while (slot != top && next_sibling(slot) == no_slot) slot = parent(slot);
    return slot == top ? no_slot : next_sibling(slot);
  }
  /// True if `slot` is `top` or one of its descendants.
  [[nodiscard]] bool is_within(Slot slot, Slot top) const;

  /// Rises in tree order, as of the last `settle_ranks`.
  [[nodiscard]] std::uint64_t rank(Slot slot) const { return ranks_[slot]; }
  /// True if they rise in tree order now, too.
  [[nodiscard]] bool is_ranked() const { return !ranks_stale_; }
  void settle_ranks();

  Slot add(Slot parent);
  void move(Slot slot, Slot parent);
  /// Frees `top` and its descendants.
  void remove(Slot top);

 private:
  /// The `previous` of a first child is the last child.
  struct Links {
    Slot first_child = no_slot, next = no_slot, previous = no_slot;
  };

  void link(Slot slot, Slot parent);
  void unlink(Slot slot);
  bool rank_in_gap(Slot top);

  std::vector<Slot> parents_;
  std::vector<Links> links_;
  std::vector<std::uint32_t> generations_;
  std::vector<std::uint64_t> ranks_;
  std::vector<Slot> free_;
  std::size_t size_ = 1;
  bool ranks_stale_ = false;
  std::size_t rank_steps_ = 0;  // Spent on single edits since the ranks were last settled.
};

}  // namespace diorama
