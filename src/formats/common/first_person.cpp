#include "formats/common/first_person.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "scene/drawables/sectors.hpp"

namespace diorama {

Point choose_start(const Grid& grid, const std::function<bool(Point)>& inside, const Place& place,
                   LoadContext& context) {
  const Point middle{grid.size().width / 2, grid.size().height / 2};
  Point best = middle;
  double nearest = infinity;
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      const Cell& cell = grid.at({x, y});
      const double distance = length(cell_center({x, y}, 1) - cell_center(middle, 1));
      if (distance >= nearest || cell.is_wall() || cell.is_door() || !inside({x, y})) continue;
      nearest = distance;
      best = {x, y};
    }
  }
  context.warn(place, fmt::format("the level marks no start, so the camera stands in cell {},{}", best.x, best.y));
  return best;
}

Sectors build_sectors(Sectors::Plan plan, const Place& place, LoadContext& context) {
  constexpr std::uint64_t cells_a_step = 8;  // About as long in the making.
  Sectors sectors = SectorsAccess::build(std::move(plan), [&](std::uint64_t steps, std::uint64_t lines) {
    context.spend_cells(steps * cells_a_step, place);
    context.spend_nodes(lines, place);
  });
  if (const ValidationError error = validate(sectors)) fail(place, *error);
  return sectors;
}

void warn_of_covered_areas(const Sectors& sectors, const Place& place, LoadContext& context) {
  for (std::size_t number = 0; number < sectors.areas().size(); ++number) {
    const Area& area = sectors.areas()[number];
    if (area.points.empty() || SectorsAccess::layout(sectors).area_bounds[number] != Rect{}) continue;
    context.warn(place, fmt::format("nothing shows of the polygon {}: it is empty, or later ones cover it",
                                    area.name.empty() ? fmt::format("at {}, {}", area.points[0].x, area.points[0].y)
                                                      : quote(area.name)));
  }
}

void note_idle_elevation(const Place& place, LoadContext& context, std::string_view owner) {
  context.note(to_string({place, fmt::format(R"("elevation" lifts only a sprite; to raise {}, use "base")", owner)}));
}

void set_up_views(Settings& settings, const Start& start, const Rect& area) {
  settings.view = View::first_person;
  settings.first_person_camera.position = start.position;
  settings.first_person_camera.angle = start.angle;

  constexpr Vec2 usual_frame{1280, 720};
  const double zoom = std::min(usual_frame.x / area.width, usual_frame.y / area.height);
  settings.side_camera = {.position = area.center(), .zoom = zoom};
  settings.canvas = Canvas{.area = area, .background = settings.background};
}

}  // namespace diorama
