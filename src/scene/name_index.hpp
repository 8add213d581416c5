#pragma once

#include <set>
#include <string_view>
#include <utility>

#include "scene/spatial_index.hpp"

namespace diorama {

/// Nodes by the hashes of their names, or of their classes. The empty name is not listed.
class NameIndex {
 public:
  using Entries = std::set<std::pair<std::size_t, Slot>>;

  void add(std::string_view name, Slot slot) {
    if (!name.empty()) entries_.emplace(hash_of(name), slot);
  }
  void remove(std::string_view name, Slot slot) {
    if (!name.empty()) entries_.erase({hash_of(name), slot});
  }
  /// At least the nodes of that name.
  [[nodiscard]] std::pair<Entries::const_iterator, Entries::const_iterator> range_of(std::string_view name) const {
    const std::size_t hash = hash_of(name);
    return {entries_.lower_bound({hash, 0}), entries_.lower_bound({hash, no_slot})};
  }

 private:
  static std::size_t hash_of(std::string_view name) { return std::hash<std::string_view>{}(name); }

  Entries entries_;
};

}  // namespace diorama
