#include <fmt/core.h>

#include <algorithm>
#include <diorama/pick.hpp>

#include "describe.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "player/overlays.hpp"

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
           {"Space, E", "open, push"},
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
Vec2 lay_out(Sketch& sketch, const HelpSection& section, std::optional<Vec2> corner = {}) {
  const double row_height = 12.0 * sketch.scale(), gap = sketch.measure("  ").x;
  double key_width = 0, meaning_width = 0;
  for (const auto& [key, meaning] : section.rows) {
    key_width = std::max(key_width, sketch.measure(key).x + gap);
    meaning_width = std::max(meaning_width, sketch.measure(meaning).x);
  }
  if (corner) sketch.text(*corner, section.title, ink::faint);
  double y = row_height * 1.5;
  for (const auto& [key, meaning] : section.rows) {
    if (corner) sketch.text(*corner + Vec2{0, y}, key, ink::accent);
    if (corner) sketch.text(*corner + Vec2{key_width, y}, meaning, ink::text);
    y += row_height;
  }
  return {key_width + meaning_width, y};
}

/// The last few names on the way down to `node`.
std::string path_to(const Scene& scene, NodeId node) {
  std::string path;
  for (int names = 0; node != Scene::root() && names < 3; node = scene.parent(node), ++names) {
    const std::string name = scene.name(node).empty() ? kind_of(scene, node) : shortened(scene.name(node), 24);
    path.insert(0, path.empty() ? name : name + '/');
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
  if (!picked.cell) return lines;

  lines.push_back(fmt::format("cell {},{}", picked.cell->x, picked.cell->y));
  if (const auto* grid = scene.get<Grid>(picked.node)) {
    add_game_data(lines, grid->at(*picked.cell).class_name, grid->at(*picked.cell).properties);
  } else if (const auto* layer = scene.get<TileLayer>(picked.node)) {
    if (const Tile* tile = layer->tile(layer->at(*picked.cell))) {
      lines.back() += fmt::format(", tile {} {}", tile->id, tile->name);
      add_game_data(lines, tile->class_name, tile->properties);
    }
  }
  return lines;
}

}  // namespace

void sketch_help(Sketch& sketch, View view) {
  const HelpSection left = moving_help(view), right = window_help();
  const Vec2 left_size = lay_out(sketch, left), right_size = lay_out(sketch, right);
  const Vec2 inset = Vec2{8, 8} * sketch.scale(), to_right{left_size.x + 3 * inset.x, 0};
  const Vec2 size{to_right.x + right_size.x, std::max(left_size.y, right_size.y)};
  const Vec2 corner = sketch.panel(sketch.page().center(), {0.5, 0.5}, size + inset * 2) + inset;
  lay_out(sketch, left, corner);
  lay_out(sketch, right, corner + to_right);
}

void sketch_frame_times(Sketch& sketch, const std::deque<double>& milliseconds, const Renderer& renderer,
                        const Camera& camera) {
  if (milliseconds.empty()) return;
  std::vector<double> sorted(milliseconds.begin(), milliseconds.end());
  std::sort(sorted.begin(), sorted.end());
  const std::string median = fmt::format("{:.2f} ms a frame", sorted[sorted.size() / 2]);
  const std::string details = fmt::format(
      "{}x{}, {}, {}\nat {:.0f},{:.0f}", sketch.frame().width, sketch.frame().height, renderer.instruction_set(),
      counted(renderer.threads(), "thread"), position_of(camera).x, position_of(camera).y);

  const double pixel = sketch.scale(), chart_height = 16 * pixel, line = sketch.measure(median).y + 2 * pixel;
  const Vec2 text = sketch.measure(details);
  const Vec2 size{std::max(text.x, pixel * sorted.size()), line + text.y + 3 * pixel + chart_height};
  const Vec2 corner = sketch.panel({sketch.page().x, sketch.page().y}, {}, size);
  sketch.text(corner, median, ink::accent);
  sketch.text(corner + Vec2{0, line}, details, ink::faint);
  double x = corner.x + size.x - pixel * sorted.size();
  for (const double time : milliseconds) {
    const double height = std::max(1.0, std::round(chart_height * time / sorted.back()));
    sketch.fill({x, corner.y + size.y - height, pixel, height}, time > 1000.0 / 60 ? ink::alarm : ink::solid);
    x += pixel;
  }
}

void sketch_inspector(Sketch& sketch, const Scene& scene, const Camera& camera, Vec2 pixel) {
  const auto picked = pick(scene, camera, sketch.frame(), {static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
  const std::string heading = !picked ? "background" : picked->node ? path_to(scene, picked->node) : "environment";
  std::string body;
  for (const std::string& fact : picked ? facts_about(scene, *picked) : std::vector<std::string>{}) {
    body += (body.empty() ? "" : "\n") + shortened(harmless(fact), 56);
  }
  // It opens toward the middle, so that it never covers what it describes.
  const Vec2 middle = sketch.page().center(),
             anchor{pixel.x > middle.x + 1 ? 1.0 : 0.0, pixel.y > middle.y + 1 ? 1.0 : 0.0};
  sketch.note(pixel + (Vec2{0.5, 0.5} - anchor) * (16.0 * sketch.scale()), anchor, harmless(heading), body);
}

void sketch_crosshair(Sketch& sketch) {
  const Vec2 middle = sketch.page().center();
  const double pixel = sketch.scale();
  sketch.fill({middle.x - 1.5 * pixel, middle.y - 1.5 * pixel, 3 * pixel, 3 * pixel}, {0, 0, 0, 110});
  sketch.fill({middle.x - pixel, middle.y - pixel, 2 * pixel, 2 * pixel}, ink::text);
}

}  // namespace diorama::app
