#include "plan.hpp"

#include <algorithm>
#include <cmath>

#include "visit_drawable.hpp"

namespace diorama::app {
namespace {

namespace ink {
constexpr Color rock = rgb(0x8b909b), wall = rgb(0x20242e), step = rgb(0x9a9484);
constexpr Color lowest_floor = rgb(0xd3ccb6), highest_floor = rgb(0xfffdf4);
constexpr Color door = rgb(0xe8871e), lift = rgb(0x5aa5e6), secret = rgb(0xc45ad6), start = rgb(0x14a046);
}  // namespace ink

constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Higher floors are paler.
class FloorShades {
 public:
  void include(double height) {
    lowest_ = std::min(lowest_, height);
    highest_ = std::max(highest_, height);
  }

  [[nodiscard]] Color at(double height) const {
    constexpr double shades = 15;
    const double share =
        highest_ > lowest_ ? std::round(shades * (height - lowest_) / (highest_ - lowest_)) / shades : 1;
    const auto mix = [&](std::uint8_t Color::*channel) {
      return static_cast<std::uint8_t>(std::lerp(ink::lowest_floor.*channel, ink::highest_floor.*channel, share));
    };
    return {mix(&Color::r), mix(&Color::g), mix(&Color::b)};
  }

 private:
  double lowest_ = HUGE_VAL, highest_ = -HUGE_VAL;
};

/// For a cell or an area that is more than a room.
template <class Part>
std::optional<Color> special_color(const Part& part) {
  if (part.class_name == "secret" || part.properties["secret"].boolean()) return ink::secret;
  if (part.movers.empty()) return {};
  return part.movers.front().moves == Mover::Moves::floor ? ink::lift : ink::door;
}

/// Which cells of a grid someone can get to, as against open ones that are lost in the rock.
class Rooms {
 public:
  /// `occupied` are the places, in cells, where something stands.
  Rooms(const Grid& grid, std::span<const Vec2> occupied, bool is_raised)
      : grid_(grid), is_raised_(is_raised), reached_(static_cast<std::size_t>(grid.size().width) * grid.size().height) {
    const auto [width, height] = grid.size();
    for (const Vec2 at : occupied) {
      if (at.x >= 0 && at.y >= 0 && at.x < width && at.y < height)
        flood({static_cast<int>(at.x), static_cast<int>(at.y)});
    }
    const bool is_deserted = std::find(reached_.begin(), reached_.end(), true) == reached_.end();
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (is_deserted || is_raised || grid.at({x, y}).is_door()) flood({x, y});
      }
    }
  }

