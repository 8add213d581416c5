#include "scene/drawables/sectors.hpp"

#include <fmt/core.h>

#include "scene/art_facts.hpp"
#include "scene/drawables/polygons.hpp"
#include "scene/map_view.hpp"

namespace diorama {
namespace {

template <class Side>
auto faces_of(Side& side) {
  return std::array{&side.upper, &side.middle, &side.lower};
}

bool is_animated(const Sectors::Plan& plan) {
  const auto side_is_animated = [](const std::optional<Sectors::Side>& side) {
    const auto has_clip = [](const Sectors::Face* face) {
      return is_animated(face->art) || is_animated(face->switched);
    };
    return side && (side->scroll != Vec2{} || std::ranges::any_of(faces_of(*side), has_clip));
  };
  const auto in_line = [&](const Line& line) { return side_is_animated(line.front) || side_is_animated(line.back); };
  const auto in_area = [](const Area& area) { return is_animated(area.floor) || is_animated(area.ceiling); };
  return std::ranges::any_of(plan.lines, in_line) || std::ranges::any_of(plan.areas, in_area);
}

std::vector<Rect> bounds_of_areas(const Sectors::Plan& plan) {
  std::vector<std::optional<Rect>> found(plan.areas.size());
  for (const Line& line : plan.lines) {
    for (const std::optional<int> area : {area_of(line.front), area_of(line.back)}) {
      if (area) include(found[*area], Segment{line.from, line.to}.bounds());
    }
  }
  std::vector<Rect> bounds;
  bounds.reserve(found.size());
  for (const std::optional<Rect>& one : found) bounds.push_back(one.value_or(Rect{}));
  return bounds;
}

}  // namespace

ValidationError validate(const Area& area) {
  if (ValidationError error = validate_ranges(area)) return error;
  if (area.points.size() == 1 || area.points.size() == 2) return "an area's polygon needs at least three points";
  for (const auto& [number, edge] : area.edges) {
    if (number < 0 || number >= std::ssize(area.points)) {
      return fmt::format("there is no edge {}: the area has {} points, counted from 0", number, area.points.size());
    }
    if (ValidationError error = validate(edge)) return error;
  }
  return std::nullopt;
}

ValidationError validate(const Sectors::Plan& plan) {
  if (ValidationError error = validate_ranges(plan)) return error;
  for (const Line& line : plan.lines) {
    const std::optional<int> last = std::max(area_of(line.front), area_of(line.back));
    if (last && *last >= std::ssize(plan.areas)) {
      return fmt::format("a line borders area {}, but there are {}, counted from 0", *last, plan.areas.size());
    }
  }
  return std::nullopt;
}

ValidationError validate(const Sectors& sectors) { return SectorsAccess::layout(sectors).error; }

Sectors::Sectors() : Sectors(Plan{}) {}

Sectors::Sectors(Plan plan) : plan_(std::move(plan)) {
  SectorsAccess::lay_out(*this, [](std::uint64_t /*steps*/, std::uint64_t /*lines*/) {});
}

Sectors SectorsAccess::build(Sectors::Plan plan, const WorkMeter& meter) {
  Sectors sectors;
  sectors.plan_ = std::move(plan);
  lay_out(sectors, meter);
  return sectors;
}

void SectorsAccess::lay_out(Sectors& sectors, const WorkMeter& meter) {
  Sectors::Plan& plan = sectors.plan_;
  const auto layout = std::make_shared<Sectors::Layout>();
  layout->error = validate(plan);
  if (layout->error) plan = {};
  layout->given_lines = plan.lines.size();
  add_lines_of_polygons(plan, meter);

  std::vector<Segment> segments;
  segments.reserve(plan.lines.size());
  for (const Line& line : plan.lines) segments.push_back({line.from, line.to});
  layout->blockmap = Blockmap{std::move(segments)};
  layout->area_bounds = bounds_of_areas(plan);
  layout->animated = is_animated(plan);
  for (int number = 0; number < std::ssize(plan.areas); ++number) {
    Area& area = plan.areas[number];
    if (!area.name.empty()) layout->area_by_name.emplace(area.name, number);
    clamp_to_range(property_of<Area, &Area::light>, area.light);
    sectors.lowest_ = std::min({sectors.lowest_, area.floor_height.value_or(0), area.ceiling_height.value_or(0)});
    sectors.tallest_ = std::max({sectors.tallest_, area.floor_height.value_or(0), area.ceiling_height.value_or(0)});
  }
  sectors.layout_ = layout;
}

const Sectors::Layout& SectorsAccess::layout_of_none() {
  static const Sectors none;
  return *none.layout_;
}

Sectors::Plan Sectors::plan() const {
  const auto given = lines().first(SectorsAccess::layout(*this).given_lines);
  return {plan_.wall, plan_.areas, {given.begin(), given.end()}, plan_.contrast};
}

std::optional<int> Sectors::find(std::string_view name) const {
  const auto& by_name = SectorsAccess::layout(*this).area_by_name;
  const auto found = by_name.find(std::string{name});
  return found != by_name.end() ? std::optional{found->second} : std::nullopt;
}

std::optional<int> Sectors::area_at(Vec2 point) const {
  // A line with one area on both sides does not say which is its inside, so only an odd number of those counts.
  std::optional<int> area, unseen;
  const Blockmap& blockmap = SectorsAccess::blockmap(*this);
  if (!grown(blockmap.bounds(), 1).contains(point)) return area;
  blockmap.for_each_crossing({point, {1, 0}}, [&](const Crossing& crossing) {
    const Line& line = plan_.lines[crossing.segment];
    const std::optional<int> near = area_of(side_of(line, crossing.from_front));
    if (near != area_of(side_of(line, !crossing.from_front))) {
      area = near;
      return false;
    }
    if (!unseen) {
      unseen = near;
    } else if (near == unseen) {
      unseen.reset();
    }
    return true;
  });
  return unseen ? unseen : area;
}

bool SectorsAccess::drive_area(Sectors& sectors, int area, Channel channel, double number) {
  if (area < 0 || area >= std::ssize(sectors.plan_.areas)) return false;
  drive(sectors.plan_.areas[area], channel, number);
  if (channel != Channel::floor_height && channel != Channel::ceiling_height) return true;
  sectors.lowest_ = std::min(sectors.lowest_, level_extent.clamp(number));
  sectors.tallest_ = std::max(sectors.tallest_, level_extent.clamp(number));
  return true;
}

bool Sectors::set_floor_height(int area, double height) {
  return SectorsAccess::drive_area(*this, area, Channel::floor_height, height);
}

bool Sectors::set_ceiling_height(int area, double height) {
  return SectorsAccess::drive_area(*this, area, Channel::ceiling_height, height);
}

bool Sectors::set_light(int area, double light) {
  return SectorsAccess::drive_area(*this, area, Channel::light, light);
}

bool SectorsAccess::flip_switch(Sectors& sectors, int line) {
  std::vector<Sectors::Line>& lines = sectors.plan_.lines;
  if (line < 0 || line >= std::ssize(lines)) return false;
  for (std::optional<Sectors::Side>* side : {&lines[line].front, &lines[line].back}) {
    if (!*side) continue;
    for (Sectors::Face* face : faces_of(**side)) {
      if (face->switched) std::swap(face->art, face->switched);
    }
  }
  return true;
}

DrawableBounds bounds_of(const Sectors& sectors, double unit) {
  if (sectors.lines().empty()) return {};
  return {.local = grown(SectorsAccess::blockmap(sectors).bounds(), unit * panel_thickness / 2),
          .bottom = SectorsAccess::lowest(sectors),
          .top = SectorsAccess::tallest(sectors, unit)};
}

void note_features(const Sectors& sectors, SceneData& scene) {
  scene.has_clips |= SectorsAccess::layout(sectors).animated;
  scene.has_storeys = scene.has_cell_lights = true;
}

LineStrip line_strip(const Sectors& sectors, const Line& line, double unit) {
  if (line.from == line.to || !borders_an_area(line)) return {};
  const auto height_of = [&](bool front, std::optional<double> Area::*height, double otherwise) {
    const std::optional<int> area = area_of(side_of(line, front));
    return area ? (sectors.areas()[*area].*height).value_or(otherwise) : otherwise;
  };
  const auto strip = [&](const Sectors::Face& face, double thickness) {
    return LineStrip{&face.art, strip_along(line.from, line.to, unit * thickness)};
  };
  for (const bool front : {true, false}) {
    const std::optional<Sectors::Side>& side = side_of(line, front);
    if (!side) continue;
    if (side->middle.art) return strip(side->middle, is_wall(line) ? panel_thickness : step_thickness);
    const bool steps_up = height_of(!front, &Area::floor_height, 0) > height_of(front, &Area::floor_height, 0);
    if (steps_up && side->lower.art) return strip(side->lower, step_thickness);
    const bool is_shut =
        height_of(!front, &Area::ceiling_height, infinity) <= height_of(!front, &Area::floor_height, 0);
    if (is_shut && side->upper.art) return strip(side->upper, panel_thickness);
  }
  return {};
}

}  // namespace diorama
