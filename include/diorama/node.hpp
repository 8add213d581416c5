/// @file
/// A node of the scene's tree: its id, all that it says about itself, and what it inherits.

#pragma once

#include <cstdint>
#include <diorama/animation.hpp>
#include <diorama/drawables.hpp>
#include <diorama/emitter.hpp>
#include <diorama/grid.hpp>
#include <diorama/light.hpp>
#include <diorama/sectors.hpp>
#include <diorama/shape.hpp>
#include <diorama/tile_layer.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace diorama {

/// Names a node for as long as it lives. `NodeId{}` names none, and neither does the id of a removed node.
struct NodeId {
  std::uint32_t slot = 0;        ///< Its place in the scene, which a later node may take once it is removed.
  std::uint32_t generation = 0;  ///< Tells it from the other nodes that have had that slot; 0 for none.

  friend bool operator==(NodeId, NodeId) = default;
  /// False for `NodeId{}`. Whether the node still lives is for `Scene::contains` to say.
  explicit operator bool() const { return generation != 0; }
};

/// How the side camera mixes a drawable with what lies behind it.
enum class Blend : std::uint8_t {
  normal,    ///< Covers it, as far as the drawable is opaque.
  add,       ///< Adds the two colours, as for fire and glows.
  multiply,  ///< Multiplies the two colours, which darkens, as for shadows.
  screen,    ///< Multiplies their inverses, which lightens more gently than `add`.
};

/// What a node draws; `std::monostate` for nothing. Later versions may add alternatives.
using Drawable =
    std::variant<std::monostate, Sprite, Rectangle, Text, TileLayer, Ground, Grid, Wall, Sectors, Emitter, Decal>;

/// Something that a node and its descendants can do, such as run or punch. `Scene::play` starts it.
struct NamedAnimation {
  /// What a sprite shows while the animation runs.
  struct Clip {
    Art image{};           ///< The sprite's art, which plays from when the animation starts.
    std::string target{};  ///< The sprite's node, as a path for `Scene::find_path`; the node itself if empty.
    friend bool operator==(const Clip&, const Clip&) = default;
  };

  std::string name{};           ///< What `Scene::play` knows it by.
  std::vector<Track> tracks{};  ///< The numbers that it drives, of the node or its descendants.
  std::vector<Clip> clips{};    ///< The sprites whose art it changes.

  friend bool operator==(const NamedAnimation&, const NamedAnimation&) = default;
};

/// Which of a node's named animations runs, since when and how fast.
struct Playback {
  std::string name{};  ///< The name of one of the node's `animations`; none runs if it is empty.
  double start = 0;    ///< The scene's time at which it begins.
  double speed = 1;    ///< How many times as fast as the scene's time it runs; above 0.

  friend bool operator==(const Playback&, const Playback&) = default;
};

/// All that one node says about itself. It is a plain value, which `Scene::add` takes and `Scene::node` gives back.
struct Node {
  std::string name{};        ///< What `Scene::find` knows it by. It need not be unique.
  std::string class_name{};  ///< What kind of thing it is, for the game and `Scene::find_class`.
  Value properties{};        ///< The game's own data.

  Vec2 position{};      ///< Where its origin lies, in the parent's coordinates.
  double rotation = 0;  ///< How far it is turned about its origin, in degrees clockwise.
  Vec2 scale{1, 1};     ///< Stretches it along its own axes; a negative number mirrors.
  /// Its transform to the parent's coordinates, in place of `position`, `rotation` and `scale`.
  std::optional<Affine> matrix{};

  /// How far its plane is from the side camera; above 0. Inherited unless set, and at first 1. Set alone, it drops an
  /// inherited `parallax`.
  std::optional<double> depth{};
  /// How it moves with the side camera along each axis, in place of `depth`: 1 with the level, and 0 as a sky. It never
  /// decides where the node sorts. Inherited unless set.
  std::optional<Vec2> parallax{};
  std::optional<double> layer{};  ///< At equal depth, a higher layer is drawn later. Inherited unless set.
  std::optional<double> order{};  ///< Within a layer, a higher order is drawn later. Inherited unless set.
  std::optional<Blend> blend{};   ///< How it mixes with what lies behind it. Inherited unless set.

  double opacity = 1;   ///< From 0 for clear to 1. It multiplies that of its descendants.
  Color tint = white;   ///< Multiplies its colours, and its descendants'.
  bool visible = true;  ///< False hides it and its descendants.

  /// Makes a HUD of it and its descendants: world coordinates are frame pixels, and they are drawn last.
  bool screen = false;
  /// For it and its descendants: among equals in `order`, what reaches lower in the world is drawn later.
  bool sort_by_foot = false;
  bool solid = false;  ///< Its shapes, tiles and rectangles, and its descendants', stop side-view bodies.

  double elevation = 0;         ///< In first person: how far above its base its picture, emitter, decal or light is.
  Drawable drawable{};          ///< What it draws, if anything.
  std::vector<Shape> shapes{};  ///< Outlines for collision and for the game, in its own coordinates.
  Animation animation{};        ///< Its tracks and steady motion.
  /// The transform that `lay_flat` gives it: where its editor shows it with parallax off.
  std::optional<Affine> flat_matrix{};
  double base = 0;                   ///< Raises all that the first-person camera sees of it, and of its descendants.
  std::optional<Trigger> trigger{};  ///< Makes a switch or a tripwire of its sprite, its wall or its shapes.

  std::optional<Light> light{};  ///< A lamp at its origin, which is off while the node is hidden.
  bool full_bright = false;      ///< Neither the ambient colour nor a light touches it or its descendants.
  /// Its colours, and its descendants', are mixed toward this one by its alpha. An opaque one leaves a silhouette.
  Color flash{255, 255, 255, 0};
  /// Its groups, one to a bit, for the `mask` of a query. Inherited unless set, and at first 1.
  std::optional<std::uint32_t> groups{};
  std::vector<NamedAnimation> animations{};  ///< What it can do, for `Scene::play` to start by name.
  Playback playback{};  ///< Which of `animations` runs. Where that and `animation` drive one number, `animation` wins.
};

/// What a node ends up with, after all that its ancestors pass down.
struct Inherited {
  double depth = 1;                ///< Its own `depth`, or that of the nearest ancestor that sets one.
  std::optional<Vec2> parallax{};  ///< The nearest `parallax`; none if a `depth` is set alone nearer.
  double layer = 0;                ///< Its own `layer`, or that of the nearest ancestor that sets one.
  double order = 0;                ///< Its own `order`, or that of the nearest ancestor that sets one.
  double opacity = 1;              ///< Its own and all its ancestors', multiplied.
  Color tint = white;              ///< Its own and all its ancestors', multiplied.
  Blend blend = Blend::normal;     ///< Its own `blend`, or that of the nearest ancestor that sets one.
  bool visible = true;             ///< False if it or any ancestor is hidden.
  bool screen = false;             ///< True if it or any ancestor is a HUD.
  bool sort_by_foot = false;       ///< True if it or any ancestor sorts by foot.
  bool solid = false;              ///< True if it or any ancestor is solid.
  double base = 0;                 ///< Its own and all its ancestors', added up.
  bool full_bright = false;        ///< True if it or any ancestor is `full_bright`.
  std::uint32_t groups = 1;        ///< Its own `groups`, or those of the nearest ancestor that sets them.
};

}  // namespace diorama
