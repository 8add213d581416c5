#pragma once

#include "scene/drawables/emitter.hpp"
#include "trace/locator.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// Traces a sprite, a rectangle, a text or a particle, which stands upright and faces the screen.
class BillboardTracer {
 public:
  BillboardTracer(const Viewpoint& from, Slot slot) : from_(from) {
    const Affine& world = from.scene.worlds[slot];
    if (!(seen_from(from, world.origin()).y > 0)) return;
    const Picture picture = picture_seen_from(from.scene, slot, from.position);
    if (picture.texture != nullptr) stand(slot, picture, billboard_of(picture, world, height_of(slot)), world.origin());
  }

  /// One particle of the emitter in `slot`.
  BillboardTracer(const Viewpoint& from, Slot slot, const Particle& particle) : from_(from) {
    const Affine& world = from.scene.worlds[slot];
    const Billboard board = centered_billboard_of(particle.picture, world, height_of(slot) + particle.height);
    const Vec2 foot = world * particle.position;
    if (seen_from(from, foot).y > 0) stand(slot, particle.picture, board, foot);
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
  [[nodiscard]] double height_of(Slot slot) const { return from_.scene.style(slot).base + from_.scene.elevation(slot); }

  void stand(Slot slot, const Picture& picture, const Billboard& board, Vec2 foot) {
    const Vec2 place = seen_from(from_, foot);
    const double base = from_.scene.style(slot).base;
    const bool is_lit = from_.lights != nullptr && !picture.full_bright;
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
             .light = is_lit ? from_.brightness(from_.lights->at(foot, base), place.y) : 1,
             .run = from_.right(),
             .full_bright = picture.full_bright};
  }

  const Viewpoint& from_;
  double left_ = 0, width_ = 0;
  WallSpan span_;
};

}  // namespace diorama
