#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/json.hpp"

namespace diorama::app {
namespace {

constexpr int default_frames = 200;
constexpr double frames_a_second = 60;
constexpr double pan_a_frame = 3.7;

Camera moved(Camera camera, int number, int frames) {
  if (auto* side = std::get_if<SideCamera>(&camera)) {
    side->position.x += pan_a_frame * number;
  } else {
    std::get<FirstPersonCamera>(camera).angle += 360.0 * number / frames;
  }
  return camera;
}

/// In milliseconds, from the fastest frame to the slowest.
std::vector<double> time_frames(const Request& request, LoadedLevel& level, Renderer& renderer) {
  const int frames = request.frames.value_or(default_frames);
  const Camera start = level.scene.camera();
  Image frame = make_frame(request, level.size);
  const auto time_frame = [&](int number) {
    const auto before = std::chrono::steady_clock::now();
    level.scene.update(request.time + number / frames_a_second);
    require(renderer.draw(level.scene, moved(start, number, frames), frame, {.filter = request.filter}), request.file);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - before).count();
  };

  time_frame(0);  // The warm-up.
  std::vector<double> times;
  for (int number = 1; number <= frames; ++number) times.push_back(time_frame(number));
  std::sort(times.begin(), times.end());
  return times;
}

}  // namespace

Status bench(const Request& request) {
  LoadedLevel level = open_level(request);
  Renderer renderer{request.renderer};
  const std::vector<double> times = time_frames(request, level, renderer);

  const std::size_t count = times.size();
  const double median = (times[(count - 1) / 2] + times[count / 2]) / 2;
  const double p99 = times[count - count / 100 - 1];
  if (request.json) {
    const Value result = Value::Object{{"file", request.file.string()},
                                       {"width", level.size.width},
                                       {"height", level.size.height},
                                       {"frames", to_value(count)},
                                       {"instruction_set", std::string{renderer.instruction_set()}},
                                       {"threads", renderer.threads()},
                                       {"min_ms", times.front()},
                                       {"median_ms", median},
                                       {"p99_ms", p99},
                                       {"max_ms", times.back()}};
    print_line(result.to_json());
  } else {
    print_line(fmt::format("{}: {} at {}x{}, {}, {}", request.file.string(), counted(count, "frame"), level.size.width,
                           level.size.height, renderer.instruction_set(), counted(renderer.threads(), "thread")));
    print_line(fmt::format("median {:.3f} ms ({:.0f} frames a second), p99 {:.3f} ms", median, 1000 / median, p99));
  }
  flush_output();
  print_warnings(level.report.warnings);
  return Status::done;
}

}  // namespace diorama::app
