#pragma once

#include <cstdint>
#include <diorama/art.hpp>
#include <diorama/font.hpp>
#include <optional>
#include <string>

namespace diorama {

/// Along which of its own axes something goes on for ever.
enum class Repeat : std::uint8_t { none, x, y, xy };

/// A picture. To the first-person camera it stands upright on its node and faces the screen.
struct Sprite {
  Art image{};
  Vec2 anchor{0.5, 0.5};         ///< The point that lies on the node, as fractions of the image.
  Repeat repeat = Repeat::none;  ///< Of a trimmed frame, only what is left repeats.
  bool keep_size = false;        ///< Stays 1:1 at any depth, while its anchor moves as that depth does.
  bool full_bright = false;      ///< Ignores the light of the cell or the area it stands in.
  double radius = 0;             ///< Above 0, it is a solid pillar to first-person bodies; in world pixels.
  double start = 0;              ///< The scene's time at which the clip begins.
  Vec2 offset{};                 ///< Moves it right and down in first person, in its own pixels.
  double speed = 1;              ///< Of the clip; above 0.

  friend bool operator==(const Sprite&, const Sprite&) = default;
};

/// A filled rectangle. It behaves as a sprite of that size does.
struct Rectangle {
  Vec2 size{};
  Color color = white;
  Vec2 anchor{};

  friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

enum class Align : std::uint8_t { left, center, right };

/// What a Text comes to once it is laid out. How much of it is visible makes no difference.
struct TextMetrics {
  Size size{};  ///< Of the box that its anchor goes by. An outline lies outside this.
  int lines = 0;
  int characters = 0;     ///< With its spaces and line feeds. A letter and its accents are one.
  std::string missing{};  ///< The characters that its font lacks, once each, in UTF-8.
};

/// Lines of UTF-8. They behave as one sprite does.
struct Text {
  std::string text{};
  Font font{};
  Color color = white;  ///< Multiplies the font's own colours.
  Vec2 anchor{};
  Align align = Align::left;  ///< Of the lines against one another.
  double wrap_width = 0;      ///< Above 0, lines break so as to be no wider.
  int outline_width = 0;      ///< From 0 to 32 pixels. The alpha of `color` fades the outline too.
  Color outline_color = black;
  /// Shows only so many, from the first, each where it stands in the whole text. All unless set.
  std::optional<double> visible_characters{};

  friend bool operator==(const Text&, const Text&) = default;
  [[nodiscard]] TextMetrics measure() const;
};

/// A horizontal sheet at its node's height that runs into the scene between two depths, for the side camera.
struct Ground {
  Art image{};
#pragma push_macro("near")  // The headers of Windows define both as nothing.
#pragma push_macro("far")
#undef near
#undef far
  double near = 1, far = 2;  ///< 0 < near < far.
#pragma pop_macro("far")
#pragma pop_macro("near")
  /// The depth that one copy of the image covers, repeating from `far`. Unless set, one covers it all.
  std::optional<double> period{};
  std::optional<double> width{};  ///< From its node to the right, in the world's pixels. Endless unless set.

  friend bool operator==(const Ground&, const Ground&) = default;
};

/// A thin upright wall at any angle, seen from both sides by the first-person camera.
struct Wall {
  Vec2 from{}, to{};
  Art image{};
  std::optional<double> height{};  ///< The environment's `unit` unless set.

  friend bool operator==(const Wall&, const Wall&) = default;
};

/// A mark, for the first-person camera, on whatever wall or door is at its node. It faces along the node's x axis, has
/// its middle at the node's elevation, and ends where the wall does. Queries pass through it. To mark a `RayHit`:
///
///     scene.add({.position = hit.point, .rotation = heading(hit.normal), .elevation = hit.height,
///                .drawable = Decal{scorch}});
struct Decal {
  Art image{};
  double start = 0;  ///< The scene's time at which the clip begins.

  friend bool operator==(const Decal&, const Decal&) = default;
};

}  // namespace diorama
