#pragma once

#include <diorama/renderer.hpp>
#include <diorama/scene.hpp>
#include <string>

namespace diorama::app {

namespace ui_color {
inline constexpr Color panel{16, 15, 28, 225}, edge = rgb(0x4b4870), text = rgb(0xf2eee6), faint = rgb(0xa9a5c4);
inline constexpr Color accent = rgb(0xffc566), alarm = rgb(0xff8578), solid = rgb(0x5cf2a5), marker = rgb(0x6cc4ff);
}  // namespace ui_color

/// Boxes, lines and words to lay over a frame, as a scene of screen nodes. Later ones lie on top.
class Overlay {
 public:
  /// `scale` is the frame's pixels for each of the font's.
  Overlay(Size frame, int scale) : frame_(frame), scale_(scale) {}

  [[nodiscard]] Size frame() const { return frame_; }
  [[nodiscard]] int scale() const { return scale_; }
  /// The frame, less a margin.
  [[nodiscard]] Rect page() const;
  [[nodiscard]] Vec2 measure(const std::string& text) const;
  /// Breaks `text` into lines that fit a panel of `width`.
  [[nodiscard]] std::string wrapped(std::string_view text, double width) const;

  void fill(const Rect& box, Color color);
  void outline(const Rect& box, Color color);
  void line(Vec2 from, Vec2 to, Color color, double width);
  void text(Vec2 corner, const std::string& text, Color color);
  /// A dark box around content of `size`, with the point `anchor` of it on `at`, but moved to stay in the frame.
  /// Returns the content's corner.
  Vec2 panel(Vec2 at, Vec2 anchor, Vec2 size, Color edge = ui_color::edge);
  /// A panel of text, under a heading if there is one.
  void note(Vec2 at, Vec2 anchor, const std::string& heading, const std::string& body, Color color = ui_color::accent);

  Result<> draw(Renderer& renderer, ImageView frame);

 private:
  void add(Node node);

  Size frame_;
  int scale_;
  Scene scene_;
};

}  // namespace diorama::app
