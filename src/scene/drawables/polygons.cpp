#include "scene/drawables/polygons.hpp"

#include <set>

#include "scene/drawables/polygon_edges.hpp"

namespace diorama {
namespace {

/// A vertex this near an edge lies on it, whatever an editor's rounding made of the two.
constexpr double touching_distance = 0x1p-10;
/// How far from a border the polygons on each side of it are looked up.
constexpr double sampling_distance = 4 * touching_distance;

/// A stretch of one or more edges that no other edge meets between its ends.
struct Border {
  Segment segment{};
  std::vector<std::uint32_t> edges{};  // From the lowest polygon up.
  std::optional<int> right{}, left{};  // The topmost polygon on each side.
};

std::optional<Vec2> crossing_of(const Segment& a, const Segment& b) {
  const auto hit = hit_segment(b.from, b.to, {a.from, a.run()});
  if (!hit || hit->distance > 1) return {};
  // Rounded, so that three edges through one point agree on where it is.
  const Vec2 point = (a.from + a.run() * hit->distance) * 0x1p24;
  return Vec2{std::round(point.x), std::round(point.y)} / 0x1p24;
}

bool lies_within(Vec2 point, const Segment& edge) {
  return edge.distance_to(point) <= touching_distance && length(point - edge.from) > touching_distance &&
         length(point - edge.to) > touching_distance;
}

void inherit(Area& area, const Area& beneath) {
  // A rug on a lift rides it.
  const std::vector<Mover> own = area.movers;
  for (const Mover& mover : beneath.movers) {
    const bool has_height = (mover.moves == Mover::Moves::floor ? area.floor_height : area.ceiling_height).has_value();
    if (!has_height && std::ranges::find(own, mover.moves, &Mover::moves) == own.end()) area.movers.push_back(mover);
  }
  const auto take = [&](auto... member) { ((area.*member = area.*member ? area.*member : beneath.*member), ...); };
  take(&Area::floor_height, &Area::ceiling_height, &Area::floor, &Area::ceiling, &Area::wall, &Area::upper,
       &Area::lower, &Area::light, &Area::sky_floor, &Area::sky_ceiling, &Area::walled);
}

/// Cuts the edges of all the polygons where they meet, and keeps the pieces that part two different areas.
class PolygonCompiler {
 public:
  PolygonCompiler(Sectors::Plan& plan, const WorkMeter& meter)
      : plan_(plan), meter_(meter), edges_(welded_edges(plan.areas, meter)), length_over_(plan.areas.size()) {}

  void run() {
    for (std::uint32_t edge = 0; edge < edges_.ids.size(); ++edge) cut(edge);
    for (Border& border : borders_) find_sides(border);
    for (std::size_t number = 0; number < plan_.areas.size(); ++number) {
      Area& area = plan_.areas[number];
      const std::map<int, double>& lengths = length_over_[number];
      const auto most = std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; });
      if (most == lengths.end() || !area.inherits) continue;
      inherit(area, plan_.areas[most->first]);
      area.inherits = false;  // Or a saved copy would take what is set beneath it later.
    }
    for (const Border& border : borders_) {
      if (border.right != border.left) {
        plan_.lines.push_back(line_of(border));
      } else if (const std::optional<Line> tripwire = tripwire_of(border)) {
        plan_.lines.push_back(*tripwire);
      }
    }
  }

