/// @file
/// Sprites, rectangles, text, grounds, thin walls and decals: the simpler things that a node can draw.

#pragma once

#include <cstdint>
#include <diorama/art.hpp>
#include <diorama/font.hpp>
#include <optional>
#include <string>

namespace diorama {

/// Along which of its own axes something goes on for ever.
enum class Repeat : std::uint8_t {
  none,  ///< It shows once.
  x,     ///< It repeats to the left and right.
  y,     ///< It repeats up and down.
  xy,    ///< It repeats both ways, and so fills its plane.
};

/// A picture. To the first-person camera it stands upright on its node and faces the screen.
struct Sprite {
  Art image{};            ///< What it shows, at one pixel for each texel until its node scales it.
  Vec2 anchor{0.5, 0.5};  ///< From the side: the point that lies on the node, as fractions of the image.
  /// From the side: tiles it without end. Of a trimmed frame, only what is left repeats.
  Repeat repeat = Repeat::none;
  bool keep_size = false;    ///< Stays 1:1 at any depth, while its anchor moves as that depth does.
  bool full_bright = false;  ///< Ignores the ambient colour, lights, and the light of its cell or area.
  double radius = 0;         ///< Above 0, it is a solid pillar to first-person bodies; in world pixels.
  double start = 0;          ///< The scene's time at which the clip begins.
  Vec2 offset{};             ///< Moves it right and down in first person, in its own pixels.
  double speed = 1;          ///< How many times as fast as the scene's time the clip runs; above 0.

  friend bool operator==(const Sprite&, const Sprite&) = default;
};

/// A filled rectangle. It behaves as a sprite of that size does.
struct Rectangle {
  Vec2 size{};          ///< Its width and height, in the node's pixels.
  Color color = white;  ///< What fills it, which may be translucent.
  Vec2 anchor{};        ///< The point that lies on the node, as fractions of `size`; at first its top-left corner.

  friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

/// How the lines of a text lie against one another.
enum class Align : std::uint8_t {
  left,    ///< Their left ends line up.
  center,  ///< Their middles line up.
  right,   ///< Their right ends line up.
};

/// The measurements of a `Text` once it is laid out. How much of it is visible makes no difference.
struct TextMetrics {
  Size size{};            ///< The box that its anchor goes by, in pixels. An outline lies outside this.
  int lines = 0;          ///< How many lines it has, after wrapping.
  int characters = 0;     ///< How many it has, with spaces and line feeds. A letter and its accents are one.
  std::string missing{};  ///< The characters that its font lacks, once each, in UTF-8.
};

/// Lines of text, which together behave as one sprite does.
struct Text {
  std::string text{};   ///< What it says, in UTF-8. A line feed starts a new line.
  Font font{};          ///< The built-in font unless set.
  Color color = white;  ///< Multiplies the font's own colours.
  Vec2 anchor{};        ///< The point that lies on the node, as fractions of its box; at first the top-left corner.
  Align align = Align::left;    ///< How its lines lie against one another.
  double wrap_width = 0;        ///< Above 0, lines break so as to be no wider than this many pixels.
  int outline_width = 0;        ///< The thickness of an outline round each glyph, from 0 to 32 pixels.
  Color outline_color = black;  ///< The colour of that outline, which the alpha of `color` fades too.
  /// Shows only so many characters, from the first, each where it stands in the whole text. All unless set.
  std::optional<double> visible_characters{};

  friend bool operator==(const Text&, const Text&) = default;
  /// Lays the text out to find its size. It needs no scene.
  [[nodiscard]] TextMetrics measure() const;
};

/// A horizontal sheet at its node's height that runs into the scene between two depths, for the side camera.
struct Ground {
  Art image{};              ///< Repeats along x, with its top row at `far` and its bottom row at `near`.
#pragma push_macro("near")  // The headers of Windows define both as nothing.
#pragma push_macro("far")
#undef near
#undef far
  double near = 1;  ///< The depth of its front edge; above 0.
  double far = 2;   ///< The depth of its back edge, at which it sorts; above `near`.
#pragma pop_macro("far")
#pragma pop_macro("near")
  /// The depth that one copy of the image covers, repeating from `far`. Unless set, one covers it all.
  std::optional<double> period{};
  /// How far it runs to the right of its node, in the world's pixels. Endless unless set.
  std::optional<double> width{};

  friend bool operator==(const Ground&, const Ground&) = default;
};

/// A thin upright wall at any angle, seen from both sides by the first-person camera.
struct Wall {
  Vec2 from{};                     ///< The end at which its image starts, in the node's coordinates.
  Vec2 to{};                       ///< Its other end.
  Art image{};                     ///< What both sides show, repeating every `unit` of the environment.
  std::optional<double> height{};  ///< How tall it stands from its node's base; the environment's `unit` unless set.

  friend bool operator==(const Wall&, const Wall&) = default;
};

/// A mark, for the first-person camera, on whatever wall or door is at its node. It faces along the node's x axis, has
/// its middle at the node's elevation, and ends where the wall does. Queries pass through it. To mark a `RayHit`:
///
///     scene.add({.position = hit.point, .rotation = heading(hit.normal), .elevation = hit.height,
///                .drawable = Decal{scorch}});
struct Decal {
  Art image{};       ///< What it shows, at the size that a sprite would have.
  double start = 0;  ///< The scene's time at which the clip begins.

  friend bool operator==(const Decal&, const Decal&) = default;
};

}  // namespace diorama
