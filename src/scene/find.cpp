// Finding nodes by name. A walk of the tree is quick if the node comes early or the subtree is small, and the index is
// quick if few nodes have the name. So the two go step for step, and whichever ends first gives the answer.

#include "scene/find.hpp"

#include <algorithm>
#include <tuple>

#include "scene/property_table.hpp"

namespace diorama {
namespace {

/// The nodes that may have a name, counted off beside a walk.
class Namesakes {
 public:
  Namesakes(const NameIndex& index, std::string_view name) : index_(index), name_(name) {}

  /// Takes one step. True just once, when it has taken as many as there are namesakes.
  bool step() {
    constexpr std::size_t head_start = 16;  // What a look into the index costs.
    if (name_.empty() || ++steps_ < head_start) return false;
    if (steps_ == head_start) {
      std::tie(begin_, end_) = index_.range_of(name_);
      counted_ = begin_;
    } else if (counted_ == end_) {
      return false;
    } else {
      ++counted_;
    }
    return counted_ == end_;
  }

  [[nodiscard]] std::size_t count() const { return std::distance(begin_, end_); }

  /// These give nothing if several match while the tree is not ranked, since only the walk can then order them.
  template <class Matches>
  [[nodiscard]] std::optional<Slot> first(const Tree& tree, const Matches& matches) const {
    Slot found = no_slot;
    for (auto entry = begin_; entry != end_; ++entry) {
      if (!matches(entry->second)) continue;
      if (found != no_slot && !tree.is_ranked()) return {};
      if (found == no_slot || tree.rank(entry->second) < tree.rank(found)) found = entry->second;
    }
    return found;
  }
  template <class Matches>
  [[nodiscard]] std::optional<std::vector<NodeId>> all(const Tree& tree, const Matches& matches) const {
    std::vector<NodeId> found;
    for (auto entry = begin_; entry != end_; ++entry) {
      if (matches(entry->second)) found.push_back(tree.id(entry->second));
    }
    if (found.size() > 1 && !tree.is_ranked()) return {};
    std::ranges::sort(found, {}, [&](NodeId id) { return tree.rank(id.slot); });
    return found;
  }

 private:
  const NameIndex& index_;
  std::string_view name_;
  std::size_t steps_ = 0;
  NameIndex::Entries::const_iterator begin_, counted_, end_;
};

/// Tells the descendants of a node. To climb from each of many would cost the square of a deep tree's size.
class Descendants {
 public:
  Descendants(const Tree& tree, Slot top) : tree_(tree), top_(top) {}

  [[nodiscard]] bool are_quickly_told(const Namesakes& namesakes) const {
    constexpr std::size_t most_climbs = 16;
    return top_ == 0 || tree_.is_ranked() || namesakes.count() <= most_climbs;
  }

  bool include(Slot slot) {
    if (slot == top_ || top_ == 0) return slot != top_;
    if (!tree_.is_ranked()) return tree_.is_within(slot, top_);
    if (!after_) after_ = tree_.next_outside(top_, 0);
    return tree_.rank(slot) > tree_.rank(top_) && (*after_ == no_slot || tree_.rank(slot) < tree_.rank(*after_));
  }

 private:
  const Tree& tree_;
  Slot top_;
  std::optional<Slot> after_;
};

/// True if the names of the nodes from a child of `under` down to `slot` are those of `path`.
bool lies_at(const SceneData& scene, Slot slot, Slot under, std::string_view path) {
  for (; slot != under && slot != 0; slot = scene.tree.parent(slot)) {
    const std::size_t slash = path.rfind('/');
    if (scene.cold_data(slot).name != path.substr(slash + 1)) return false;
    if (slash == std::string_view::npos) return scene.tree.parent(slot) == under;
    path = path.substr(0, slash);
  }
  return false;
}

std::vector<NodeId> find_all_by(const SceneData& scene, const InNameIndex& key, std::string_view name, NodeId under) {
  const Tree& tree = scene.tree;
  std::vector<NodeId> found;
  if (!tree.contains(under)) return found;
  Descendants descendants{tree, under.slot};
  const auto matches = [&](Slot slot) { return key.load(scene, slot) == name && descendants.include(slot); };
  Namesakes namesakes{scene.*key.index, name};
  for (Slot slot = under.slot; (slot = tree.next(slot, under.slot)) != no_slot;) {
    if (key.load(scene, slot) == name) found.push_back(tree.id(slot));
    if (!namesakes.step() || !descendants.are_quickly_told(namesakes)) continue;
    if (auto all = namesakes.all(tree, matches)) return std::move(*all);
  }
  return found;
}

}  // namespace

Slot follow_path(const SceneData& scene, Slot under, std::string_view path) {
  const Tree& tree = scene.tree;
  const auto matches = [&](Slot slot) { return lies_at(scene, slot, under, path); };
  Namesakes namesakes{scene.by_name, path.substr(path.rfind('/') + 1)};
  Slot parent = under, slot = tree.first_child(under);
  std::size_t start = 0;  // Of the name that `slot` should have.
  while (slot != no_slot || parent != under) {
    const std::size_t slash = path.find('/', start);
    if (slot == no_slot) {  // A dead end, but a later sibling of the parent may share its name.
      slot = tree.next_sibling(parent);
      parent = tree.parent(parent);
      start = start < 2 ? 0 : path.rfind('/', start - 2) + 1;
    } else if (scene.cold_data(slot).name != path.substr(start, slash - start)) {
      slot = tree.next_sibling(slot);
    } else if (slash == std::string_view::npos) {
      return slot;
    } else {
      parent = std::exchange(slot, tree.first_child(slot));
      start = slash + 1;
    }
    if (!namesakes.step()) continue;
    if (const auto first = namesakes.first(tree, matches)) return *first;
  }
  return no_slot;
}

NodeId Scene::find(std::string_view name, NodeId under) const {
  if (!contains(under)) return {};
  const Tree& tree = data_->tree;
  const auto is_named = [&](Slot slot) { return data_->cold_data(slot).name == name; };
  Descendants descendants{tree, under.slot};
  const auto matches = [&](Slot slot) { return is_named(slot) && descendants.include(slot); };
  Namesakes namesakes{data_->by_name, name};
  for (Slot slot = under.slot; (slot = tree.next(slot, under.slot)) != no_slot;) {
    if (is_named(slot)) return tree.id(slot);
    if (!namesakes.step() || !descendants.are_quickly_told(namesakes)) continue;
    if (const auto first = namesakes.first(tree, matches)) return tree.id(*first);
  }
  return {};
}

NodeId Scene::find_slot(std::uint32_t slot) const {
  const Tree& tree = data_->tree;
  return slot != 0 && slot < tree.slots() && tree.lives(slot) ? tree.id(slot) : NodeId{};
}

NodeId Scene::find_path(std::string_view path, NodeId under) const {
  return contains(under) ? data_->tree.id(follow_path(*data_, under.slot, path)) : NodeId{};
}

std::vector<NodeId> Scene::find_all(std::string_view name, NodeId under) const {
  return find_all_by(*data_, property_of<Node, &Node::name>.storage, name, under);
}

std::vector<NodeId> Scene::find_class(std::string_view class_name, NodeId under) const {
  return find_all_by(*data_, property_of<Node, &Node::class_name>.storage, class_name, under);
}

}  // namespace diorama
