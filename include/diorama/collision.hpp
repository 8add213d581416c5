#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <diorama/scene_stamp.hpp>
#include <optional>
#include <vector>

namespace diorama {

/// A body in a first-person level.
struct Circle {
  Vec2 center{};
  double radius = 0;
};

/// Where the centre of `body` ends up if it moves by `motion` and slides along what it meets: the visible grid walls,
/// doors that are not wholly open, `Wall`s, the walls of sectors and sprites with a radius, but for `ignore` and its
/// descendants, and nodes in none of the groups of `mask`. It passes through nothing at any speed, and first steps out
/// of whatever it starts in. It knows no heights, as a `Walker` does.
Vec2 slide(const Scene& scene, Circle body, Vec2 motion, NodeId ignore = {}, std::uint32_t mask = ~0U);

/// What a side-view body ran into on its last move; `NodeId{}` for nothing.
struct Contacts {
  NodeId ground{}, ceiling{}, left{}, right{};
  Vec2 ground_normal{};   ///< Of length 1; (0, -1) on the level.
  Affine ground_world{};  ///< Where the ground was, so that it carries the body along when it moves.
  detail::SceneStamp stamp{};
};

/// An upright box in a side-view level, in world coordinates. Gravity and jumps are the game's to add to `velocity`.
struct Body {
  Rect box{};
  Vec2 velocity{};            ///< Pixels a second.
  double max_slope = 50;      ///< Degrees. It stands on and walks along gentler ground; steeper ground is a wall.
  double step = 1;            ///< The height of the tallest ledge that it walks up or down without a jump.
  bool drop_through = false;  ///< One-way platforms do not hold it.
  NodeId ignore{};            ///< Passes through this node and its descendants.
  Contacts contacts{};
  std::uint32_t mask = ~0U;  ///< Meets only the nodes that are in one of these groups.
  NodeId node{};             ///< What shows it, which `advance` keeps at its feet. It passes through this too.

  /// The middle of the box's bottom edge.
  [[nodiscard]] Vec2 feet() const { return {box.center().x, box.bottom()}; }
};

/// Moves `body` for `seconds` among the `solid` nodes, visible or not and whatever their plane. Those are: a node's
/// shapes, or without any its `Rectangle`; and each tile's shapes, or without any its whole box. The body passes
/// through nothing at any speed, steps out of what it starts in, and loses the velocity that ran into something.
void move(const Scene& scene, Body& body, double seconds);

/// Tiles by their `id`, which in an LDtk project is the IntGrid value.
struct SolidTiles {
  std::vector<int> solid{}, one_way{};
};

/// Makes a tile layer `solid`, and sets the `collision` of its tiles so that only these stop a body. Other layers that
/// shared its tile set keep theirs. False if the node is not a tile layer.
bool set_solid_tiles(Scene& scene, NodeId layer, const SolidTiles& tiles);

/// Something that an area touches. The pointers last until the scene next changes.
struct Overlap {
  NodeId node{};
  const Shape* shape = nullptr;  ///< Null for the box of a tile or a picture.
  const Tile* tile = nullptr;    ///< Null unless the node is a tile layer.
  Point cell{};                  ///< Of that tile.
};

/// What shares some of a world `area`, solid or not, among `under` and its descendants, in tree order: shapes and
/// tiles, visible or not, and the boxes of visible sprites, rectangles and text that have no shapes. Not the HUD,
/// nor nodes in none of the groups of `mask`.
std::vector<Overlap> overlaps(const Scene& scene, const Rect& area, NodeId under = Scene::root(),
                              std::uint32_t mask = ~0U);

}  // namespace diorama
