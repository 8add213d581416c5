#include "formats/raise/storeys.hpp"

#include <fmt/core.h>

#include <numeric>

#include "formats/common/first_person.hpp"
#include "scene/drawables/polygon_edges.hpp"

namespace diorama::raising {
namespace {

Vec2 middle_of(const Sectors::Area& area) {
  return std::accumulate(area.points.begin(), area.points.end(), Vec2{}) / static_cast<double>(area.points.size());
}

}  // namespace

Storeys::Storeys(const Rect& first_cell, const Rect& area, std::uint64_t tiles, Cell plain, ArtCache& art_cache,
                 const Place& place, LoadContext& context)
    : first_cell_(first_cell),
      area_(area),
      tiles_(tiles),
      plain_(std::move(plain)),
      art_cache_(art_cache),
      place_(place),
      context_(context) {}

GridBuilder& Storeys::grid(double base) {
  std::optional<GridBuilder>& grid = storeys_[base].grid;
  if (!grid) {
    grid.emplace(first_cell_, area_, tiles_, art_cache_, place_, context_);
    grid->fill(base == 0 ? plain_ : Cell{.light = plain_.light});
  }
  return *grid;
}

Sectors::Edge* Storeys::edge_at(double base, Vec2 point, double reach) {
  std::vector<Sectors::Area>& areas = storeys_[base].areas;
  std::optional<EdgeId> nearest;
  double least = reach;
  for (int area = 0; area < std::ssize(areas); ++area) {
    context_.spend_cells(areas[area].points.size(), place_);
    for (int number = 0; number < std::ssize(areas[area].points); ++number) {
      const double distance = edge_of(areas, {area, number}).distance_to(point);
      if (distance > least) continue;
      least = distance;
      nearest = {area, number};
    }
  }
  return nearest ? &areas[nearest->area].edges[nearest->number] : nullptr;
}

/// What neither a polygon nor those beneath it say is as the tiles have it there.
void Storeys::take_from_cells(const Storey& storey, Sectors::Area& area) const {
  const Cell& cell = storey.grid ? storey.grid->grid().at(storey.grid->cell_at(middle_of(area))) : plain_;
  if (!area.floor) area.floor = cell.floor;
  if (!area.floor_height && cell.floor_height != 0) area.floor_height = cell.floor_height;
  double lowest = area.floor_height.value_or(0), highest = area.ceiling_height.value_or(-infinity);
  for (const Mover& mover : area.movers) {
    if (mover.moves == Mover::Moves::floor) lowest = std::min(lowest, mover.to);
    if (mover.moves == Mover::Moves::ceiling) highest = std::max(highest, mover.to);
  }
  const bool digs_into_tiles = cell.floor_height != 0 && lowest < cell.floor_height;
  if (digs_into_tiles || (area.walled == false && highest > cell.ceiling_height.value_or(infinity))) {
    context_.warn(place_, fmt::format("the sector {} cannot lower the floor or raise the ceiling of tiles that have "
                                      "a height; give those tiles its heights instead",
                                      quote(area.name)));
  }
  if (area.walled.value_or(true) && !area.ceiling_height) area.ceiling_height = cell.ceiling_height;
  if ((area.walled.value_or(true) || area.ceiling_height) && !area.ceiling) area.ceiling = cell.ceiling;
  if (!area.light && cell.light != 1) area.light = cell.light;
}

void Storeys::build_areas(const Art& wall, bool walled) {
  for (auto& [base, storey] : storeys_) {
    if (storey.areas.empty()) continue;
    // Only built sectors know what each polygon inherits.
    Sectors::Plan plan = build_sectors({.wall = wall, .areas = std::move(storey.areas)}, place_, context_).plan();
    for (Sectors::Area& area : plan.areas) {
      if (!area.walled && !walled) area.walled = false;
      take_from_cells(storey, area);
      if (!area.floor && base != 0) area.floor = area.wall ? area.wall : wall;
    }
    storey.sectors = build_sectors(std::move(plan), place_, context_);
    warn_of_covered_areas(*storey.sectors, place_, context_);
  }
}

double Storeys::floor_at(double base, Vec2 point) const {
  const auto found = storeys_.find(base);
  if (found == storeys_.end()) return base;
  const Storey& storey = found->second;
  if (storey.sectors) {
    const std::optional<int> area = storey.sectors->area_at(point);
    if (area) return base + storey.sectors->areas()[*area].floor_height.value_or(0);
  }
  return base + (storey.grid ? storey.grid->grid().at(storey.grid->cell_at(point)).floor_height : 0);
}

std::optional<Vec2> Storeys::point_in_a_sector() const {
  for (const auto& [base, storey] : storeys_) {
    if (!storey.sectors) continue;
    for (const Sectors::Area& area : storey.sectors->areas()) {
      if (storey.sectors->area_at(middle_of(area))) return middle_of(area);
    }
  }
  return std::nullopt;
}

void Storeys::add_nodes(Scene& scene) {
  const auto add = [&](double base, Node node) {
    if (base != 0) node.name += fmt::format(" {}", base);
    node.base = base;
    node.layer = base - 0.5;
    context_.add(scene, Scene::root(), std::move(node), place_);
  };
  const Grid& ground = grid(0).grid();  // Cellars come before it is handed over.
  for (auto& [base, storey] : storeys_) {
    if (storey.grid && !(storey.grid->is_bare() && storey.sectors)) {
      if (base < 0) storey.grid->roof_with(ground, -base);
      storey.grid->align_doors();
      add(base, storey.grid->take_node());
    }
    if (storey.sectors) add(base, {.name = "sectors", .drawable = std::move(*storey.sectors)});
  }
}

}  // namespace diorama::raising
