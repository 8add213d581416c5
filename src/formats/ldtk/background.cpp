#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "formats/ldtk/level.hpp"
#include "formats/ldtk/pictures.hpp"

namespace diorama::ldtk {
namespace {

/// The part of the image that shows, and where and how large.
struct BackgroundPlacing {
  Rect crop{};
  Vec2 corner{}, scale{1, 1};
};

BackgroundPlacing saved_placing(const Json& json) {
  return {json["cropRect"].rect(), json["topLeftPx"].vec2(coordinate), json["scale"].vec2(positive)};
}

/// What the editor would save, had it found the image.
BackgroundPlacing placing_for(std::string_view mode, Vec2 pivot, Vec2 image, Vec2 level) {
  const Vec2 stretch{level.x / image.x, level.y / image.y};
  Vec2 scale{1, 1};
  if (mode == "Contain") scale = scale * std::min(stretch.x, stretch.y);
  if (mode == "Cover") scale = scale * std::max(stretch.x, stretch.y);
  if (mode == "CoverDirty") scale = stretch;
  const Vec2 shown{std::min(image.x, level.x / scale.x), std::min(image.y, level.y / scale.y)};
  const Vec2 corner = (level - shown * scale) * pivot;
  return {rect_at((image - shown) * pivot, shown), {std::trunc(corner.x), std::trunc(corner.y)}, scale};
}

}  // namespace

void add_background(const Json& json, const Place& in_project, const LevelContext& level) {
  const Json path = json["bgRelPath"], saved = json["__bgPos"];
  if (path.string_or().empty()) return;
  const Texture image = level.context.texture(path.text(), in_project);
  const std::string_view mode = json["bgPos"].text();
  const Vec2 pivot{level.lenient().number_or(json["bgPivotX"], 0.5, fraction),
                   level.lenient().number_or(json["bgPivotY"], 0.5, fraction)};

  Node node{.name = "background-image"};
  Sprite sprite{.anchor = {}};
  if (mode == "Repeat") {
    sprite.image = repeated(image, level.size, pivot, path.place(), level.context);
  } else {
    BackgroundPlacing placing = placing_for(mode, pivot, to_vec(image.size()), to_vec(level.size));
    if (saved) tolerate(level.context, R"(going by "bgPos")", [&] { placing = saved_placing(saved); });
    sprite = cut_out(image, placing.crop, {}, level.context);
    node.position = placing.corner;
    node.scale = placing.scale;
  }
  if (!sprite.image) return level.context.warn(saved.place(), "the background is cropped to nothing");
  node.drawable = std::move(sprite);
  level.add(Scene::root(), std::move(node), MapNodeKind::image_layer, path.place());
}

}  // namespace diorama::ldtk
