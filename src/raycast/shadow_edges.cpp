#include "raycast/shadow_edges.hpp"

namespace diorama {
namespace {

Box box_around(const StripPlace& strip) {
  Vec3Of<float> least{strip.xs[0], strip.ys[0], strip.height_at(0, strip.last_rows[0])}, most = least;
  for (int i = 0; i < WallStrip::width; ++i) {
    least = {std::min(least.x, strip.xs[i]), std::min(least.y, strip.ys[i]),
             std::min(least.z, strip.height_at(i, strip.last_rows[i]))};
    most = {std::max(most.x, strip.xs[i]), std::max(most.y, strip.ys[i]),
            std::max(most.z, strip.height_at(i, strip.first_rows[i]))};
  }
  return {{(least.x + most.x) / 2, (least.y + most.y) / 2, (least.z + most.z) / 2},
          {(most.x - least.x) / 2, (most.y - least.y) / 2, (most.z - least.z) / 2}};
}

/// Adds the edges of one lamp's shadows. It measures from their origin.
class EdgeFinder {
 public:
  EdgeFinder(const StripPlace& strip, const Box& box, Vec3Of<float> origin, ShadowEdges& found)
      : strip_(strip),
        origin_(origin),
        middle_{box.middle.x - origin.x, box.middle.y - origin.y, box.middle.z - origin.z},
        reach_(box.reach),
        found_(found) {}

  [[nodiscard]] bool lies_within(Headroom room) const {
    return middle_.z - reach_.z >= room.bottom && middle_.z + reach_.z <= room.top;
  }

  void add(const Shadows& shadows) {
    const auto& all = shadows.wedge;
    for (int i = 0; i < most_lanes; ++i) {
      const auto lane_of = [i](const auto& normals) { return Normal<float>{normals.x[i], normals.y[i]}; };
      const Wedge<float> wedge{lane_of(all.away), all.distance[i], lane_of(all.left), lane_of(all.right)};
      if (!may_touch(wedge)) continue;
      add_edge(wedge, shadows.bottom[i], -level_penumbra);
      add_edge(wedge, shadows.top[i], level_penumbra);
    }
  }

  void add(const Slab& slab, const SlabEdge* edges) {
    if (lies_within(Headroom{}.short_of(slab.height))) return;
    for (const SlabEdge& edge : std::span{edges + slab.first_edge, edges + slab.end_edge}) {
      if (may_touch(edge.wedge)) add_edge(edge.wedge, slab.height / edge.wedge.distance, 0);
    }
  }

 private:
  [[nodiscard]] float middle_along(Normal<float> way) const { return way.x * middle_.x + way.y * middle_.y; }
  [[nodiscard]] float reach_along(Normal<float> way) const {
    return std::abs(way.x) * reach_.x + std::abs(way.y) * reach_.y;
  }

  [[nodiscard]] bool may_touch(const Wedge<float>& wedge) const {
    const float behind = middle_along(wedge.away) + reach_along(wedge.away) - wedge.distance;
    return behind > 0 && middle_along(wedge.left) - reach_along(wedge.left) < behind * penumbra &&
           middle_along(wedge.right) - reach_along(wedge.right) < behind * penumbra;
  }

  /// The edge rises by `slope` along the wedge, and ends higher by `fade` of the distance behind it.
  void add_edge(const Wedge<float>& wedge, float slope, float fade) {
    const float furthest = middle_along(wedge.away) + reach_along(wedge.away);
    const float spread = reach_.z + std::abs(slope) * reach_along(wedge.away);
    if (std::abs(slope * middle_along(wedge.away) - middle_.z) > spread + std::abs(fade) * (furthest - wedge.distance))
      return;

    for (int i = 0; i < WallStrip::width; ++i) {
      const float x = strip_.xs[i] - origin_.x, y = strip_.ys[i] - origin_.y;
      const auto along = [&](Normal<float> way) { return way.x * x + way.y * y; };
      const float behind = along(wedge.away) - wedge.distance;
      if (!(behind > 0 && std::max(along(wedge.left), along(wedge.right)) < behind * penumbra)) continue;
      const float dark = strip_.horizon - (origin_.z + slope * along(wedge.away)) / strip_.heights_a_row[i];
      const float lit = dark - fade * behind / strip_.heights_a_row[i];
      const float first = std::max(std::min(dark, lit), strip_.first_rows[i]);
      const float last = std::min(std::max(dark, lit), strip_.last_rows[i]);
      if (!(first <= last)) continue;
      const Rows rows{static_cast<int>(first), static_cast<int>(last) + 1};
      const Rows before = found_.rows.empty() ? rows : found_.rows;
      found_.rows = {std::min(before.first, rows.first), std::max(before.end, rows.end)};
      found_.narrowest = std::min<double>(found_.narrowest, std::abs(dark - lit));
    }
  }

  const StripPlace& strip_;
  const Vec3Of<float> origin_, middle_, reach_;
  ShadowEdges& found_;
};

}  // namespace

ShadowEdges shadow_edges_on(const StripPlace& strip, const Lamps& lamps, std::span<const Lamp* const> near) {
  const Box box = box_around(strip);
  ShadowEdges found;
  for (const Lamp* lamp : near) {
    EdgeFinder finder{strip, box, lamp->origin, found};
    if (finder.lies_within(lamps.headroom_of(*lamp)) || !lamp->reaches(box)) continue;
    for (const Shadows& shadows : lamp->shadows) finder.add(shadows);
    for (const Slab& slab : lamp->slabs) finder.add(slab, lamp->edges);
  }
  return found;
}

}  // namespace diorama
