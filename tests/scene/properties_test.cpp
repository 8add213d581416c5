// What follows from the table of properties: validation, setters and tracks.

#include <gtest/gtest.h>

#include "scene/animate.hpp"
#include "scene/property_table.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

std::string refusal_of(Node node) {
  const Result<NodeId> added = Scene{}.add(std::move(node));
  return added ? "" : added.error().message;
}

Track held_at(Channel channel, double value) { return {channel, {{0, value}}}; }

Node after_tracks(Node node, std::vector<Track> tracks) {
  Scene scene;
  node.animation.tracks = std::move(tracks);
  const NodeId id = scene.add(std::move(node)).value();
  scene.update();
  return scene.node(id);
}

TEST(PropertyTable, ARefusalNamesTheKeyAndItsRange) {
  EXPECT_EQ(refusal_of({.opacity = not_a_number}), "opacity must be finite");
  EXPECT_EQ(refusal_of({.flat_matrix = Affine{.ty = infinity}}), "flat_matrix must be finite");
  EXPECT_EQ(refusal_of({.drawable = Sprite{.anchor = {0, infinity}}}), "the sprite's anchor must be finite");
  EXPECT_EQ(refusal_of({.drawable = Wall{.height = not_a_number}}), "the wall's height must be finite");
  EXPECT_EQ(refusal_of({.drawable = Ground{.near = 0}}), "the ground's near must be a number above 0");
  EXPECT_EQ(refusal_of({.drawable = Ground{.near = 2}}), "the ground's far must be a number above its near");
  EXPECT_EQ(refusal_of({.drawable = TileLayer{{.cell = {8, 0}}, {}}}), "the lattice's cell must be a number above 0");
  EXPECT_EQ(refusal_of({.animation = {{held_at(Channel::x, infinity)}}}), "the track's keys must be finite");
  EXPECT_EQ(refusal_of({.animation = {{{Channel::x, {{1, 0}, {0, 0}}}}}}), "keyframes must be in order of time");
}

TEST(PropertyTable, ANewNodeInAnOldSlotHasEveryDefault) {
  Scene scene;
  scene.remove(scene.add({.name = "old", .rotation = 9, .matrix = Affine{2, 1}, .depth = 3, .solid = true}).value());
  const Node node = scene.node(scene.add({.elevation = 1}).value()), expected{.elevation = 1};
  for_each_property<Node>(
      [&](const auto& property) { EXPECT_TRUE(node.*property.member == expected.*property.member) << property.name; });
}

TEST(PropertyTable, EveryChannelDrivesSomethingAndHasAWord) {
  const std::vector<Drawable> drawables{Sprite{}, Rectangle{}, Ground{}, Grid{Size{1, 1}}, Wall{}, Text{}};
  const auto drives_something = [&](std::size_t number) {
    const Track track{static_cast<Channel>(number)};
    const auto on_node = [&](const Drawable& drawable) {
      Scene scene;
      const NodeId node = scene.add({.drawable = drawable, .light = Light{}}).value();
      return track_range(track, SceneData::of(scene), node.slot).has_value();
    };
    return std::ranges::any_of(drawables, on_node) || track_range(track, View::side) ||
           track_range(track, View::first_person);
  };
  for (std::size_t number = 0; number < 256; ++number) {
    EXPECT_EQ(drives_something(number), number < enum_words<Channel>.size()) << number;
  }
}

TEST(PropertyTable, ATrackIsHeldWithinItsRange) {
  const Node node = after_tracks({}, {held_at(Channel::depth, -1), held_at(Channel::opacity, 2),
                                      held_at(Channel::tint_g, -5), held_at(Channel::parallax_y, -3)});
  EXPECT_EQ(node.depth, 1e-9);
  EXPECT_EQ(node.opacity, 1);
  EXPECT_EQ(node.tint, rgb(0xff00ff));
  EXPECT_EQ(node.parallax, (Vec2{1, -3}));
  EXPECT_EQ(std::get<Wall>(after_tracks({.drawable = Wall{}}, {held_at(Channel::height, -4)}).drawable).height, 0);
  EXPECT_EQ(
      std::get<Grid>(after_tracks({.drawable = Grid{Size{1, 1}}}, {held_at(Channel::open, 7)}).drawable).at({}).open,
      1);

  Scene scene;
  scene.settings().view = View::first_person;
  scene.settings().camera_animation.tracks = {held_at(Channel::fov, 200), held_at(Channel::pitch, -90)};
  EXPECT_EQ(scene.camera(), (Camera{FirstPersonCamera{.fov = 179.999, .pitch = -89.999}}));
}

TEST(PropertyTable, ATrackMayTakeAGroundBehindTheCamera) {
  const Node node = after_tracks({.drawable = Ground{}}, {held_at(Channel::ground_near, -4)});
  EXPECT_EQ(std::get<Ground>(node.drawable).near, -4);
}

TEST(PropertyTable, AFieldOfViewThatIsNotInUseMayBeAnything) {
  EXPECT_EQ(validate_view(FirstPersonCamera{.fov = 0, .vertical_fov = 50}, {}), std::nullopt);
  EXPECT_EQ(validate_view(FirstPersonCamera{.fov = 0}, {}), "the camera's fov must be a number above 0 and below 180");
  EXPECT_EQ(validate_view(SideCamera{}, {.unit = 0}), "the environment's unit must be a number above 0");
}

}  // namespace
}  // namespace diorama::test
