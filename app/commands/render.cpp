#include <fmt/core.h>

#include <algorithm>

#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/frame_writer.hpp"
#include "output/progress.hpp"
#include "platform/console.hpp"

namespace diorama::app {
namespace {

/// What the name after `-o` stands for. With none of the last three, it is one picture.
struct Destination {
  std::filesystem::path file{};
  bool raw = false;
  std::optional<VideoFormat> video{};
  std::optional<NamePattern> pattern{};
};

std::optional<VideoFormat> video_format(std::string_view extension) {
  if (extension == ".gif") return VideoFormat::gif;
  if (extension == ".mp4") return VideoFormat::mp4;
  if (extension == ".webm") return VideoFormat::webm;
  return std::nullopt;
}

Destination choose_destination(const Request& request) {
  const bool several = request.frames.value_or(1) > 1;
  std::filesystem::path file = request.output;
  if (file.empty()) file = unused_name(base_name(request), several ? ".mp4" : ".png");
  if (file == "-") {
    if (platform::is_terminal(platform::Stream::output))
      throw UsageError{"-o - writes raw pixels; send them to a pipe or a file"};
    return {.raw = true};
  }

  const std::string extension = extension_of(file);
  if (const auto video = video_format(extension)) {
    if (!request.frames) throw UsageError{fmt::format("{} is a video; give its length with --frames N", file.string())};
    if (video == VideoFormat::gif && request.fps > 100) throw UsageError{"a GIF cannot hold an --fps above 100"};
    return {.file = file, .video = video};
  }
  if (!extension.empty() && extension != ".png") {
    throw UsageError{fmt::format(R"(--output must end in .png, .gif, .mp4 or .webm, not "{}")", file.string())};
  }
  const auto pattern = request.frames ? NamePattern::parse(file.string()) : std::nullopt;
  if (several && !pattern) {
    throw UsageError{
        fmt::format(R"(several frames need a video or a numbered name such as f%04d.png, not "{}")", file.string())};
  }
  return {.file = file, .pattern = pattern};
}

std::unique_ptr<FrameWriter> open_writer(const Destination& to, const Request& request, const LoadedLevel& level,
                                         int threads) {
  if (to.raw) return raw_writer();
  if (to.pattern)
    return numbered_writer(*to.pattern, request.frames.value_or(1), InputFiles{level.report.files}, threads);
  return to.video ? video_writer(to.file, *to.video, level.size, request.fps) : picture_writer(to.file);
}

void warn_of_idle_flags(const Request& request, View view) {
  const CameraFlags& flags = request.camera;
  const bool for_side = flags.zoom || flags.dolly || flags.snap;
  const bool for_first_person = flags.fov || flags.vertical_fov || flags.feet || flags.eye || flags.pitch ||
                                flags.pixel_aspect || flags.fisheye || flags.marcher;
  if (view == View::side ? for_first_person : for_side) {
    const char* other = view == View::side ? "first-person" : "side";
    const std::string message = request.whole || request.plan
                                    ? "the first-person camera's flags do nothing for a whole map"
                                    : fmt::format("the {0} camera's flags need --view {0}", other);
    print_warnings({{{request.file.string()}, message}});
  }
}

void draw_frames(const Request& request, Scene& scene, Renderer& renderer, Image& frame, FrameWriter& writer) {
  const int frames = request.frames.value_or(1);
  const Vec2 start = position_of(scene.camera());
  Progress progress{frames};
  for (int number = 0; number < frames; ++number) {
    scene.update(request.time + number / request.fps);
    Camera camera = scene.camera();
    if (request.to && number > 0) {
      const Vec2 position = number == frames - 1 ? *request.to : start + (*request.to - start) * number / (frames - 1);
      std::visit([&](auto& either) { either.position = position; }, camera);
    }
    require(renderer.draw(scene, camera, frame, {.filter = request.filter}), request.file);
    writer.write(frame);
    progress.show(number + 1);
  }
  writer.finish();
}

}  // namespace

Status render(const Request& request) {
  InputFiles{{request.file}}.protect_from(request.output);
  const Destination destination = choose_destination(request);
  LoadedLevel level = open_level(request);
  InputFiles{level.report.files}.protect_from(destination.file);

  Image frame = make_frame(request, level.size);
  Renderer renderer{request.renderer};
  draw_frames(request, level.scene, renderer, frame, *open_writer(destination, request, level, renderer.threads()));
  if (request.output.empty()) print_line("Wrote " + destination.file.string());
  flush_output();
  print_warnings(level.report.warnings);
  warn_of_idle_flags(request, level.scene.settings().view);
  if (destination.video == VideoFormat::gif && request.fps > 50) {
    print_warnings({{{destination.file.string()}, "browsers play a GIF slowly if its --fps is above 50"}});
  }
  return Status::done;
}

}  // namespace diorama::app
