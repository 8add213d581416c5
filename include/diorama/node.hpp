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
  std::uint32_t slot = 0, generation = 0;

  friend bool operator==(NodeId, NodeId) = default;
  /// False for `NodeId{}`. Whether the node still lives is for `Scene::contains` to say.
  explicit operator bool() const { return generation != 0; }
};

/// How the side camera mixes a drawable with what lies behind it.
enum class Blend : std::uint8_t { normal, add, multiply, screen };

using Drawable =
    std::variant<std::monostate, Sprite, Rectangle, Text, TileLayer, Ground, Grid, Wall, Sectors, Emitter, Decal>;

/// Something that a node and its descendants can do, such as run or punch. `Scene::play` starts it.
struct NamedAnimation {
  /// What a sprite shows meanwhile.
  struct Clip {
    Art image{};
    std::string target{};  ///< As a track's.
    friend bool operator==(const Clip&, const Clip&) = default;
  };

  std::string name{};
  std::vector<Track> tracks{};
  std::vector<Clip> clips{};

  friend bool operator==(const NamedAnimation&, const NamedAnimation&) = default;
};

/// Which of a node's named animations runs, since when and how fast.
struct Playback {
  std::string name{};  ///< None if empty.
  double start = 0, speed = 1;

  friend bool operator==(const Playback&, const Playback&) = default;
};

/// All that one node says about itself.
struct Node {
  std::string name{};
  std::string class_name{};
  Value properties{};

  // Composed with the parent's transform.
  Vec2 position{};
  double rotation = 0;  ///< Degrees, clockwise.
  Vec2 scale{1, 1};
  std::optional<Affine> matrix{};  ///< Replaces the three above.

  // Inherited unless set.
  std::optional<double> depth{};   ///< Above 0. Set alone, it drops an inherited `parallax`.
  std::optional<Vec2> parallax{};  ///< Decides how the node moves, in place of `depth`, and never where it sorts.
  std::optional<double> layer{};
  std::optional<double> order{};
  std::optional<Blend> blend{};

  // Multiplied down the tree.
  double opacity = 1;
  Color tint = white;
  bool visible = true;

  // True for all the descendants too.
  bool screen = false;        ///< A HUD: world coordinates are frame pixels.
  bool sort_by_foot = false;  ///< Among equals in `order`, what reaches lower in the world is drawn later.
  bool solid = false;         ///< Shapes, tiles and rectangles stop side-view bodies.

  double elevation = 0;  ///< Above its base: of a picture, an emitter, a decal or a light, to the first-person camera.
  Drawable drawable{};
  std::vector<Shape> shapes{};
  Animation animation{};
  /// The transform that `lay_flat` gives it: where its editor shows it with parallax off.
  std::optional<Affine> flat_matrix{};
  double base = 0;                   ///< Added down the tree: raises all that the first-person camera sees of it.
  std::optional<Trigger> trigger{};  ///< Of its sprite, its wall or its shapes.

  std::optional<Light> light{};
  bool full_bright = false;  ///< Neither the ambient colour nor a light touches it or its descendants.
  /// Its colours, and its descendants', are mixed toward this one by its alpha. An opaque one leaves a silhouette.
  Color flash{255, 255, 255, 0};
  std::optional<std::uint32_t> groups{};  ///< Bits, for the `mask` of a query. Inherited unless set, and at first 1.
  std::vector<NamedAnimation> animations{};
  Playback playback{};  ///< Runs beside `animation`, which wins where both drive one number.
};

/// What a node ends up with, after all that its ancestors pass down.
struct Inherited {
  double depth = 1;
  std::optional<Vec2> parallax{};
  double layer = 0, order = 0;
  double opacity = 1;
  Color tint = white;
  Blend blend = Blend::normal;
  bool visible = true, screen = false, sort_by_foot = false, solid = false;
  double base = 0;
  bool full_bright = false;
  std::uint32_t groups = 1;
};

}  // namespace diorama
