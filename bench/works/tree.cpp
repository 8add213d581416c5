#include "works/tree.hpp"

#include "memory.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

constexpr int million = 1'000'000;

struct GrownTree {
  GrownTree(int count, const Drawable& drawable) : nodes(count, Scene::root()) {
    for (int i = 1; i < count; ++i) {
      Node node{.position = TenfoldTree::position(i), .rotation = TenfoldTree::rotation(i), .drawable = drawable};
      nodes[i] = scene.add(nodes[TenfoldTree::parent(i)], std::move(node)).value();
    }
    scene.update();
  }

  [[nodiscard]] bool has_worlds(const std::vector<Affine>& worlds) const {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const Vec2 probe{100, 200};
      if (!(length(scene.world(nodes[i]) * probe - worlds[i] * probe) < 1e-6)) return false;
    }
    return true;
  }

  Scene scene;
  std::vector<NodeId> nodes;
};

Contender leaf_mover(std::string name, int count) {
  const auto tree = std::make_shared<GrownTree>(count, Drawable{});
  return {std::move(name), [tree](int frame) {
            for (int i = 0; i < 1000; ++i) {
              tree->scene.set_position(tree->nodes.back(), {1.0 * frame, 1.0 * i});
              tree->scene.update();
            }
          }};
}

}  // namespace

Race move_root(const Setup& setup, const Drawable& drawable) {
  const auto tree = std::make_shared<GrownTree>(million, drawable);
  Race race{.diorama = {"Diorama", [tree](int frame) {
                          tree->scene.set_matrix(Scene::root(), TenfoldTree::root_at(frame));
                          tree->scene.update();
                        }}};
  if (setup.rivals) {
    const auto worlds = std::make_shared<std::vector<Affine>>(million);
    race.rivals = {open_scene_graph_tree(worlds)};
    race.same_result = [=] { return tree->has_worlds(*worlds); };
  }
  return race;
}

Race move_leaf(const Setup& setup) {
  Race race{.diorama = leaf_mover("Diorama", million)};
  if (setup.rivals) race.rivals = {leaf_mover("1,000 nodes", 1000)};
  return race;
}

double bytes_per_node(const Drawable& drawable) {
  const double before = heap_bytes();
  GrownTree tree{million, drawable};
  tree.scene.set_matrix(Scene::root(), TenfoldTree::root_at(1));
  tree.scene.update();
  return (heap_bytes() - before) / million - sizeof(NodeId);
}

}  // namespace diorama::bench
