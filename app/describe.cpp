#include "describe.hpp"

#include <fmt/core.h>

#include <cmath>

namespace diorama::app {
namespace {

std::string in_short(double number) { return fmt::format("{:.8g}", std::round(number * 1000) / 1000 + 0.0); }
std::string in_short(Vec2 point) { return in_short(point.x) + ',' + in_short(point.y); }

/// What follows the kind: a size, or the text.
std::string extent_of(const Scene& scene, NodeId node) {
  const auto size = [](auto width, auto height) { return ' ' + in_short(width) + 'x' + in_short(height); };
  if (const auto* sprite = scene.get<Sprite>(node)) {
    const Size image = sprite->image.at(0).size();
    return size(image.width, image.height);
  }
  if (const auto* rectangle = scene.get<Rectangle>(node)) return size(rectangle->size.x, rectangle->size.y);
  if (const auto* tiles = scene.get<TileLayer>(node)) return size(tiles->extent().width, tiles->extent().height);
  if (const auto* grid = scene.get<Grid>(node)) return size(grid->size().width, grid->size().height);
  if (const auto* text = scene.get<Text>(node)) return " \"" + shortened(text->text, 40) + '"';
  return {};
}

}  // namespace

std::string kind_of(const Scene& scene, NodeId node) {
  if (scene.get<Sprite>(node) != nullptr) return "sprite";
  if (scene.get<Rectangle>(node) != nullptr) return "rectangle";
  if (scene.get<Text>(node) != nullptr) return "text";
  if (scene.get<TileLayer>(node) != nullptr) return "tiles";
  if (scene.get<Ground>(node) != nullptr) return "ground";
  if (scene.get<Grid>(node) != nullptr) return "grid";
  if (scene.get<Wall>(node) != nullptr) return "wall";
  return scene.shapes(node).empty() ? "group" : "shapes";
}

std::string describe(const Scene& scene, NodeId node) {
  std::string text = kind_of(scene, node) + extent_of(scene, node);
  if (!scene.class_name(node).empty()) text += ", class " + scene.class_name(node);
  if (const Vec2 at = scene.local(node).origin(); at != Vec2{}) text += ", at " + in_short(at);

  // Only what the parent does not already say.
  const Inherited own = scene.inherited(node), parents = scene.inherited(scene.parent(node));
  if (own.depth != parents.depth) text += ", depth " + in_short(own.depth);
  if (own.parallax && own.parallax != parents.parallax) text += ", parallax " + in_short(*own.parallax);
  if (own.screen != parents.screen) text += ", on the screen";
  if (own.solid != parents.solid) text += ", solid";
  if (own.visible != parents.visible) text += ", hidden";
  return text;
}

std::string describe(const Camera& camera) {
  if (const auto* side = std::get_if<SideCamera>(&camera)) {
    return fmt::format("side camera at {}, zoom {}, dolly {}", in_short(side->position), in_short(side->zoom),
                       in_short(side->dolly));
  }
  const auto& eye = std::get<FirstPersonCamera>(camera);
  return fmt::format("first-person camera at {}, angle {}", in_short(eye.position), in_short(eye.angle));
}

std::string shortened(std::string text, std::size_t most) {
  if (text.size() <= most) return text;
  while (most > 0 && (text[most] & 0xc0) == 0x80) --most;
  text.resize(most);
  return text + "...";
}

}  // namespace diorama::app
