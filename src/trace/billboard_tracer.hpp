#pragma once

#include "scene/picture.hpp"
#include "trace/locator.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// Traces a sprite, a rectangle or a text, which stands on its node and faces the screen.
class BillboardTracer {
 public:
  BillboardTracer(const Viewpoint& from, Slot slot) : from_(from) {
    const Affine& world = from.scene.worlds[slot];
    const Vec2 place = seen_from(from, world.origin());
    if (!(place.y > 0)) return;
    const Picture picture = picture_seen_from(from.scene, slot, from.position);
    if (picture.texture == nullptr) return;

    const double base = from.scene.style(slot).base;
    const Billboard board = billboard_of(picture, world, base + from.scene.elevation(slot));
    const bool is_lit = from.lights != nullptr && !picture.full_bright;
    left_ = place.x + board.left;
    width_ = board.right - board.left;
    span_ = {.slot = slot,
             .surface = Surface::sprite,
             .distance = place.y,
             .bottom = board.bottom,
             .top = board.top,
             .texture = picture.texture,
             .u_rate = place.y / width_,
             .image_top = board.top,
             .image_height = board.top - board.bottom,
             .tint = picture.factors,
             .light = is_lit ? from.brightness(from.lights->at(world.origin(), base), place.y) : 1,
             .run = from.right()};
  }

  [[nodiscard]] bool shows() const { return span_.texture != nullptr && from_.scene.worlds[span_.slot].inverse(); }

  [[nodiscard]] Footprint footprint() const {
    const Vec2 left{left_, span_.distance}, right{left_ + width_, span_.distance};
    return {.corners = {left, left, right, right}, .bottom = span_.bottom, .top = span_.top};
  }

  template <class Sink>
  void trace(Vec2 step, Sink& sink) const {
    WallSpan span = span_;
    span.u = (cross(from_.forward, step) * span.distance - left_) / width_;
    sink.add(span);
  }

 private:
  const Viewpoint& from_;
  double left_ = 0, width_ = 0;
  WallSpan span_;
};

}  // namespace diorama
