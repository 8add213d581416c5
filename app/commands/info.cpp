#include <fmt/core.h>

#include <algorithm>

#include "commands/commands.hpp"
#include "describe.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/json.hpp"

namespace diorama::app {
namespace {

/// Deeper nodes are numbered rather than indented, so that the output grows only in step with the tree.
constexpr int deepest_indent = 24;

void print_tree(const Scene& scene) {
  scene.walk([&](NodeId node, const Affine& /*world*/, int level) {
    if (level == 0) return;
    std::string line(std::min(level, deepest_indent) * std::size_t{2}, ' ');
    if (level > deepest_indent) line += fmt::format("[{}] ", level);
    if (!scene.name(node).empty()) line += scene.name(node) + ": ";
    line += describe(scene, node);
    if (!scene.properties(node).is_null()) line += ' ' + shortened(scene.properties(node).to_json(), 80);
    print_line(line);
  });
}

void print_section(const char* heading, const std::vector<std::string>& lines) {
  if (!lines.empty()) print(fmt::format("\n{}\n", heading));
  for (const std::string& line : lines) print_line("  " + line);
}

void print_as_text(const Request& request, const LoadedLevel& level) {
  const LoadReport& report = level.report;
  print_line(fmt::format("{}: {}, {}", request.file.string(), report.format, counted(level.scene.size(), "node")));
  print_line("Opens with the " + describe(level.scene.camera()));

  std::vector<std::string> levels, warnings;
  for (std::size_t i = 0; i < report.levels.size(); ++i) {
    levels.push_back(fmt::format("{} {}{}", i, report.levels[i], i == report.level ? " (shown)" : ""));
  }
  for (const Problem& warning : report.warnings) warnings.push_back(to_string(warning));
  print_section("Levels", levels);
  print("\nTree\n");
  print_tree(level.scene);
  print_section("Notes", report.notes);
  print_section("Warnings", warnings);
}

Value pair_of(Vec2 point) { return Value::Array{to_value(point.x), to_value(point.y)}; }

Value camera_value(const Camera& camera) {
  Value value;
  value.set("type", std::holds_alternative<SideCamera>(camera) ? "side" : "first_person");
  value.set("position", pair_of(position_of(camera)));
  value.set("angle", std::visit([](const auto& either) { return to_value(either.angle); }, camera));
  return value;
}

Value node_value(const Scene& scene, NodeId node, const Value& parent) {
  const Inherited inherited = scene.inherited(node);
  return Value::Object{{"id", std::int64_t{node.slot}},
                       {"name", scene.name(node)},
                       {"class", scene.class_name(node)},
                       {"kind", kind_of(scene, node)},
                       {"parent", parent},
                       {"world_position", pair_of(scene.world(node).origin())},
                       {"depth", to_value(inherited.depth)},
                       {"parallax", inherited.parallax ? pair_of(*inherited.parallax) : Value{}},
                       {"visible", inherited.visible},
                       {"shapes", to_value(scene.shapes(node).size())},
                       {"properties", scene.properties(node)}};
}

/// A flat list, because JSON readers refuse deep nesting.
void print_node_list(const Scene& scene) {
  std::size_t count = 0;
  std::vector<Value> ancestors{Value{}};  // Their indices in the list. The root is not in it.
  scene.walk([&](NodeId node, const Affine& /*world*/, int level) {
    if (level == 0) return;
    ancestors.resize(level);
    print((count == 0 ? "\n    " : ",\n    ") + node_value(scene, node, ancestors.back()).to_json());
    ancestors.push_back(to_value(count++));
  });
}

void print_as_json(const Request& request, const LoadedLevel& level) {
  const LoadReport& report = level.report;
  const Value::Object head{{"file", request.file.string()},
                           {"format", report.format},
                           {"levels", to_value(report.levels)},
                           {"level", to_value(report.level)},
                           {"camera", camera_value(level.scene.camera())},
                           {"properties", level.scene.properties(Scene::root())},
                           {"files", to_value(report.files)},
                           {"notes", to_value(report.notes)},
                           {"warnings", to_value(report.warnings)}};
  print("{\n");
  for (const auto& [key, value] : head) print(fmt::format("  \"{}\": {},\n", key, value.to_json()));
  print("  \"nodes\": [");
  print_node_list(level.scene);
  print("\n  ]\n}\n");
}

}  // namespace

Status info(const Request& request) {
  const LoadedLevel level = open_level(request);
  if (request.json) {
    print_as_json(request, level);
  } else {
    print_as_text(request, level);
  }
  return Status::done;
}

}  // namespace diorama::app
