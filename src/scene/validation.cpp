#include "scene/validation.hpp"

#include "core/numbers.hpp"
#include "scene/text_cache.hpp"

namespace diorama {
namespace {

template <class... Numbers>
bool all_finite(Numbers... numbers) {
  return (std::isfinite(numbers) && ...);
}

struct DrawableFault {
  const char* operator()(std::monostate /*nothing*/) const { return nullptr; }
  const char* operator()(const Grid& /*keeps itself in range*/) const { return nullptr; }
  const char* operator()(const Sprite& sprite) const {
    const bool finite = is_finite(sprite.anchor) && all_finite(sprite.radius, sprite.start);
    return finite ? nullptr : "a sprite's anchor, radius and start must be finite";
  }
  const char* operator()(const Rectangle& rectangle) const {
    return is_finite(rectangle.size) && is_finite(rectangle.anchor) ? nullptr
                                                                    : "a rectangle's size and anchor must be finite";
  }
  const char* operator()(const Text& text) const {
    if (!is_finite(text.anchor)) return "a text's anchor must be finite";
    return fits_a_texture(text) ? nullptr : "a text may cover at most 33,554,432 pixels";
  }
  const char* operator()(const TileLayer& layer) const {
    const Vec2 cell = layer.lattice().cell;
    return is_finite(cell) && cell.x > 0 && cell.y > 0 ? nullptr : "a tile layer's cells must have a size above 0";
  }
  const char* operator()(const Ground& ground) const {
    return ground.near > 0 && ground.near < ground.far && ground.far < infinity ? nullptr
                                                                                : "a ground needs 0 < near < far";
  }
  const char* operator()(const Wall& wall) const {
    const bool finite = is_finite(wall.from) && is_finite(wall.to) && std::isfinite(wall.height.value_or(0));
    return finite ? nullptr : "a wall's ends and height must be finite";
  }
};

}  // namespace

const char* fault_in(const Drawable& drawable) { return std::visit(DrawableFault{}, drawable); }

const char* fault_in(const Animation& animation) {
  if (!is_finite(animation.velocity) || !std::isfinite(animation.spin)) return "velocity and spin must be finite";
  for (const Track& track : animation.tracks) {
    double latest = -infinity;
    for (const Keyframe& key : track.keys) {
      if (!all_finite(key.time, key.value)) return "a keyframe's time and value must be finite";
      if (key.time < latest) return "keyframes must be in order of time";
      latest = key.time;
    }
  }
  return nullptr;
}

const char* fault_in(const Node& node) {
  const bool placed = is_finite(node.position) && is_finite(node.scale) && std::isfinite(node.rotation) &&
                      is_finite(node.matrix.value_or(Affine{})) && is_finite(node.flat_matrix.value_or(Affine{}));
  if (!placed) return "position, rotation, scale and matrix must be finite";
  if (node.depth && !(*node.depth > 0 && *node.depth < infinity)) return "depth must be a number above 0";
  if (!is_finite(node.parallax.value_or(Vec2{})) ||
      !all_finite(node.layer.value_or(0), node.order.value_or(0), node.opacity, node.elevation)) {
    return "parallax, layer, order, opacity and elevation must be finite";
  }
  const char* fault = fault_in(node.drawable);
  return fault != nullptr ? fault : fault_in(node.animation);
}

}  // namespace diorama
