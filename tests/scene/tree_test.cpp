#include <algorithm>
#include <map>

#include "scene/scene_data.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

testing::AssertionResult close(const Affine& a, const Affine& b) {
  const double error = std::abs(a.a - b.a) + std::abs(a.b - b.b) + std::abs(a.c - b.c) + std::abs(a.d - b.d) +
                       length(a.origin() - b.origin());
  return testing::AssertionResult(error < 1e-7) << "off by " << error;
}

/// The obvious tree: every question is answered by recursion.
class NaiveTree {
 public:
  struct Entry {
    Node node{};
    int parent = -1;
    std::vector<int> children{};
    NodeId id{};
    bool alive = true;
  };
  std::vector<Entry> entries{{.id = Scene::root()}};

  int add(int parent, const Node& node, NodeId id) {
    entries.push_back({node, parent, {}, id});
    entries[parent].children.push_back(static_cast<int>(entries.size()) - 1);
    return entries[parent].children.back();
  }
  void detach(int n) { std::erase(entries[entries[n].parent].children, n); }
  [[nodiscard]] std::vector<int> in_order(int n = 0) const {
    std::vector<int> all{n};
    for (const int child : entries[n].children) {
      const std::vector<int> below = in_order(child);
      all.insert(all.end(), below.begin(), below.end());
    }
    return all;
  }
  [[nodiscard]] Affine world(int n) const {
    const Node& node = entries[n].node;
    return (n == 0 ? Affine{} : world(entries[n].parent)) * Affine::from(node.position, node.rotation, node.scale);
  }
  [[nodiscard]] Inherited inherited(int n) const {
    const Node& node = entries[n].node;
    Inherited all = n == 0 ? Inherited{} : inherited(entries[n].parent);
    if (node.depth || node.parallax) all.parallax = node.parallax;
    all.depth = node.depth.value_or(all.depth);
    all.order = node.order.value_or(all.order);
    all.opacity *= node.opacity;
    all.visible = all.visible && node.visible;
    return all;
  }
};

void edit_both(Dice& dice, Scene& scene, NaiveTree& naive) {
  const std::vector<int> all = naive.in_order();
  const int n = dice.among(all), other = dice.among(all);
  const NodeId id = naive.entries[n].id;
  const std::vector<int> below = naive.in_order(n);
  Node& node = naive.entries[n].node;
  switch (dice.below(14)) {
    case 0: scene.set_position(id, node.position = dice.within(50)); break;
    case 1: scene.set_rotation(id, node.rotation = dice.between(-400, 400)); break;
    case 2: scene.set_scale(id, node.scale = Vec2{1, -1} + dice.within(0.1)); break;
    case 3: scene.set_depth(id, node.depth = dice.one_in(3) ? std::nullopt : std::optional{dice.between(1, 3)}); break;
    case 4:
      scene.set_parallax(id, node.parallax = dice.one_in(3) ? std::nullopt : std::optional{dice.within(1)});
      break;
    case 5: scene.set_opacity(id, node.opacity = dice.between(0.5, 1)); break;
    case 6:
      node.order = dice.below(5);
      node.visible = !dice.one_in(4);
      scene.set_node(id, node).value();
      break;
    case 7:
      if (n == 0 || below.size() > 6) break;
      ASSERT_TRUE(scene.remove(id));
      for (const int gone : below) naive.entries[gone].alive = false;
      naive.detach(n);
      break;
    case 8:
    case 9: {
      const bool cycle = std::count(below.begin(), below.end(), other) > 0;
      ASSERT_EQ(static_cast<bool>(scene.reparent(id, naive.entries[other].id)), !cycle);
      if (cycle) break;
      naive.detach(n);
      naive.entries[n].parent = other;
      naive.entries[other].children.push_back(n);
      break;
    }
    default: {
      const Node added{.position = dice.within(50), .drawable = Rectangle{{4, 4}}};
      naive.add(n, added, scene.add(id, added).value());
    }
  }
}

void expect_same(const Scene& scene, const NaiveTree& naive) {
  const std::vector<int> order = naive.in_order();
  ASSERT_EQ(scene.size() + 1, order.size());
  const SceneData& data = SceneData::of(scene);
  std::map<Slot, int> found;
  const Rect area{-40, -40, 80, 80};
  data.search([&](const Extent& extent) { return extent.touches(area); }, [&](Slot slot) { ++found[slot]; });
  std::size_t step = 0;
  scene.walk([&](NodeId id, const Affine& world, int /*level*/) {
    const int n = order[step];
    ASSERT_EQ(id, naive.entries[n].id);
    ASSERT_TRUE(close(world, naive.world(n)));
    const Inherited got = scene.inherited(id), wanted = naive.inherited(n);
    ASSERT_EQ(std::tie(got.depth, got.parallax, got.order, got.visible),
              std::tie(wanted.depth, wanted.parallax, wanted.order, wanted.visible));
    ASSERT_NEAR(got.opacity, wanted.opacity, 1e-5);
    ASSERT_LE(found[id.slot], 1);
    if (step++ == 0) return;
    ASSERT_LT(data.tree.rank(naive.entries[order[step - 2]].id.slot), data.tree.rank(id.slot));
    ASSERT_TRUE(found[id.slot] == 1 || !area.contains(world.origin()));
  });
  for (const auto& entry : naive.entries) ASSERT_EQ(scene.contains(entry.id), entry.alive);
}

