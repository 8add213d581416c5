#include "describe.hpp"

#include <fmt/core.h>

#include <cmath>

#include "output/console.hpp"
#include "visit_drawable.hpp"

namespace diorama::app {
namespace {

std::string in_short(double number) { return fmt::format("{:.8g}", std::round(number * 1000) / 1000 + 0.0); }
std::string in_short(Vec2 point) { return in_short(point.x) + ',' + in_short(point.y); }

struct Summary {
  std::string kind;
  std::string detail{};  ///< What follows the kind: a size, or the text.
};

Summary summary_of(const Scene& scene, NodeId node) {
  const auto sized = [](const char* kind, auto size) {
    const auto [width, height] = size;
    return Summary{kind, ' ' + in_short(width) + 'x' + in_short(height)};
  };
  const Overloaded summary{
      [&](std::monostate) {
        if (const auto light = scene.node(node).light) return Summary{"light", " of radius " + in_short(light->radius)};
        return Summary{scene.shapes(node).empty() ? "group" : "shapes"};
      },
      [&](const Sprite& sprite) { return sized("sprite", sprite.image.at(0).size()); },
      [&](const Rectangle& rectangle) { return sized("rectangle", rectangle.size); },
      [](const Text& text) {
        return Summary{"text", " \"" + shortened(text.text, 40) + '"'};
      },
      [&](const TileLayer& tiles) {
        return sized("tiles", Size{tiles.extent().width, tiles.extent().height});
      },
      [](const Ground&) { return Summary{"ground"}; },
      [&](const Grid& grid) { return sized("grid", grid.size()); },
      [](const Wall&) { return Summary{"wall"}; },
      [](const Emitter&) { return Summary{"emitter"}; },
      [](const Decal&) { return Summary{"decal"}; },
      [](const Sectors& sectors) {
        return Summary{"sectors", " of " + counted(sectors.areas().size(), "area") + " and " +
                                      counted(sectors.lines().size(), "line")};
      },
  };
  return visit_drawable(scene, node, summary);
}

}  // namespace

std::string kind_of(const Scene& scene, NodeId node) { return summary_of(scene, node).kind; }

std::string describe(const Scene& scene, NodeId node) {
  const Summary summary = summary_of(scene, node);
  std::string text = summary.kind + summary.detail;
  if (!scene.class_name(node).empty()) text += ", class " + scene.class_name(node);
  if (const Vec2 at = scene.local(node).origin(); at != Vec2{}) text += ", at " + in_short(at);

  // Only what the parent does not already say.
  const Inherited own = scene.inherited(node), parents = scene.inherited(scene.parent(node));
  if (own.depth != parents.depth) text += ", depth " + in_short(own.depth);
  if (own.parallax && own.parallax != parents.parallax) text += ", parallax " + in_short(*own.parallax);
  if (own.base != parents.base) text += ", base " + in_short(own.base);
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
