#include <fmt/core.h>

#include <functional>
#include <numeric>

#include "commands/commands.hpp"
#include "commands/shot.hpp"
#include "layers.hpp"
#include "output/buffer_file.hpp"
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

const char* usual_extension(const Request& request, bool is_walk) {
  if (request.loop) return ".gif";
  const bool is_film = request.frames ? *request.frames > 1 : request.seconds || is_walk;
  return is_film ? ".mp4" : ".png";
}

/// `is_walk` says that the file has a length of its own.
Destination choose_destination(const Request& request, bool is_walk) {
  const bool has_length = request.frames || request.seconds || request.loop;
  std::filesystem::path file = request.output;
  if (file.empty()) file = unused_name(base_name(request), usual_extension(request, is_walk));
  if (file == "-") {
    if (platform::is_terminal(platform::Stream::output))
      throw UsageError{"-o - writes raw pixels; send them to a pipe or a file"};
    return {.raw = true};
  }

  const std::string extension = extension_of(file);
  if (const auto video = video_format(extension)) {
    if (!has_length && !is_walk) {
      throw UsageError{
          fmt::format("{} is a video; give its length with --frames N or --seconds, or make it --loop", file.string())};
    }
    if (video == VideoFormat::gif && request.fps > 100) throw UsageError{"a GIF cannot hold an --fps above 100"};
    return {.file = file, .video = video};
  }
  if (!extension.empty() && extension != ".png") {
    throw UsageError{fmt::format(R"(--output must end in .png, .gif, .mp4 or .webm, not "{}")", file.string())};
  }
  const auto pattern = has_length || is_walk ? NamePattern::parse(file.string()) : std::nullopt;
  if (has_length && request.frames != 1 && !pattern) {
    throw UsageError{
        fmt::format(R"(several frames need a video or a numbered name such as f%04d.png, not "{}")", file.string())};
  }
  return {.file = file, .pattern = pattern};
}

/// A GIF counts in hundredths of a second, so 30 frames a second would limp.
Request with_even_rate(Request request) {
  const bool is_gif = request.output.empty() || video_format(extension_of(request.output)) == VideoFormat::gif;
  if (request.loop && is_gif && !request.fps) request.fps = 25;
  return request;
}

std::unique_ptr<FrameWriter> open_writer(const Destination& to, const Request& request, const LoadedLevel& level,
                                         int frames, int threads) {
  if (to.raw) return raw_writer();
  if (to.pattern) return numbered_writer(*to.pattern, frames, InputFiles{level.report.files}, threads);
  return to.video ? video_writer(to.file, *to.video, level.size, request.frames_a_second()) : picture_writer(to.file);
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

void check_outputs(const Request& request, const std::filesystem::path& picture, const InputFiles& inputs) {
  inputs.protect_from(picture);
  const auto check = [&](const char* flag, const std::filesystem::path& file) {
    if (file.empty()) return;
    if (extension_of(file) != ".npy") {
      throw UsageError{fmt::format(R"({} must end in .npy, not "{}")", flag, file.string())};
    }
    inputs.protect_from(file);
  };
  check("--depth-buffer", request.depth_buffer);
  check("--id-buffer", request.id_buffer);
  if (!request.id_buffer.empty() && request.id_buffer.lexically_normal() == request.depth_buffer.lexically_normal()) {
    throw UsageError{"--depth-buffer and --id-buffer need a file each"};
  }
}

void draw_frame(const Request& request, Shot& shot, int number, Renderer& renderer, Image& frame,
                DrawOptions options = {}) {
  const Camera camera = shot.go_to(number);
  options.filter = request.filter;
  require(renderer.draw(shot.scene(), camera, frame, options), request.file);
}

void draw_frames(const Request& request, Shot& shot, Renderer& renderer, Image& frame, FrameWriter& writer) {
  const auto frames = request.frames || shot.frames() > 1 ? std::optional{shot.frames()} : std::nullopt;
  BufferFile<float> depth{request.depth_buffer, frame.size(), frames};
  BufferFile<std::uint32_t> ids{request.id_buffer, frame.size(), frames};
  Progress progress{shot.frames()};
  for (int number = 0; number < shot.frames(); ++number) {
    draw_frame(request, shot, number, renderer, frame, {.depth = depth.entries(), .ids = ids.entries()});
    writer.write(frame);
    depth.write();
    ids.write();
    progress.show(number + 1);
  }
  writer.finish();
  depth.finish();
  ids.finish();
}

/// Whether the frame after the last would be the first again, but for the rounding of a few pixels.
bool comes_round(const Request& request, Shot& shot, Renderer& renderer, Image& frame) {
  draw_frame(request, shot, 0, renderer, frame);
  const Image first = frame;
  draw_frame(request, shot, shot.frames(), renderer, frame);
  const std::int64_t changed = std::transform_reduce(first.row(0), first.row(first.height()), frame.row(0),
                                                     std::int64_t{0}, std::plus{}, std::not_equal_to{});
  return changed <= std::int64_t{frame.width()} * frame.height() / 2000;
}

}  // namespace

Status render(const Request& given) {
  const Request request = with_even_rate(given);
  check_outputs(request, request.output, InputFiles{request.files});
  choose_destination(request, true);  // Wrong usage is told before a slow load.
  LoadedLevel level = open_level(request);
  const Destination destination = choose_destination(request, level.walk.has_value());
  check_outputs(request, destination.file, InputFiles{level.report.files});
  print_order_of_layers(request, level.report);

  Shot shot{request, level, destination.raw || destination.video || destination.pattern};
  Image frame = make_frame(request, level.size);
  Renderer renderer{request.renderer};
  if (request.loop && !comes_round(request, shot, renderer, frame)) {
    level.report.warnings.push_back(
        {{request.file.string()},
         fmt::format("the loop jumps, since something that is animated does not come round in {:g} seconds; "
                     "--hide it, or set --seconds",
                     level.loop_seconds.value_or(0))});
  }
  draw_frames(request, shot, renderer, frame,
              *open_writer(destination, request, level, shot.frames(), renderer.threads()));
  if (request.output.empty()) print_line("Wrote " + destination.file.string());
  flush_output();
  print_warnings(level.report.warnings);
  if (!level.walk) warn_of_idle_flags(request, level.scene.settings().view);
  if (destination.video == VideoFormat::gif && request.fps > 50) {
    print_warnings({{{destination.file.string()}, "browsers play a GIF slowly if its --fps is above 50"}});
  }
  return Status::done;
}

}  // namespace diorama::app
