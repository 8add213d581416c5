#include "query/route/search.hpp"

#include <queue>
#include <unordered_map>
#include <utility>

namespace diorama::routing {
namespace {

/// The distance that is left counts for a little more than it is, which spares most of the search on open ground.
constexpr double greed = 1.1;
/// A way that is this much too long may yet be within range once it is straightened.
constexpr double slack = 1.125;

/// A* over the spots, each of which is tried against those of the nine blocks around it.
class Search {
 public:
  Search(Terrain& terrain, const Spot& start, const Spot& goal, double range)
      : terrain_(terrain), blocks_(terrain.blocks()), range_(range * slack) {
    for (const Spot& end : {start, goal}) {
      const Point block = blocks_.at(end.position);
      vertices_.push_back({end, block});
    }
    vertices_[first].cost = 0;
    open_.emplace(0, first);
    vertices_[last].leads_to_goal = true;
    flood_.push(last);
  }

  std::vector<Spot> run(int effort) {
    constexpr int head_start = 64, steps_to_a_flood = 4;
    for (int step = 0; step < effort && !open_.empty();) {
      const Index next = open_.top().second;
      open_.pop();
      if (next == last) return way_to(last);
      if (std::exchange(vertices_[next].closed, true)) continue;
      expand(next);
      if (++step > head_start && step % steps_to_a_flood == 0 && !flood_back()) break;
    }
    return {};
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index first = 0, last = 1;

  struct Vertex {
    Spot spot{};
    Point block{};
    double cost = infinity;
    Index before = first;
    bool closed = false, leads_to_goal = false;
  };

  /// The first of a block's vertices, and the one after its last.
  std::pair<Index, Index> vertices_in(Point block) {
    const auto [entry, is_new] = ranges_.try_emplace(Blocks::key(block));
    if (!is_new) return entry->second;
    found_.clear();
    terrain_.add_spots(block, found_);
    entry->second = {static_cast<Index>(vertices_.size()), static_cast<Index>(vertices_.size() + found_.size())};
    for (const Spot& spot : found_) vertices_.push_back({spot, block});
    return entry->second;
  }

  template <class Visit>
  void for_each_neighbour(Index index, const Visit& visit) {
    const Point middle = vertices_[index].block;
    for (int y = middle.y - 1; y <= middle.y + 1; ++y) {
      for (int x = middle.x - 1; x <= middle.x + 1; ++x) {
        for (auto [other, end] = vertices_in({x, y}); other < end; ++other) visit(other);
        for (const Index other : {first, last}) {
          if (vertices_[other].block == Point{x, y}) visit(other);
        }
      }
    }
  }

  void expand(Index index) {
    const Vertex from = vertices_[index];
    for_each_neighbour(index, [&](Index other) {
      Vertex& to = vertices_[other];
      if (to.closed) return;
      const double cost = from.cost + length(to.spot.position - from.spot.position);
      if (cost >= to.cost - contact_slop) return;
      const double left = length(vertices_[last].spot.position - to.spot.position);
      if (cost + left > range_ || !terrain_.leads(from.spot, to.spot)) return;
      to.cost = cost;
      to.before = index;
      open_.emplace(cost + left * greed, other);
    });
  }

  /// Takes one step outward from the goal, until that meets the search. False if the goal proves to be shut in, which
  /// the search would learn only by going through all the rest of the level.
  bool flood_back() {
    if (met_) return true;
    const Index index = flood_.front();
    flood_.pop();
    for_each_neighbour(index, [&](Index other) {
      Vertex& from = vertices_[other];
      if (from.leads_to_goal || !terrain_.leads(from.spot, vertices_[index].spot)) return;
      from.leads_to_goal = true;
      met_ |= from.cost < infinity;
      flood_.push(other);
    });
    return !flood_.empty();
  }

  [[nodiscard]] std::vector<Spot> way_to(Index index) const {
    std::vector<Spot> way{vertices_[index].spot};
    while (index != first) {
      index = vertices_[index].before;
      way.push_back(vertices_[index].spot);
    }
    return {way.rbegin(), way.rend()};
  }

  using Entry = std::pair<double, Index>;

  Terrain& terrain_;
  Blocks blocks_;
  double range_;
  std::vector<Vertex> vertices_;
  std::unordered_map<std::uint64_t, std::pair<Index, Index>> ranges_;
  std::vector<Spot> found_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::queue<Index> flood_;
  bool met_ = false;
};

/// Drops the bends that are not needed. A pass drops every other one at most, so no long line is walked many times.
void straighten(Terrain& terrain, std::vector<Spot>& way, bool corners_too) {
  for (std::size_t before = 0; before != way.size();) {
    before = way.size();
    std::vector<Spot> kept{way.front()};
    for (std::size_t i = 1; i < way.size(); ++i) {
      const bool may_go = i + 1 < way.size() && (corners_too || !way[i].is_corner);
      if (may_go && terrain.leads(kept.back(), way[i + 1])) ++i;
      kept.push_back(way[i]);
    }
    way = std::move(kept);
  }
}

}  // namespace

std::vector<Spot> search(Terrain& terrain, const Spot& start, const Spot& goal, const RouteOptions& options) {
  const double side = terrain.blocks().side, distance = length(goal.position - start.position);
  const bool is_on_the_map = length(start.position) + distance < side * Blocks::farthest / 2;
  // Each step of a search gets two blocks farther at most.
  if (!is_on_the_map || !(distance <= std::min(options.range, 3 * side * options.effort))) return {};
  if (terrain.leads(start, goal)) return {start, goal};

  std::vector<Spot> way = Search{terrain, start, goal, options.range}.run(options.effort);
  straighten(terrain, way, false);
  straighten(terrain, way, true);
  return way;
}

}  // namespace diorama::routing
