#include "level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "command_error.hpp"
#include "demo/demo.hpp"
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

template <class T, class Flag>
void override_with(const std::optional<Flag>& flag, T& value) {
  if (flag) value = *flag;
}

/// Animation would undo a flag, so the parts of it that a flag covers go.
void stop_animating(const CameraFlags& flags, Animation& animation) {
  if (flags.at) animation.velocity = {};
  if (flags.angle) animation.spin = 0;
  std::erase_if(animation.tracks, [&](const Track& track) {
    switch (track.channel) {
      case Channel::x:
      case Channel::y: return flags.at.has_value();
      case Channel::rotation: return flags.angle.has_value();
      case Channel::zoom: return flags.zoom.has_value();
      case Channel::dolly: return flags.dolly.has_value();
      case Channel::fov: return flags.fov || flags.vertical_fov;
      case Channel::feet: return flags.feet.has_value();
      case Channel::eye: return flags.eye.has_value();
      case Channel::pitch: return flags.pitch.has_value();
      default: return false;
    }
  });
}

void override_cameras(const CameraFlags& flags, Settings& settings) {
  SideCamera& side = settings.side_camera;
  override_with(flags.zoom, side.zoom);
  override_with(flags.dolly, side.dolly);
  override_with(flags.snap, side.snap);
  override_with(flags.resolution, side.resolution);
  override_with(flags.fit, side.fit);

  FirstPersonCamera& first_person = settings.first_person_camera;
  if (flags.fov) first_person.vertical_fov.reset();
  override_with(flags.fov, first_person.fov);
  override_with(flags.vertical_fov, first_person.vertical_fov);
  override_with(flags.feet, first_person.feet);
  override_with(flags.eye, first_person.eye);
  override_with(flags.pitch, first_person.pitch);
  override_with(flags.pixel_aspect, first_person.pixel_aspect);
  override_with(flags.fisheye, first_person.fisheye);
  override_with(flags.marcher, first_person.marcher);
  override_with(flags.resolution, first_person.resolution);
  override_with(flags.fit, first_person.fit);

  const bool from_side = settings.view == View::side;
  if (flags.at && !from_side && !flags.feet) first_person.feet.reset();  // It was the height of another place.
  override_with(flags.at, from_side ? side.position : first_person.position);
  override_with(flags.angle, from_side ? side.angle : first_person.angle);
  stop_animating(flags, settings.camera_animation);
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
  Result<Scene> scene = request.file.empty() ? load_demo(request.load.level, report) : load_file(request, report);
  if (!scene) return scene.error();
  LoadedLevel level{.scene = std::move(*scene), .size = request.size.value_or(default_size)};

  hide_nodes(request, level.scene, report);
  if (request.whole || request.plan) {
    level.scene.update(request.time);
    if (request.plan && !restyle_as_plan(level.scene)) {
      return Problem{{request.file.string()},
                     "--plan needs a grid or sectors; raise a flat map with --view first-person"};
    }
    if (const Result<> shown = show_whole(request, level); !shown) return shown.error();
  }
  override_with(request.background, level.scene.settings().background);
  override_cameras(request.camera, level.scene.settings());
  level.scene.update(request.time);
  level.report = report;
  return level;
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
