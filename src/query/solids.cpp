#include "query/solids.hpp"

#include <algorithm>

#include "query/box_sweep.hpp"

namespace diorama {

void Solids::gather(const Rect& area) {
  edges_.clear();
  for_each_solid(scene_, area, filter_, [this](const Outline& outline) { add(outline); });
}

void Solids::add(const Outline& outline) {
  if (outline.corners.size() < 2) return;
  if (outline.one_way()) {
    if (platforms_) add_platform(outline);
    return;
  }
  for (std::size_t i = 0; i < outline.sides(); ++i) {
    edges_.push_back({outline.side(i), outline.source.node, outline.closed ? Role::side : Role::line});
  }
  if (outline.closed) edges_.back().role = Role::last_side;
}

// Keeps only the sides that face up, whichever way round the corners go.
void Solids::add_platform(const Outline& outline) {
  const double winding = outline.winding();
  for (std::size_t i = 0; i < outline.sides(); ++i) {
    const Segment side = outline.side(i);
    const double run = side.run().x;
    if (std::abs(run) > contact_slop && run * winding >= 0)
      edges_.push_back({side, outline.source.node, Role::platform});
  }
}

std::optional<Impact> Solids::sweep(const Rect& box, Vec2 motion, NodeId except) const {
  if (motion == Vec2{}) return {};
  const double moment = contact_slop / length(motion);
  std::optional<Impact> first;
  for (const Edge& edge : edges_) {
    if (edge.node == except) continue;
    const auto crossing = sweep_interval(box, motion, edge.segment);
    if (!crossing || crossing->enter > 1 || crossing->gap < -4 * contact_slop) continue;
    if (edge.role == Role::platform && crossing->normal.y >= 0) continue;

    const Impact impact{std::max(crossing->enter, 0.0), crossing->normal, edge.node};
    if (!first || impact.time < first->time - moment) {
      first = impact;
    } else if (impact.time < first->time + moment) {
      const double time = std::min(impact.time, first->time);
      if (impact.normal.y < first->normal.y) first = impact;
      first->time = time;
    }
  }
  return first;
}

bool Solids::overlap(const Rect& box) const {
  bool inside = false;
  for (const Edge& edge : edges_) {
    if (edge.role == Role::platform) continue;
    if (cuts(edge.segment, box)) return true;
    if (edge.role == Role::line) continue;
    if (edge.segment.passes_right_of(box.center())) inside = !inside;
    if (edge.role == Role::last_side && inside) return true;
  }
  return false;
}

bool Solids::touch(const Rect& box, NodeId node) const {
  return std::ranges::any_of(edges_, [&](const Edge& edge) { return edge.node == node && cuts(edge.segment, box); });
}

// A box comes free just as it leaves some edge, so those moments are the only ones to try.
std::optional<double> Solids::escape_time(const Rect& box, Vec2 way) const {
  std::vector<double> moments;
  for (const Edge& edge : edges_) {
    const auto crossing = sweep_interval(box, way, edge.segment);
    if (crossing && crossing->leave <= 1) moments.push_back(crossing->leave);
  }
  std::ranges::sort(moments);
  moments.erase(std::unique(moments.begin(), moments.end()), moments.end());
  constexpr std::size_t most_tries = 256;  // Each looks at every edge, and tiles can be very small.
  moments.resize(std::min(moments.size(), most_tries));
  for (const double moment : moments) {
    if (!overlap(shifted(box, way * moment))) return moment;
  }
  return {};
}

}  // namespace diorama