TEST(Tree, RandomEditsAgreeWithANaiveTree) {
  for (int seed = 0; seed < 4; ++seed) {
    Dice dice(seed);
    Scene scene;
    NaiveTree naive;
    for (int round = 0; round < 120; ++round) {
      for (int edits = dice.one_in(4) ? 30 : 1; edits > 0; --edits)
        ASSERT_NO_FATAL_FAILURE(edit_both(dice, scene, naive));
      scene.update();
      ASSERT_NO_FATAL_FAILURE(expect_same(scene, naive)) << "seed " << seed << ", round " << round;
    }
  }
}

TEST(Tree, ALargeOneIsNotRankedAgainForNodesThatComeAndGo) {
  Tree tree;
  std::vector<Slot> nodes(50'000);
  for (Slot& node : nodes) node = tree.add(0);
  for (std::size_t step = 0; step < 500'000; ++step) {
    tree.settle_ranks();
    tree.remove(std::exchange(nodes[step % nodes.size()], tree.add(0)));
    ASSERT_TRUE(tree.is_ranked());
  }
}

TEST(Tree, AChainAHundredThousandDeepWorks) {
  Scene scene;
  const NodeId first = scene.add({.position = {1, 0}}).value();
  NodeId last = first;
  for (int i = 1; i < 100'000; ++i) last = scene.add(last, {.position = {1, 0}}).value();
  scene.set_drawable(last, Rectangle{{2, 2}, rgb(0xff0000)});
  EXPECT_EQ(draw(scene, SideCamera{.position = {100'000, 0}}, {4, 4}).at(2, 2), rgb(0xff0000));
  EXPECT_FALSE(scene.reparent(first, last));
  scene.clone(first, last).value();
  scene.update();
  EXPECT_EQ(scene.bounds().value().right(), 200'002);
  EXPECT_TRUE(scene.remove(first));
  EXPECT_EQ(scene.size(), 0U);
}

TEST(Tree, StaleIdsAreHarmlessEvenOnceTheirSlotIsUsedAgain) {
  Scene scene;
  const NodeId old = scene.add({.name = "old", .drawable = Sprite{}}).value();
  scene.remove(old);
  const NodeId next = scene.add({.name = "next"}).value();
  ASSERT_EQ(next.slot, old.slot);
  for (const NodeId stale : {old, NodeId{}, NodeId{99, 1}}) {
    EXPECT_FALSE(scene.set_position(stale, {1, 1}) || scene.remove(stale) || scene.add(stale, {}) ||
                 scene.clone(stale, next));
    EXPECT_EQ(scene.name(stale), "");
    EXPECT_EQ(scene.edit<Sprite>(stale), nullptr);
  }
  EXPECT_EQ(scene.position(next), Vec2{});
  EXPECT_FALSE(scene.remove(Scene::root()));
}

TEST(Tree, RefusesValuesOutOfRange) {
  Scene scene;
  EXPECT_EQ(scene.add({.depth = 0}).error().message, "depth must be a number above 0");
  EXPECT_FALSE(scene.add({.position = {std::nan(""), 0}}));
  EXPECT_FALSE(scene.add({.drawable = Ground{.near = 2, .far = 1}}));
  EXPECT_FALSE(scene.set_depth(Scene::root(), -1));
  EXPECT_EQ(scene.size(), 0U);
}

TEST(Tree, FindsByNamePathAndClass) {
  Scene scene;
  scene.add({.name = "car"}).value();
  const NodeId car = scene.add({.name = "car"}).value();
  const NodeId rear = scene.add(car, {.name = "rear", .class_name = "wheel"}).value();
  const NodeId spare = scene.add({.name = "spare", .class_name = "wheel"}).value();
  EXPECT_EQ(scene.find("rear"), rear);
  EXPECT_EQ(scene.find_path("car/rear"), rear);
  EXPECT_FALSE(scene.find_path("rear"));
  EXPECT_FALSE(scene.find("spare", car));
  EXPECT_EQ(scene.find_class("wheel"), (std::vector{rear, spare}));
}

TEST(Tree, ConvertsPointsBetweenNodes) {
  Scene scene;
  const NodeId a = scene.add({.position = {10, 0}, .rotation = 90}).value();
  const NodeId b = scene.add({.position = {0, 4}, .scale = {2, 2}}).value();
  const NodeId flat = scene.add({.scale = {0, 1}}).value();
  scene.update();
  EXPECT_EQ(scene.convert_point({2, 0}, a, b), (Vec2{5, -1}));
  EXPECT_FALSE(scene.convert_point({}, a, flat));
}

TEST(Tree, ReparentingKeepsThePixelsUnderMirrorsAndUnevenScales) {
  for (const Vec2 scale : {Vec2{-1, 1}, Vec2{2, 1}}) {
    Scene scene;
    const NodeId parent = scene.add({.position = {3, 5}, .scale = scale}).value();
    const NodeId child =
        scene.add({.position = {1.3, 2.1}, .rotation = 45, .drawable = Sprite{ramp({20, 12})}}).value();
    const Image before = draw(scene, SideCamera{}, {48, 48});
    scene.reparent(child, parent, Keep::world).value();
    EXPECT_EQ(draw(scene, SideCamera{}, {48, 48}), before);
    scene.set_scale(parent, {0, 1});
    EXPECT_FALSE(scene.reparent(scene.add({}).value(), parent, Keep::world));
  }
}

TEST(Tree, ACopyIsIndependent) {
  Scene scene;
  const NodeId level = scene.add({.drawable = Grid{{"D"}, {{'D', {.door = white}}}}}).value();
  Scene copy = scene;
  copy.edit<Grid>(level)->set_open({0, 0}, 1);
  EXPECT_EQ(scene.get<Grid>(level)->at({0, 0}).open, 0);
  EXPECT_EQ(copy.get<Grid>(level)->at({0, 0}).open, 1);
}

}  // namespace
}  // namespace diorama::test
