#include <fmt/core.h>

#include <algorithm>
#include <diorama/pick.hpp>

#include "describe.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "player/widgets.hpp"
#include "visit_drawable.hpp"

namespace diorama::app {
namespace {

struct HelpSection {
  const char* title;
  std::vector<std::pair<const char*, const char*>> rows;
};

HelpSection moving_help(View view) {
  if (view == View::side) {
    return {"SIDE CAMERA",
            {{"WASD, drag", "pan"},
             {"Wheel, - +", "zoom"},
             {"Q E", "dolly"},
             {"Shift", "hurry"},
             {"Home", "back to the start"},
             {"Tab", "other camera"},
             {"[ ]", "other levels"},
             {"N", "snap to pixels"},
             {"L", "linear filter"},
             {"P", "pause"}}};
  }
  return {"FIRST PERSON",
          {{"WASD, arrows", "walk, turn"},
           {"Click", "look with the mouse"},
           {"Space, E", "open, push, switch"},
           {"Q, right click", "jump"},
           {"Shift", "run"},
           {"Home", "back to the start"},
           {"Tab", "other camera"},
           {"[ ]", "other levels"},
           {"F", "fisheye"},
           {"U", "unit-step marcher"},
           {"L", "linear filter"},
           {"P", "pause"}}};
}

HelpSection window_help() {
  return {"WINDOW",
          {{"H", "this help"},
           {"T", "frame time"},
           {"M", "minimap"},
           {"C", "collision shapes"},
           {"I", "node at the cursor"},
           {"R", "reload"},
           {"F11", "full screen"},
           {"F12", "screenshot"},
           {"Esc", "free the mouse, quit"}}};
}

/// Returns the size that it takes. With no `corner`, it only measures.
Vec2 lay_out(Overlay& overlay, const HelpSection& section, std::optional<Vec2> corner = {}) {
  const double row_height = 12.0 * overlay.scale(), gap = overlay.measure("  ").x;
  double key_width = 0, meaning_width = 0;
  for (const auto& [key, meaning] : section.rows) {
    key_width = std::max(key_width, overlay.measure(key).x + gap);
    meaning_width = std::max(meaning_width, overlay.measure(meaning).x);
  }
  if (corner) overlay.text(*corner, section.title, ui_color::faint);
  double y = row_height * 1.5;
  for (const auto& [key, meaning] : section.rows) {
    if (corner) overlay.text(*corner + Vec2{0, y}, key, ui_color::accent);
    if (corner) overlay.text(*corner + Vec2{key_width, y}, meaning, ui_color::text);
    y += row_height;
  }
  return {key_width + meaning_width, y};
}

/// The last few names on the way down to `node`.
std::string path_to(const Scene& scene, NodeId node) {
  std::string path;
  for (int names = 0; node != Scene::root() && names < 3; ++names) {
    const std::string name = scene.name(node).empty() ? kind_of(scene, node) : shortened(scene.name(node), 24);
    path.insert(0, path.empty() ? name : name + '/');
    node = scene.parent(node);
  }
  return path;
}

void add_game_data(std::vector<std::string>& lines, const std::string& class_name, const Value& properties) {
  constexpr std::size_t most_lines = 14;
  if (!class_name.empty()) lines.push_back("class " + class_name);
  for (const auto& [key, value] : properties.object()) {
    if (lines.size() < most_lines) lines.push_back(key + " = " + value.to_json());
  }
}

std::vector<std::string> facts_about(const Scene& scene, const Pick& picked) {
  std::vector<std::string> lines{
      fmt::format("world {:.1f},{:.1f}, texel {},{}", picked.point.x, picked.point.y, picked.texel.x, picked.texel.y)};
  if (!picked.node) return lines;
  lines.insert(lines.begin(), describe(scene, picked.node));
  add_game_data(lines, {}, scene.properties(picked.node));
  if (!picked.cell && !picked.area && !picked.line) return lines;

  const Point cell = picked.cell.value_or(Point{});
  if (picked.cell) lines.push_back(fmt::format("cell {},{}", cell.x, cell.y));
  const Overloaded add_part{
      [](std::monostate) {},
      [](const Sprite&) {},
      [](const Rectangle&) {},
      [](const Text&) {},
      [&](const TileLayer& layer) {
        const Tile* tile = layer.tile(layer.at(cell));
        if (tile == nullptr) return;
        lines.back() += fmt::format(", tile {} {}", tile->id, tile->name);
        add_game_data(lines, tile->class_name, tile->properties);
      },
      [](const Ground&) {},
      [&](const Grid& grid) { add_game_data(lines, grid.at(cell).class_name, grid.at(cell).properties); },
      [](const Wall&) {},
      [](const Emitter&) {},
      [](const Decal&) {},
      [&](const Sectors& sectors) {
        if (picked.line) {
          const Sectors::Line& line = sectors.lines()[*picked.line];
          lines.push_back(fmt::format("line {}", *picked.line));
          add_game_data(lines, line.class_name, line.properties);
        } else if (picked.area) {
          const Sectors::Area& area = sectors.areas()[*picked.area];
          lines.push_back(fmt::format("area {}, floor at {}",
                                      area.name.empty() ? std::to_string(*picked.area) : area.name,
                                      area.floor_height.value_or(0)));
          add_game_data(lines, area.class_name, area.properties);
        }
      },
  };
  visit_drawable(scene, picked.node, add_part);
  return lines;
}

}  // namespace

void add_help(Overlay& overlay, View view) {
  const HelpSection left = moving_help(view), right = window_help();
  const Vec2 left_size = lay_out(overlay, left), right_size = lay_out(overlay, right);
  const Vec2 inset = Vec2{8, 8} * overlay.scale(), to_right{left_size.x + 3 * inset.x, 0};
  const Vec2 size{to_right.x + right_size.x, std::max(left_size.y, right_size.y)};
  const Vec2 corner = overlay.panel(overlay.page().center(), {0.5, 0.5}, size + inset * 2) + inset;
  lay_out(overlay, left, corner);
  lay_out(overlay, right, corner + to_right);
}

void add_frame_times(Overlay& overlay, const std::deque<double>& milliseconds, const Renderer& renderer,
                     const Camera& camera) {
  if (milliseconds.empty()) return;
  std::vector<double> sorted(milliseconds.begin(), milliseconds.end());
  std::sort(sorted.begin(), sorted.end());
  const std::string median = fmt::format("{:.2f} ms a frame", sorted[sorted.size() / 2]);
  const std::string details = fmt::format(
      "{}x{}, {}, {}\nat {:.0f},{:.0f}", overlay.frame().width, overlay.frame().height, renderer.instruction_set(),
      counted(renderer.threads(), "thread"), position_of(camera).x, position_of(camera).y);

  const double pixel = overlay.scale(), chart_height = 16 * pixel, line = overlay.measure(median).y + 2 * pixel;
  const Vec2 text = overlay.measure(details);
  const Vec2 size{std::max(text.x, pixel * sorted.size()), line + text.y + 3 * pixel + chart_height};
  const Vec2 corner = overlay.panel({overlay.page().x, overlay.page().y}, {}, size);
  overlay.text(corner, median, ui_color::accent);
  overlay.text(corner + Vec2{0, line}, details, ui_color::faint);
  double x = corner.x + size.x - pixel * sorted.size();
  for (const double time : milliseconds) {
    const double height = std::max(1.0, std::round(chart_height * time / sorted.back()));
    overlay.fill({x, corner.y + size.y - height, pixel, height},
                 time > 1000.0 / 60 ? ui_color::alarm : ui_color::solid);
    x += pixel;
  }
}

void add_inspector(Overlay& overlay, const Scene& scene, const Camera& camera, Vec2 pixel) {
  const auto picked = pick(scene, camera, overlay.frame(), {static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
  std::string heading = "background", body;
  if (picked) {
    heading = picked->node ? path_to(scene, picked->node) : "environment";
    for (const std::string& fact : facts_about(scene, *picked)) {
      body += (body.empty() ? "" : "\n") + shortened(printable(fact), 56);
    }
  }
  // It opens toward the middle, so that it never covers what it describes.
  const Vec2 middle = overlay.page().center();
  const Vec2 anchor{pixel.x > middle.x + 1 ? 1.0 : 0.0, pixel.y > middle.y + 1 ? 1.0 : 0.0};
  overlay.note(pixel + (Vec2{0.5, 0.5} - anchor) * (16.0 * overlay.scale()), anchor, printable(heading), body);
}

void add_crosshair(Overlay& overlay) {
  const Vec2 middle = overlay.page().center();
  const double pixel = overlay.scale();
  overlay.fill({middle.x - 1.5 * pixel, middle.y - 1.5 * pixel, 3 * pixel, 3 * pixel}, {0, 0, 0, 110});
  overlay.fill({middle.x - pixel, middle.y - pixel, 2 * pixel, 2 * pixel}, ui_color::text);
}

}  // namespace diorama::app