 private:
  void cut(std::uint32_t number) {
    const Segment& edge = edges_.pieces.segments()[number];
    const std::vector<std::uint32_t> others = edges_.pieces.touching(grown(edge.bounds(), touching_distance));
    std::vector<Vec2> cuts{edge.from, edge.to};
    for (const std::uint32_t other_number : others) {
      const Segment& other = edges_.pieces.segments()[other_number];
      for (const Vec2 end : {other.from, other.to}) {
        if (lies_within(end, edge)) cuts.push_back(end);
      }
      const double gap = std::min({edge.distance_to(other.from), edge.distance_to(other.to),
                                   other.distance_to(edge.from), other.distance_to(edge.to)});
      if (gap <= touching_distance) continue;
      const auto crossing = number < other_number ? crossing_of(edge, other) : crossing_of(other, edge);
      if (crossing) cuts.push_back(*crossing);
    }
    sort_along(edge, cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    meter_(others.size(), cuts.size() - 1);

    for (std::size_t i = 1; i < cuts.size(); ++i) {
      const std::array<double, 2> from{cuts[i - 1].x, cuts[i - 1].y}, to{cuts[i].x, cuts[i].y};
      const auto [known, is_new] = border_between_.try_emplace(std::minmax(from, to), borders_.size());
      if (is_new) borders_.push_back({{cuts[i - 1], cuts[i]}});
      borders_[known->second].edges.push_back(number);
    }
  }

  /// The polygons whose outlines a ray from `point` crosses an odd number of times.
  [[nodiscard]] std::set<int> polygons_at(Vec2 point) const {
    std::set<int> holding;
    std::uint64_t steps = 0;
    edges_.pieces.for_each_crossing({point, {1, 0}}, [&](const Crossing& crossing) {
      const auto [entry, is_new] = holding.insert(edges_.ids[crossing.segment].area);
      if (!is_new) holding.erase(entry);
      ++steps;
      return true;
    });
    meter_(steps, 0);
    return holding;
  }

  void find_sides(Border& border) {
    const Vec2 run = border.segment.run(), middle = border.segment.from + run / 2;
    for (const bool right : {true, false}) {
      const double aside = (right ? sampling_distance : -sampling_distance) / length(run);
      const std::set<int> holding = polygons_at(middle + Vec2{-run.y, run.x} * aside);
      if (!holding.empty()) (right ? border.right : border.left) = *holding.rbegin();
      for (const std::uint32_t edge : border.edges) {
        const auto own = holding.find(edges_.ids[edge].area);
        if (own != holding.end() && own != holding.begin()) length_over_[*own][*std::prev(own)] += length(run);
      }
    }
  }

  /// The topmost of a border's edges for which its polygon's word passes `test`, and that word.
  template <class Test>
  [[nodiscard]] std::pair<std::uint32_t, const Sectors::Edge&> edge_that(const Border& border, const Test& test) const {
    for (auto edge = border.edges.rbegin(); edge != border.edges.rend(); ++edge) {
      const std::map<int, Sectors::Edge>& said = plan_.areas[edges_.ids[*edge].area].edges;
      const auto found = said.find(edges_.ids[*edge].number);
      if (found != said.end() && test(found->second)) return {*edge, found->second};
    }
    return {border.edges.front(), plain_edge_};
  }

  /// What the topmost edge that sets `member` says.
  template <class T>
  [[nodiscard]] const T& said_of(const Border& border, T Sectors::Edge::*member) const {
    return edge_that(border, [&](const Sectors::Edge& edge) { return edge.*member != T{}; }).second.*member;
  }

  /// The first that there is: of the two areas' `member`, of their walls from the top down, and of the plan's wall.
  [[nodiscard]] const Art& usual_art(Art Area::*member, std::optional<int> first, std::optional<int> second) const {
    const std::array choices{std::pair{first, member}, std::pair{second, member},
                             std::pair{std::max(first, second), &Area::wall},
                             std::pair{std::min(first, second), &Area::wall}};
    for (const auto& [area, art] : choices) {
      if (area && plan_.areas[*area].*art) return plan_.areas[*area].*art;
    }
    return plan_.wall;
  }

  [[nodiscard]] Sectors::Face face_of(const Border& border, bool front, Sectors::Face Sectors::Edge::*which,
                                      const Art& usual) const {
    const auto [number, said] = edge_that(border, [&](const auto& edge) { return edge.*which != Sectors::Face{}; });
    Sectors::Face face = said.*which;
    if (!face.art) face.art = usual;
    // The image starts at the left end of the whole edge, and so runs on from border to border.
    const Segment edge = edge_of(plan_.areas, edges_.ids[number]);
    const bool edge_starts_left = (dot(edge.run(), border.segment.run()) > 0) == front;
    face.offset.x +=
        length((front ? border.segment.from : border.segment.to) - (edge_starts_left ? edge.from : edge.to));
    return face;
  }

  [[nodiscard]] Line line_of(const Border& border) const {
    using Edge = Sectors::Edge;
    const bool is_outer = !border.right || !border.left;
    const Area& topmost = plan_.areas[std::max(border.right, border.left).value_or(0)];
    Line line{.from = border.segment.from,
              .to = border.segment.to,
              .walled = said_of(border, &Edge::walled).value_or(is_outer && topmost.walled.value_or(true)),
              .blocks = said_of(border, &Edge::blocks).value_or(static_cast<bool>(said_of(border, &Edge::middle).art)),
              .trigger = said_of(border, &Edge::trigger),
              .class_name = said_of(border, &Edge::class_name),
              .properties = said_of(border, &Edge::properties)};
    for (const bool front : {true, false}) {
      const std::optional<int> near = front ? border.right : border.left, far = front ? border.left : border.right;
      (front ? line.front : line.back) = Sectors::Side{
          .area = near,
          .upper = face_of(border, front, &Edge::upper, usual_art(&Area::upper, far, near)),
          .middle = face_of(border, front, &Edge::middle, line.walled ? usual_art(&Area::wall, near, far) : Art{}),
          .lower = face_of(border, front, &Edge::lower, usual_art(&Area::lower, far, near)),
          .scroll = said_of(border, &Edge::scroll)};
    }
    return line;
  }

  /// What is left of an edge that a later polygon covers.
  [[nodiscard]] std::optional<Line> tripwire_of(const Border& border) const {
    const std::optional<Trigger>& trigger = said_of(border, &Sectors::Edge::trigger);
    if (!trigger || trigger->when != Trigger::When::crossed) return {};
    const Sectors::Side side{.area = border.right};
    return Line{.from = border.segment.from, .to = border.segment.to, .front = side, .back = side, .trigger = trigger};
  }

  Sectors::Plan& plan_;
  const WorkMeter& meter_;
  const Sectors::Edge plain_edge_{};
  PolygonEdges edges_;
  std::vector<Border> borders_;
  std::map<std::pair<std::array<double, 2>, std::array<double, 2>>, std::size_t> border_between_;
  std::vector<std::map<int, double>> length_over_;  // How much of each polygon's outline lies right over each other.
};

}  // namespace

void add_lines_of_polygons(Sectors::Plan& plan, const WorkMeter& meter) { PolygonCompiler{plan, meter}.run(); }

}  // namespace diorama
