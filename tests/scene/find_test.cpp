#include <gtest/gtest.h>

#include <diorama/scene.hpp>

#include "support/dice.hpp"

namespace diorama::test {
namespace {

/// In tree order.
template <class Matches>
std::vector<NodeId> by_walking(const Scene& scene, NodeId under, const Matches& matches) {
  std::vector<NodeId> found;
  scene.walk(
      [&](NodeId id, const Affine& /*world*/, int level) {
        if (level > 0 && matches(id)) found.push_back(id);
      },
      under);
  return found;
}

NodeId first_of(const std::vector<NodeId>& nodes) { return nodes.empty() ? NodeId{} : nodes.front(); }

TEST(Find, AgreesWithAWalkThroughRandomEdits) {
  Scene scene;
  Dice dice{1};
  std::vector<NodeId> nodes{Scene::root()};
  const auto any_name = [&] { return dice.one_in(10) ? "" : std::to_string(dice.below(dice.one_in(2) ? 3 : 60)); };
  const auto any_node = [&] { return dice.one_in(3) ? Scene::root() : dice.among(nodes); };
  for (int step = 0; step < 1000; ++step) {
    if (const auto added = scene.add(any_node(), {.name = any_name(), .class_name = any_name()}))
      nodes.push_back(*added);
    scene.set_name(any_node(), any_name());
    static_cast<void>(scene.reparent(any_node(), any_node()));
    if (dice.one_in(5)) static_cast<void>(scene.set_node(any_node(), {.class_name = any_name()}));
    if (dice.one_in(8)) scene.remove(any_node());
    if (dice.one_in(200)) scene.update();

    const NodeId under = any_node();
    const std::string name = any_name(), above = any_name();
    const auto named = by_walking(scene, under, [&](NodeId id) { return scene.name(id) == name; });
    ASSERT_EQ(scene.find_all(name, under), named);
    ASSERT_EQ(scene.find(name, under), first_of(named));
    ASSERT_EQ(scene.find_class(name, under),
              by_walking(scene, under, [&](NodeId id) { return scene.class_name(id) == name; }));
    const auto lies_there = [&](NodeId id) {
      const NodeId parent = scene.parent(id);
      return scene.name(id) == name && scene.name(parent) == above && scene.parent(parent) == under;
    };
    const std::string path = std::string{above}.append("/").append(name);
    ASSERT_EQ(scene.find_path(path, under), first_of(by_walking(scene, under, lies_there)));
  }
}

// A walk for each would take some ten thousand million steps.
TEST(Find, EachOfManyNodesAsItIsAdded) {
  Scene scene;
  for (int i = 0; i < 50'000; ++i) {
    const std::string name = std::to_string(i);
    const NodeId actor = scene.add({.name = name, .class_name = name}).value();
    const NodeId hand = scene.add(actor, {.name = "hand"}).value();
    ASSERT_EQ(scene.find(name), actor);
    ASSERT_EQ(scene.find_path(name), actor);
    ASSERT_EQ(scene.find_class(name).size(), 1U);
    ASSERT_EQ(scene.find("hand", actor), hand);
    ASSERT_FALSE(scene.find("nobody"));
  }
}

// A climb from each would take some ten thousand million steps.
TEST(Find, AllTheLinksOfALongChain) {
  constexpr std::size_t links = 150'000;
  Scene scene;
  const NodeId rope = scene.add({}).value();
  NodeId last = rope;
  for (std::size_t i = 0; i < links; ++i) last = scene.add(last, {.name = "link"}).value();
  for (int i = 0; i < 50; ++i) scene.add(rope, {}).value();
  scene.add({.name = "link"}).value();
  EXPECT_EQ(scene.find_all("link", rope).size(), links);
  scene.update();
  EXPECT_EQ(scene.find_all("link", rope).size(), links);
}

}  // namespace
}  // namespace diorama::test
