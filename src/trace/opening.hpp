#pragma once

#include "core/ray.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// The slopes, seen from the eye, that one node's opaque spans have left open along a ray so far: DOOM's two clips, for
/// a sink that need not have rows. It hands on only the parts of spans that lie within them.
template <class Sink>
class Opening {
 public:
  Opening(Sink& sink, double eye) : sink_(sink), eye_(eye), open_(sink.slopes()) {}

  [[nodiscard]] Slopes slopes() const { return open_; }
  [[nodiscard]] bool is_shut() const { return !(open_.low < open_.high); }
  [[nodiscard]] double slope_to(double height, double distance) const {
    return (height - eye_) / std::max(distance, std::numeric_limits<double>::min());
  }
  [[nodiscard]] bool shows(Slopes covered) const { return covered.low < open_.high && covered.high > open_.low; }

  /// `covered` are the slopes to its bottom and its top.
  void add(WallSpan& span, Slopes covered, bool opaque) {
    if (span.distance > 0) {
      if (covered.low < open_.low) span.bottom = eye_ + open_.low * span.distance;
      if (covered.high > open_.high) span.top = eye_ + open_.high * span.distance;
    }
    sink_.add(span);
    if (opaque) narrow(covered);
  }

  /// Lays a floor or a ceiling along `stretch`. Its near end spreads over a gap, if that starts at the slope `gap`.
  void add(FlatSpan& span, Stretch stretch, bool is_floor, double gap, bool opaque) {
    const double rise = span.height - eye_;
    const double near_slope = slope_to(span.height, stretch.enter), far_slope = slope_to(span.height, stretch.leave);
    const double spread = is_floor ? std::min(near_slope, gap) : std::max(near_slope, gap);
    const Slopes covered = rise < 0 ? Slopes{spread, far_slope} : Slopes{far_slope, spread};
    const Slopes shown{std::max(covered.low, open_.low), std::min(covered.high, open_.high)};
    if (!(shown.low < shown.high)) return;
    const double shown_near = rise < 0 ? shown.low : shown.high, shown_far = rise < 0 ? shown.high : shown.low;
    span.near = shown_near == near_slope ? stretch.enter : rise / shown_near;
    span.far = shown_far == far_slope ? stretch.leave : rise / shown_far;
    sink_.add(span);
    if (opaque) narrow(covered);
  }

  /// Fills all that is open above a height at `distance`, or below it, with the sky.
  void add_sky(double height, double distance, bool above) {
    const double edge = slope_to(height, distance);
    const Slopes shown = above ? Slopes{std::max(edge, open_.low), open_.high}  //
                               : Slopes{open_.low, std::min(edge, open_.high)};
    if (!(shown.low < shown.high)) return;
    sink_.add(SkySpan{distance, shown});
    narrow(shown);
  }

 private:
  /// What lies in the middle, as a bridge does, leaves both clips as they are.
  void narrow(Slopes covered) {
    if (covered.low <= open_.low) open_.low = std::max(open_.low, covered.high);
    if (covered.high >= open_.high) open_.high = std::min(open_.high, covered.low);
  }

  Sink& sink_;
  double eye_;
  Slopes open_;
};

}  // namespace diorama