  [[nodiscard]] bool holds(Point at) const { return is_inside(at) && reached_[index_of(at)]; }
  [[nodiscard]] bool touches(Point at) const {
    for (int i = 0; i < 9; ++i) {
      if (holds({at.x + i % 3 - 1, at.y + i / 3 - 1})) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] bool is_inside(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < grid_.size().width && at.y < grid_.size().height;
  }
  [[nodiscard]] std::size_t index_of(Point at) const {
    return static_cast<std::size_t>(at.y) * grid_.size().width + at.x;
  }
  [[nodiscard]] bool lets_through(const Cell& cell) const {
    if (cell.is_wall()) return cell.pushable;
    return !is_raised_ || cell.is_door() || cell.floor || cell.floor_height != 0;
  }

  void flood(Point start) {
    for (std::vector<Point> open{start}; !open.empty();) {
      const Point at = open.back();
      open.pop_back();
      if (!is_inside(at) || holds(at) || !lets_through(grid_.at(at))) continue;
      reached_[index_of(at)] = true;
      for (const Point side : sides) open.push_back({at.x + side.x, at.y + side.y});
    }
  }

  const Grid& grid_;
  bool is_raised_;
  std::vector<bool> reached_;
};

Grid plan_of(const Grid& grid, const Rooms& rooms) {
  const auto for_each_cell = [&](const auto& visit) {
    for (int y = 0; y < grid.size().height; ++y) {
      for (int x = 0; x < grid.size().width; ++x) visit(Point{x, y}, grid.at({x, y}));
    }
  };
  FloorShades shades;
  for_each_cell([&](Point at, const Cell& cell) {
    if (rooms.holds(at)) shades.include(cell.floor_height);
  });
  Grid plan{grid.size()};
  for_each_cell([&](Point at, const Cell& cell) {
    if (cell.is_wall() && rooms.touches(at)) {
      plan.set(at, {.wall = cell.pushable ? ink::secret : special_color(cell).value_or(ink::wall)});
    } else if (rooms.holds(at)) {
      plan.set(at, {.floor = special_color(cell).value_or(cell.is_door() ? ink::door : shades.at(cell.floor_height))});
    }
  });
  return plan;
}

Sectors plan_of(const Sectors& sectors) {
  FloorShades shades;
  for (const Sectors::Area& area : sectors.areas()) shades.include(area.floor_height.value_or(0));
  Sectors::Plan plan;
  std::vector<bool> is_rock;  // Shut for good.
  for (const Sectors::Area& area : sectors.areas()) {
    const double floor = area.floor_height.value_or(0);
    is_rock.push_back(area.movers.empty() && area.ceiling_height.value_or(HUGE_VAL) <= floor);
    const Color color = is_rock.back() ? ink::rock : special_color(area).value_or(shades.at(floor));
    plan.areas.push_back({.floor_height = floor, .floor = color});
  }
  const auto shuts = [&](const std::optional<Sectors::Side>& side) {
    return !side || (side->area && is_rock[*side->area]);
  };
  const Art wall = ink::wall, step = ink::step, secret = ink::secret;
  for (const Sectors::Line& line : sectors.lines()) {
    Sectors::Line& drawn = plan.lines.emplace_back(Sectors::Line{line.from, line.to});
    const bool is_secret = line.class_name == "secret";
    drawn.walled = line.walled || is_secret || shuts(line.front) != shuts(line.back);
    const auto side_for = [&](const Sectors::Side& side) {
      const Art middle = drawn.walled || line.blocks ? wall : Art{};
      return Sectors::Side{.area = side.area, .middle = {is_secret ? secret : middle}, .lower = {step}};
    };
    if (line.front) drawn.front = side_for(*line.front);
    if (line.back) drawn.back = side_for(*line.back);
  }
  return Sectors{std::move(plan)};
}

/// An arrow, large enough to be found on a picture of the whole `map`.
Node start_marker(const FirstPersonCamera& camera, double unit, const Rect& map) {
  constexpr int side = 64;
  Image arrow{side, side};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const double aside = std::abs(y + 0.5 - side / 2.0);
      if (aside < 0.42 * (side - x) && x > 0.25 * side - 0.6 * aside) arrow.set(x, y, ink::start);
    }
  }
  const double scale = std::max(unit, std::max(map.width, map.height) / 60) / side;
  return {.name = "start",
          .position = camera.position,
          .rotation = camera.angle,
          .scale = {scale, scale},
          .drawable = Sprite{.image = Texture{std::move(arrow)}}};
}

}  // namespace

bool restyle_as_plan(Scene& scene) {
  const Settings settings = scene.settings();
  const double unit = settings.environment.unit;
  const FirstPersonCamera& start = settings.first_person_camera;
  std::vector<Vec2> occupied{start.position};
  scene.walk([&](NodeId node, const Affine& world, int /*level*/) {
    if (scene.get<Sprite>(node) != nullptr && !scene.inherited(node).screen) occupied.push_back(world.origin());
  });

  std::vector<Node> parts;
  scene.walk([&](NodeId node, const Affine& world, int /*level*/) {
    const Inherited inherited = scene.inherited(node);
    const auto add = [&](Drawable drawable) {
      parts.push_back({.matrix = world, .drawable = std::move(drawable), .base = inherited.base});
    };
    const Overloaded restyle{
        [](std::monostate) {},
        [](const Sprite&) {},
        [](const Rectangle&) {},
        [](const Text&) {},
        [](const TileLayer&) {},
        [](const Ground&) {},
        [&](const Grid& grid) {
          std::vector<Vec2> cells = occupied;
          for (Vec2& at : cells) at = world.inverse().value_or(Affine{}) * at / unit;
          add(plan_of(grid, Rooms{grid, cells, inherited.base != 0}));
        },
        [&](const Wall& wall) { add(Wall{.from = wall.from, .to = wall.to, .image = wall.image ? ink::wall : Art{}}); },
        [&](const Sectors& sectors) { add(plan_of(sectors)); },
        [](const Emitter&) {},
        [](const Decal&) {},
    };
    if (inherited.visible && !inherited.screen) visit_drawable(scene, node, restyle);
  });
  if (parts.empty()) return false;

  Scene plan;
  plan.settings().environment.unit = unit;
  plan.settings().background = ink::rock;
  if (settings.canvas) plan.settings().canvas = Canvas{.area = settings.canvas->area, .background = ink::rock};
  std::ranges::stable_sort(parts, {}, &Node::base);
  for (Node& part : parts) static_cast<void>(plan.add(Scene::root(), std::move(part)));
  static_cast<void>(plan.add(Scene::root(), start_marker(start, unit, settings.canvas.value_or(Canvas{}).area)));
  scene = std::move(plan);
  return true;
}

}  // namespace diorama::app
