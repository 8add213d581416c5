#include "player/open_file.hpp"

#include "describe.hpp"
#include "output/console.hpp"
#include "visit_drawable.hpp"

namespace diorama::app {
namespace {

bool has_walls(const Scene& scene) {
  const Overloaded is_walled{
      [](std::monostate) { return false; },   [](const Sprite&) { return false; },
      [](const Rectangle&) { return false; }, [](const Text&) { return false; },
      [](const TileLayer&) { return false; }, [](const Ground&) { return false; },
      [](const Grid&) { return true; },       [](const Wall&) { return true; },
      [](const Sectors&) { return true; },    [](const Emitter&) { return false; },
      [](const Decal&) { return false; },
  };
  bool found = false;
  scene.walk([&](NodeId node, const Affine& /*world*/, int /*level*/) {
    found = found || visit_drawable(scene, node, is_walled);
  });
  return found;
}

/// For another level or view, in which the place that the flags gave means nothing.
Request elsewhere(Request request) {
  request.camera.at.reset();
  request.camera.angle.reset();
  request.camera.feet.reset();
  return request;
}

/// Flags that suited the files at first may not now, as when a folder has gained a picture. That ends no play.
Result<LoadedLevel> reopen(const Request& request, LoadReport& report) {
  try {
    return try_open_level(request, report);
  } catch (const UsageError& error) {
    return Problem{.message = error.what()};
  }
}

}  // namespace

std::string short_message(Problem problem) {
  problem.place.file = std::filesystem::path{problem.place.file}.filename().string();
  return shortened(to_string(problem), 600);
}

OpenFile::OpenFile(Request request, LoadedLevel level) : request_(std::move(request)), viewer_(std::move(level.scene)) {
  adopt(std::move(level.report), {});
}

std::string OpenFile::title() const {
  std::string title = is_demo() ? "Demo" : request_.file.filename().string();
  if (title.empty()) title = base_name(request_);
  if (report_.levels.size() > 1) title += ": " + report_.levels[report_.level];
  return shortened(printable(title), 200) + (error_.empty() ? "" : " (broken)") + " - Diorama";
}

void OpenFile::watch(double seconds) {
  if (watcher_.poll(seconds)) reload();
}

void OpenFile::reload() {
  LoadReport report;
  Result<LoadedLevel> level = reopen(request_, report);
  if (level) {
    viewer_.replace_scene(std::move(level->scene));
    print_warnings(report.warnings);
    adopt(std::move(report), "Reloaded");
  } else {
    watcher_.add(report.files);
    const Problem error = summarised(level.error(), report);
    print_error(error);
    error_ = short_message(error);
    notice_ = Notice{};
  }
}

Result<> OpenFile::switch_to(Request request) {
  request.load.placeholders = true;
  Result<> opened = open(std::move(request));
  if (opened) flat_camera_.reset();
  return opened;
}

void OpenFile::step_level(int steps) {
  const auto count = std::ssize(report_.levels);
  if (count < 2) {
    notice_ = Notice{"This file has one level"};
    return;
  }
  // A broken level is reported and passed over, or it would block the way to those behind it.
  Request request = elsewhere(request_);
  std::optional<Notice> first_failure;
  auto index = static_cast<std::ptrdiff_t>(report_.level);
  for (auto tries = count - 1; tries > 0; --tries) {
    index = (index + steps + count) % count;
    request.load.level = level_selector(report_, index);
    if (open(request)) break;
    if (!first_failure) first_failure = notice_;
  }
  if (first_failure) notice_ = first_failure;
}

void OpenFile::switch_camera(Size frame) {
  Request request = elsewhere(request_);
  if (is_demo()) {
    step_level(1);
  } else if (const std::optional<SideCamera> flat = flat_camera_) {
    request.load.view = View::side;
    if (!open(request)) return;
    viewer_.side = *flat;
    flat_camera_.reset();
  } else if (viewer_.view() == View::first_person || has_walls(viewer_.scene())) {
    viewer_.switch_view(frame);
    notice_ = Notice{};
  } else {
    const SideCamera camera = viewer_.side;
    request.load.view = View::first_person;
    if (open(request)) flat_camera_ = camera;
  }
}

Result<> OpenFile::open(Request request) {
  LoadReport report;
  Result<LoadedLevel> level = try_open_level(request, report);
  if (!level) {
    Problem error = summarised(level.error(), report);
    print_error(error);
    notice_ = Notice{short_message(error), true};
    return error;
  }
  request_ = std::move(request);
  viewer_ = Viewer{std::move(level->scene)};
  const std::string name = report.levels.size() > 1 ? report.levels[report.level] : base_name(request_);
  print_warnings(report.warnings);
  adopt(std::move(report), is_demo() ? "" : shortened(printable(name), 80));
  return {};
}

void OpenFile::adopt(LoadReport report, std::string news) {
  report_ = std::move(report);
  ++loads_;
  watcher_.add(report_.files);
  watcher_.keep_only(report_.files);
  error_.clear();

  const std::vector<Problem>& warnings = report_.warnings;
  notice_ = warnings.empty()
                ? Notice{std::move(news)}
                : Notice{counted(warnings.size(), "warning") + ": " + short_message(warnings.front()), true};
}

}  // namespace diorama::app
