#include <algorithm>

#include "scene/bounds.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

Extent extent_at(Vec2 place) {
  const auto around = [](double at) { return Extent::Range{static_cast<float>(at - 4), static_cast<float>(at + 4)}; };
  return {around(place.x), around(place.y), {1, 1}, {1, 1}, 1, 8};
}

/// An index that is changed a slot at a time, and counts what that costs.
struct CountingIndex {
  void put(Slot slot, const Extent& extent) {
    index.remove(slot);
    extents.resize(std::max<std::size_t>(extents.size(), slot + 1));
    extents[slot] = extent;
    int measured = 0;
    index.insert(slot, [&](Slot any) {
      ++measured;
      return extents[any];
    });
    most_measured = std::max(most_measured, measured);
  }

  /// The branches and the slots that a search for one slot looks at, on average. Each must be found once.
  [[nodiscard]] std::size_t looks() const {
    std::size_t count = 0, searches = 0;
    for (Slot slot = 0; slot < extents.size(); slot += 97, ++searches) {
      const Rect corner{extents[slot].x.low, extents[slot].y.low, 0, 0};
      int found = 0;
      const auto touches = [&](const Extent& extent) {
        ++count;
        return extent.touches(corner);
      };
      index.search(touches, [&](Slot other) {
        ++count;
        found += other == slot ? 1 : 0;
      });
      EXPECT_EQ(found, 1) << slot;
    }
    return count / searches;
  }

  SpatialIndex index;
  std::vector<Extent> extents;
  int most_measured = 0;
};

TEST(Index, StaysShallowWhileNodesAreAddedAlongALine) {
  CountingIndex line;
  for (Slot slot = 0; slot < 20'000; ++slot) line.put(slot, extent_at({slot * 10.0, 0}));
  EXPECT_LT(line.looks(), 60U);
  EXPECT_LE(line.most_measured, 25);
}

TEST(Index, StaysTightWhileNodesWanderAndLeap) {
  CountingIndex world;
  Dice dice{1};
  constexpr Slot count = 5000;
  for (Slot slot = 0; slot < count; ++slot) world.put(slot, extent_at(dice.within(3000)));
  world.put(count, {{-Extent::endless, Extent::endless}, {0, 8}, {0, 0}, {0, 0}, 1, 8});
  for (Slot step = 0; step < 10 * count; ++step) {
    const Slot slot = dice.below(count);
    const Vec2 place{world.extents[slot].x.low, world.extents[slot].y.low};
    world.put(slot, extent_at(dice.one_in(4) ? dice.within(3000) : place + dice.within(100)));
  }
  EXPECT_EQ(world.index.size(), count + 1);
  EXPECT_LT(world.looks(), 100U);
  EXPECT_LE(world.most_measured, 25);

  for (Slot slot = 0; slot <= count; ++slot) world.index.remove(slot);
  world.index.for_each([](Slot slot) { ADD_FAILURE() << slot; });
}

TEST(Index, TakesBackWhatComesToRestAFewAtATime) {
  Scene scene;
  const SceneData& data = SceneData::of(scene);
  Dice dice{2};
  const auto add = [&] { return scene.add({.position = dice.within(5000), .drawable = Rectangle{{8, 8}}}).value(); };
  std::vector<NodeId> nodes(10'000);
  std::ranges::generate(nodes, add);
  for (int frame = 0; frame < 300; ++frame) {
    scene.update();
    ASSERT_LT(data.unindexed.size(), 100U);
    const NodeId sought = dice.among(nodes);
    ASSERT_EQ(std::ranges::count(overlaps(scene, rect_at(scene.position(sought), {1, 1})), sought, &Overlap::node), 1);
    for (int i = 0; i < 10; ++i) scene.set_position(dice.among(nodes), dice.within(5000));
    for (int i = 0; i < 5; ++i) scene.remove(std::exchange(nodes[dice.below(nodes.size())], add()));
  }
  scene.update();
  const auto has_content = [&](Slot slot) { return data.has(slot, SceneData::has_content); };
  EXPECT_EQ(data.index.size() + std::ranges::count_if(data.unindexed, has_content), nodes.size());
}

TEST(Index, AQueryForEachOfAMovingCrowdLooksAtFewNodes) {
  Scene scene;
  std::vector<NodeId> actors(1600);
  for (NodeId& actor : actors) actor = scene.add({.drawable = Rectangle{{8, 8}}}).value();
  Dice dice{3};
  for (int frame = 0; frame < 3; ++frame) {
    for (const NodeId actor : actors) scene.set_position(actor, dice.within(3000));
    scene.update();
    std::size_t looks = 0;
    for (const NodeId actor : actors) {
      const Rect area = rect_at(scene.position(actor), {20, 20});
      SceneData::of(scene).query([&](const Extent& extent) { return extent.touches(area); }, [&](Slot) { ++looks; });
    }
    EXPECT_LT(looks, 30 * actors.size());
  }
}

TEST(Index, IsNotBuiltAgainForNodesThatComeAndGo) {
  Scene scene;
  for (int i = 0; i < 500; ++i) scene.add({.position = {10.0 * i, 0}, .drawable = Rectangle{{8, 8}}}).value();
  scene.update();
  std::vector<NodeId> bullets(100);
  for (int frame = 0; frame < 200; ++frame) {
    for (NodeId& bullet : bullets)
      scene.remove(std::exchange(bullet, scene.add({.drawable = Rectangle{{1, 1}}}).value()));
    draw(scene, SideCamera{}, {1, 1});
    ASSERT_EQ(SceneData::of(scene).index.size(), 500U);
  }
}

TEST(Index, AViewOfALargeStillWorldLooksAtFewNodes) {
  Scene scene;
  Dice dice{1};
  for (int i = 0; i < 20'000; ++i) scene.add({.position = dice.within(1e5), .drawable = Rectangle{{8, 8}}}).value();
  const auto visits = [&] {
    scene.update();
    int count = 0;
    SceneData::of(scene).search(
        [](const Extent& extent) {
          return extent.touches({0, 0, 1000, 1000});
        },
        [&](Slot) { ++count; });
    return count;
  };
  EXPECT_LT(visits(), 60);
  scene.set_position(Scene::root(), {500, 0});
  for (int frame = 0; frame < 12; ++frame) visits();
  EXPECT_LT(visits(), 60) << "the nodes have stood still again for a while";
}

}  // namespace
}  // namespace diorama::test
