/// @file
/// Boxes that move among solid nodes, circles that slide along walls, and what overlaps an area.

#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <diorama/scene_stamp.hpp>
#include <optional>
#include <vector>

namespace diorama {

/// A body in a first-person level that has only one floor, for `slide` and `Doors`.
struct Circle {
  Vec2 center{};      ///< Where it stands, in the world.
  double radius = 0;  ///< In the world's pixels.
};

/// Where the centre of `body` ends up if it moves by `motion` and slides along what it meets. It meets the visible grid
/// walls, doors that are not wholly open, `Wall` nodes, the walls of sectors and sprites with a radius. It leaves out
/// `ignore` and its descendants, and nodes in none of the groups of `mask`. It passes through nothing at any speed, and
/// first steps out of whatever it starts in. It knows no heights: for those, use a `Walker`.
Vec2 slide(const Scene& scene, Circle body, Vec2 motion, NodeId ignore = {}, std::uint32_t mask = ~0U);

/// What a side-view body ran into on its last move; `NodeId{}` for nothing.
struct Contacts {
  NodeId ground{};             ///< The node that it stands on.
  NodeId ceiling{};            ///< The node that it hit from below.
  NodeId left{};               ///< The node that stopped it on its left.
  NodeId right{};              ///< The node that stopped it on its right.
  Vec2 ground_normal{};        ///< Points out of the ground, with length 1: (0, -1) where that is level.
  Affine ground_world{};       ///< The ground's world transform then, so that it carries the body along when it moves.
  detail::SceneStamp stamp{};  ///< Kept by `move` from one call to the next; not part of the API.
};

/// An upright box in a side-view level, in world coordinates. Gravity and jumps are the game's to add to `velocity`.
struct Body {
  Rect box{};                 ///< Where it is, and how large. Set it to respawn.
  Vec2 velocity{};            ///< Pixels a second. `move` takes away the part that ran into something.
  double max_slope = 50;      ///< The steepest ground that it stands on, in degrees. Anything steeper is a wall.
  double step = 1;            ///< The height of the tallest ledge that it walks up or down without a jump.
  bool drop_through = false;  ///< While true, one-way platforms do not hold it.
  NodeId ignore{};            ///< Passes through this node and its descendants.
  Contacts contacts{};        ///< What it ran into on its last move. `move` sets this.
  std::uint32_t mask = ~0U;   ///< Meets only the nodes that are in one of these groups.
  NodeId node{};  ///< The node that shows it, which `advance` keeps at its feet. It passes through this too.

  /// The middle of the box's bottom edge.
  [[nodiscard]] Vec2 feet() const { return {box.center().x, box.bottom()}; }
};

/// Moves `body` for `seconds` among the `solid` nodes, visible or not and whatever their plane. Those are: a node's
/// shapes, or without any its `Rectangle`; and each tile's shapes, or without any its whole box. The body passes
/// through nothing at any speed, steps out of what it starts in, and loses the velocity that ran into something.
void move(const Scene& scene, Body& body, double seconds);

/// Which tiles stop a body, for `set_solid_tiles`. They go by `Tile::id`, which in LDtk is the IntGrid value.
struct SolidTiles {
  std::vector<int> solid{};    ///< The ids of the tiles that stop it from every side.
  std::vector<int> one_way{};  ///< The ids of the tiles that stop it only from above.
};

/// Makes a tile layer `solid`, and sets the `collision` of its tiles so that only these stop a body. Other layers that
/// shared its tile set keep theirs. False if the node is not a tile layer.
bool set_solid_tiles(Scene& scene, NodeId layer, const SolidTiles& tiles);

/// Something that an area touches. The pointers last until the scene next changes.
struct Overlap {
  NodeId node{};                 ///< The node whose shape, tile or picture it is.
  const Shape* shape = nullptr;  ///< The shape that was touched; null for the box of a tile or a picture.
  const Tile* tile = nullptr;    ///< The tile that was touched; null unless the node is a tile layer.
  Point cell{};                  ///< The cell that holds `tile`.
};

/// All that shares some of a world `area`, solid or not, among `under` and its descendants, in tree order. That is
/// shapes and tiles, visible or not, and the boxes of visible sprites, rectangles and text that have no shapes. It
/// leaves out the HUD, what merely touches the area's edge, and nodes in none of the groups of `mask`.
std::vector<Overlap> overlaps(const Scene& scene, const Rect& area, NodeId under = Scene::root(),
                              std::uint32_t mask = ~0U);

}  // namespace diorama
