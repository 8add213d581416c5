#include "level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "camera_flags.hpp"
#include "command_error.hpp"
#include "demo/demo.hpp"
#include "free_camera.hpp"
#include "layers.hpp"
#include "loop/loop.hpp"
#include "plan.hpp"

namespace diorama::app {
namespace {

constexpr Size default_size{1280, 720};

Scene load_demo(const std::string& level, LoadReport& report) {
  report = {.format = "demo", .levels = {"stage", "castle"}, .level = level == "1" ? 1U : 0U};
  return report.level == 0 ? demo::stage() : demo::castle();
}

Result<Scene> load_file(const Request& request, LoadReport& report) {
  const std::filesystem::path& root = request.load.root;
  if (std::error_code ignored; !root.empty() && !std::filesystem::is_directory(root, ignored)) {
    return Problem{{root.string()}, "--root must name a folder, and there is none here"};
  }
  // Raising a map merges its layers into one grid, after which they cannot be hidden.
  LoadOptions options = request.load;
  for (const std::string& name : request.hidden) options.roles[name] = "none";
  return load(request.file, options, &report);
}

/// The demo, a level, or pictures as layers.
Result<LoadedLevel> load_any(const Request& request, LoadReport& report) {
  if (request.files.size() > 1) return load_layers(request.files, request, report);
  Result<Scene> scene = request.file.empty() ? load_demo(request.load.level, report) : load_file(request, report);
  if (std::error_code ignored; !scene && scene.error().code == Problem::Code::unknown_format && report.files.empty() &&
                               std::filesystem::is_directory(request.file, ignored)) {
    return load_folder_of_layers(request, report);
  }
  if (!scene) return scene.error();
  const bool is_for_layers = request.loop || request.scale || !request.depths.empty();
  if (report.format == "image" && is_for_layers) return load_layers({request.file}, request, report);
  if (!request.depths.empty()) return Problem{{request.file.string()}, "--depths is for pictures, and this is a level"};
  return LoadedLevel{.scene = std::move(*scene), .size = request.size.value_or(default_size)};
}

int scaled_side(int pixels, double zoom) {
  return static_cast<int>(std::clamp<double>(std::round(pixels * zoom), 1, std::numeric_limits<int>::max()));
}

/// `--zoom` scales the whole picture, and `--size` fits it into a frame.
Result<> show_whole(const Request& request, LoadedLevel& level) {
  const Result<WholeView> whole = lay_flat(level.scene);
  if (!whole) return Problem{{request.file.string()}, whole.error().message};
  Settings& settings = level.scene.settings();
  settings.view = View::side;
  settings.side_camera = whole->camera;
  settings.camera_animation = {};

  const auto [width, height] = whole->size;
  if (request.size) {
    settings.side_camera.zoom = std::min(1.0 * level.size.width / width, 1.0 * level.size.height / height);
  } else {
    const double zoom = request.camera.zoom.value_or(1);
    level.size = {scaled_side(width, zoom), scaled_side(height, zoom)};
  }
  return {};
}

/// Draws what it would have drawn, and then enlarges that.
void enlarge(const Request& request, int scale, LoadedLevel& level) {
  Settings& settings = level.scene.settings();
  std::optional<Size>& resolution =
      settings.view == View::side ? settings.side_camera.resolution : settings.first_person_camera.resolution;
  const Size plain = request.size ? level.size : resolution.value_or(level.size);
  if (!resolution) resolution = plain;
  level.size = {scaled_side(plain.width, scale), scaled_side(plain.height, scale)};
}

void hide_nodes(const Request& request, Scene& scene, LoadReport& report) {
  for (const std::string& name : request.hidden) {
    const std::vector<NodeId> nodes = scene.find_all(name);
    for (const NodeId node : nodes) scene.set_visible(node, false);
    if (nodes.empty()) {
      report.warnings.push_back({{request.file.string()}, fmt::format(R"(--hide: nothing is named "{}")", name)});
    }
  }
}

/// The warning of a mistyped key that explains why `error` misses the right one.
const Problem* typo_behind(const Problem& error, const LoadReport& report) {
  if (error.code != Problem::Code::missing_key || error.key.empty()) return nullptr;
  for (const Problem& warning : report.warnings) {
    const bool meant_this_key = warning.code == Problem::Code::unknown_key && warning.key == error.key;
    if (meant_this_key && warning.place.file == error.place.file) return &warning;
  }
  return nullptr;
}

}  // namespace

Problem summarised(Problem error, const LoadReport& report) {
  const Problem* typo = typo_behind(error, report);
  if (typo != nullptr) error.message += fmt::format(" (line {}: {})", typo->place.line, typo->message);
  const std::size_t found = report.errors.size() + report.warnings.size(), told = typo != nullptr ? 2 : 1;
  if (found > told) error.message += fmt::format(" (diorama check lists {} more)", found - told);
  return error;
}

Result<LoadedLevel> try_open_level(const Request& request, LoadReport& report) {
  Result<LoadedLevel> loaded = load_any(request, report);
  if (!loaded) return loaded;
  LoadedLevel& level = *loaded;
  if (const NodeId node = find_walk(level.scene); node && !request.whole && !request.plan) {
    Result<Walk> walk = read_walk(level.scene, node);
    if (!walk) return Problem{{request.file.string()}, walk.error().message};
    level.size = request.size.value_or(walk->frame);
    level.walk = std::move(*walk);
  }

  hide_nodes(request, level.scene, report);
  if (request.whole || request.plan) {
    level.scene.update(request.time);
    if (request.plan && !restyle_as_plan(level.scene)) {
      return Problem{{request.file.string()},
                     "--plan needs a grid or sectors; raise a flat map with --view first-person"};
    }
    if (const Result<> shown = show_whole(request, level); !shown) return shown.error();
  }
  if (request.background) level.scene.settings().background = *request.background;
  apply_flags(request.camera, level.scene.settings());
  if (!level.walk) free_camera(request, level.scene, report);
  if (request.scale) enlarge(request, *request.scale, level);
  if (request.loop) {
    const Result<double> seconds = make_loop(request, level.size, level.scene, report.warnings);
    if (!seconds) return seconds.error();
    level.loop_seconds = *seconds;
  }
  level.scene.update(request.time);
  level.report = report;
  return loaded;
}

LoadedLevel open_level(const Request& request) {
  LoadReport report;
  Result<LoadedLevel> level = try_open_level(request, report);
  if (level) return std::move(*level);
  throw CommandError{summarised(level.error(), report)};
}

std::string level_selector(const LoadReport& report, std::size_t index) {
  std::string number = std::to_string(index);
  while (std::count(report.levels.begin(), report.levels.end(), number) > 0) number.insert(0, "0");
  return number;
}

void check_frame_size(const Request& request, Size size) {
  const std::uint64_t limit = request.load.limits.frame_pixels;
  if (static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height) > limit) {
    throw CommandError{request.file, fmt::format("a frame of {}x{} is over the limit of {} pixels (--max-frame-pixels)",
                                                 size.width, size.height, limit)};
  }
}

Image make_frame(const Request& request, Size size) {
  check_frame_size(request, size);
  return Image{size};
}

std::string base_name(const Request& request) {
  const std::filesystem::path name = (request.file.has_filename() ? request.file : request.file.parent_path()).stem();
  return name.empty() || name == "." || name == ".." ? "diorama" : name.string();
}

Vec2 position_of(const Camera& camera) {
  return std::visit([](const auto& either) { return either.position; }, camera);
}

}  // namespace diorama::app
