#pragma once

#include "race.hpp"
#include "works/props.hpp"

namespace diorama::bench {

/// A tree in which each node has ten children, numbered level by level from the root's 0.
struct TenfoldTree {
  static constexpr int parent(int node) { return (node - 1) / 10; }
  static Vec2 position(int node) { return {noise(node, 1) % 2000 - 1000.0, noise(node, 2) % 2000 - 1000.0}; }
  static double rotation(int node) { return noise(node, 3) % 360; }
  /// The root turns as well as moves, so that no matrix stays as it was.
  static Affine root_at(int frame) { return Affine::from({3.7 * frame, 0}, 0.1 * frame); }
};

/// Each step writes every node's world transform to `worlds`, which has a place for each.
Contender open_scene_graph_tree(const std::shared_ptr<std::vector<Affine>>& worlds);

}  // namespace diorama::bench
