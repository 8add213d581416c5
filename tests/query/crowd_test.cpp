#include <gtest/gtest.h>

#include <diorama/diorama.hpp>
#include <thread>

#include "support/dice.hpp"

namespace diorama::test {
namespace {

/// What one actor learns of its surroundings.
struct Answers {
  std::vector<NodeId> nodes{};
  std::vector<Vec2> places{};
  friend bool operator==(const Answers&, const Answers&) = default;
};

Answers ask(const Scene& scene, NodeId actor) {
  const Vec2 at = scene.position(actor);
  Answers answers;
  for (const Overlap& one : overlaps(scene, {at.x, at.y, 40, 40})) answers.nodes.push_back(one.node);
  answers.nodes.push_back(cast_ray(scene, at, 30, {.sprites = true, .ignore = actor}).value_or(RayHit{}).node);
  answers.nodes.push_back(cast_side_ray(scene, at, at + Vec2{0, 99}, {.ignore = actor}).value_or(SideHit{}).node);
  answers.nodes.push_back(pick(scene, SideCamera{.position = at}, {8, 8}, {4, 4}).value_or(Pick{}).node);
  Body body{.box = {at.x, at.y, 40, 8}, .velocity = {0, 99}, .ignore = actor};
  move(scene, body, 1);
  answers.nodes.push_back(body.contacts.ground);
  answers.places = {body.feet(), slide(scene, {at, 4}, {50, 0}, actor)};
  return answers;
}

/// They have just moved into rows, where many a body lands on two at once.
std::vector<NodeId> add_moving_crowd(Scene& scene) {
  std::vector<NodeId> actors(300);
  for (NodeId& actor : actors) {
    actor = scene.add({.scale = {16, 40}, .solid = true, .drawable = Sprite{.image = white, .radius = 4}}).value();
    scene.set_shapes(actor, {{.box = {0, 0, 1, 0.25}}});
  }
  scene.update();
  Dice dice{1};
  for (const NodeId actor : actors) scene.set_position(actor, {dice.between(0, 900), dice.below(10) * 60.0});
  scene.update();
  return actors;
}

TEST(MovingCrowd, AnswersDoNotDependOnHowManyQueriesCameBefore) {
  Scene scene;
  for (const NodeId actor : add_moving_crowd(scene)) {
    ASSERT_TRUE(ask(scene, actor) == ask(Scene{scene}, actor)) << actor.slot;  // A copy has been asked nothing.
  }
}

TEST(MovingCrowd, ARayMissesAWallOnItsOwnLine) {
  for (const double along : {-400.0, -48.0, 16.0, 368.0}) {
    for (const double angle : {45.0, 225.0}) {
      Scene scene;
      scene.add({.drawable = Wall{{along, along}, {along + 32, along + 32}, white}}).value();
      scene.update();
      EXPECT_FALSE(cast_ray(scene, {0, 0}, angle, {.height = 5})) << along << ", " << angle;
    }
  }
}

TEST(MovingCrowd, ANodeThatWasRemovedIsNotFound) {
  Scene scene;
  const std::vector<NodeId> actors = add_moving_crowd(scene);
  for (const NodeId actor : actors) ask(scene, actor);
  for (const NodeId actor : actors) scene.remove(actor);
  EXPECT_TRUE(overlaps(scene, {0, 0, 900, 900}).empty());
}

TEST(MovingCrowd, ThreadsMayAskAtOnce) {
  Scene scene;
  const std::vector<NodeId> actors = add_moving_crowd(scene);
  std::vector<Answers> ours, theirs;
  const auto ask_all = [&](std::vector<Answers>& answers) {
    for (const NodeId actor : actors) answers.push_back(ask(scene, actor));
  };
  std::thread other{[&] { ask_all(theirs); }};
  ask_all(ours);
  other.join();
  EXPECT_TRUE(ours == theirs);
}

}  // namespace
}  // namespace diorama::test
