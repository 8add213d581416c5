#include "player/overlay.hpp"

#include <algorithm>

namespace diorama::app {
namespace {

// In pixels of the font.
constexpr double page_margin = 6;
constexpr Vec2 panel_padding{6, 4};

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

}  // namespace

Rect Overlay::page() const {
  const double margin = page_margin * scale_;
  return {margin, margin, frame_.width - 2 * margin, frame_.height - 2 * margin};
}

Vec2 Overlay::measure(const std::string& text) const {
  const Size size = text.empty() ? Size{} : Font{}.measure(text);
  return Vec2{1.0 * size.width, 1.0 * size.height} * scale_;
}

std::string Overlay::wrapped(std::string_view text, double width) const {
  const int columns = std::max(8, static_cast<int>((width - 2 * panel_padding.x * scale_) / measure("m").x));
  std::string lines;
  while (true) {
    std::size_t end = 0;
    for (int used = 0; end < text.size(); ++end) {
      if (starts_character(text[end]) && ++used > columns) break;
    }
    if (end == text.size()) return lines += text;
    const std::size_t space = text.rfind(' ', end);
    const bool between_words = space != std::string_view::npos && space > end / 2;
    lines.append(text.substr(0, between_words ? space : end)).append("\n");
    text.remove_prefix(between_words ? space + 1 : end);
  }
}

void Overlay::add(Node node) {
  node.screen = true;
  static_cast<void>(scene_.add(std::move(node)));  // A mark at no finite place is simply not shown.
}

void Overlay::fill(const Rect& box, Color color) {
  add({.position = {box.x, box.y}, .drawable = Rectangle{{box.width, box.height}, color}});
}

void Overlay::outline(const Rect& box, Color color) {
  const double width = std::max(1, scale_ / 2);
  fill({box.x, box.y, box.width, width}, color);
  fill({box.x, box.bottom() - width, box.width, width}, color);
  fill({box.x, box.y, width, box.height}, color);
  fill({box.right() - width, box.y, width, box.height}, color);
}

void Overlay::line(Vec2 from, Vec2 to, Color color, double width) {
  const bool above_or_left = std::max(from.x, to.x) < 0 || std::max(from.y, to.y) < 0;
  const bool below_or_right = std::min(from.x, to.x) > frame_.width || std::min(from.y, to.y) > frame_.height;
  if (from == to || above_or_left || below_or_right) return;
  add({.position = from,
       .rotation = heading(to - from),
       .drawable = Rectangle{{length(to - from), width}, color, {0, 0.5}}});
}

void Overlay::text(Vec2 corner, const std::string& text, Color color) {
  if (text.empty()) return;
  add({.position = corner, .scale = Vec2{1, 1} * scale_, .drawable = Text{.text = text, .color = color}});
}

Vec2 Overlay::panel(Vec2 at, Vec2 anchor, Vec2 size, Color edge) {
  const Vec2 padding = panel_padding * scale_, outer = size + padding * 2, wanted = at - outer * anchor;
  const Vec2 corner{std::floor(std::max(0.0, std::min(wanted.x, frame_.width - outer.x))),
                    std::floor(std::max(0.0, std::min(wanted.y, frame_.height - outer.y)))};
  fill({corner.x, corner.y, outer.x, outer.y}, ui_color::panel);
  outline({corner.x, corner.y, outer.x, outer.y}, edge);
  return corner + padding;
}

void Overlay::note(Vec2 at, Vec2 anchor, const std::string& heading, const std::string& body, Color color) {
  const Vec2 top = measure(heading), rest = measure(body);
  const double body_y = top.y + (heading.empty() || body.empty() ? 0 : 2 * scale_);
  const Vec2 corner =
      panel(at, anchor, {std::max(top.x, rest.x), body_y + rest.y}, color == ui_color::alarm ? color : ui_color::edge);
  text(corner, heading, color);
  text(corner + Vec2{0, body_y}, body, ui_color::text);
}

Result<> Overlay::draw(Renderer& renderer, ImageView frame) {
  if (scene_.size() == 0) return {};
  scene_.update();
  return renderer.draw(scene_, SideCamera{}, frame, {.overlay = true});
}

}  // namespace diorama::app
