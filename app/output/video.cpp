#include <fmt/core.h>

#include <algorithm>

#include "command_error.hpp"
#include "output/frame_writer.hpp"
#include "platform/child_process.hpp"

namespace diorama::app {
namespace {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments a, const Arguments& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Arguments encoding(VideoFormat format) {
  // What every player shows in the right colours. It needs even sides.
  const Arguments yuv = Arguments{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"} +
                        Arguments{"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"};
  switch (format) {
    case VideoFormat::mp4: return yuv + Arguments{"-crf", "16", "-movflags", "+faststart", "-f", "mp4"};
    case VideoFormat::webm:
      return yuv + Arguments{"-crf", "20", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1", "-f", "webm"};
    case VideoFormat::gif: break;
  }
  // A palette for each frame: with one for all, ffmpeg would hold every frame until the last.
  // Whole frames too: its search for what changed compares the indices of different palettes.
  return Arguments{"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none"} +
         Arguments{"-gifflags", "0", "-f", "gif"};
}

Arguments ffmpeg_command(const std::filesystem::path& file, VideoFormat format, Size size, double fps) {
  // Leaving out the alpha of premultiplied pixels lays them over black.
  return Arguments{"ffmpeg", "-loglevel", "level+error", "-xerror", "-y", "-f", "rawvideo", "-pixel_format", "rgb0"} +
         Arguments{"-video_size", fmt::format("{}x{}", size.width, size.height), "-framerate", fmt::format("{}", fps)} +
         Arguments{"-i", "pipe:0"} + encoding(format) + Arguments{"file:" + file.string()};
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

/// ffmpeg can exit with 0 after it failed to close its file, so what it logs counts too.
std::string_view logged_error(std::string_view log) {
  const std::size_t start = std::min(log.find("[error] "), log.find("[fatal] "));
  return start == std::string_view::npos ? "" : first_line(log.substr(log.find(' ', start) + 1));
}

std::string why_ffmpeg_did_not_start(std::error_code cause) {
  if (cause == std::errc::no_such_file_or_directory) {
    return "video needs ffmpeg, which is not on the PATH; install it, or use -o f%04d.png";
  }
  if (cause == std::errc::function_not_supported) {
    return "video needs ffmpeg, and this build cannot start a program; pipe -o - into it, or use -o f%04d.png";
  }
  return "cannot start ffmpeg: " + cause.message();
}

class VideoWriter final : public FrameWriter {
 public:
  VideoWriter(const std::filesystem::path& file, VideoFormat format, Size size, double fps)
      : name_(file), file_(file), ffmpeg_(ffmpeg_command(file_.path(), format, size, fps)) {}

  void write(const Image& frame) override {
    const std::size_t bytes = sizeof(Color) * frame.width() * frame.height();
    if (ffmpeg_.feed({reinterpret_cast<const char*>(frame.row(0)), bytes})) return;
    wait_for_ffmpeg();
    fail("it stopped reading frames");
  }

  void finish() override {
    wait_for_ffmpeg();
    std::error_code not_a_file;  // A pipe has no size.
    if (std::filesystem::file_size(file_.path(), not_a_file) == 0) fail("it wrote nothing");
    file_.commit();
  }

 private:
  void wait_for_ffmpeg() {
    const platform::ChildProcess::Outcome outcome = ffmpeg_.wait();
    if (const std::string_view error = logged_error(outcome.output); !error.empty()) fail(error);
    if (outcome.failure.empty()) return;
    fail(outcome.output.empty() ? outcome.failure
                                : fmt::format("{} ({})", first_line(outcome.output), outcome.failure));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw CommandError{name_, fmt::format("ffmpeg failed: {}", cause)};
  }

  std::filesystem::path name_;
  OutputFile file_;
  platform::ChildProcess ffmpeg_;
};

}  // namespace

std::unique_ptr<FrameWriter> video_writer(const std::filesystem::path& file, VideoFormat format, Size size,
                                          double fps) {
  try {
    return std::make_unique<VideoWriter>(file, format, size, fps);
  } catch (const std::system_error& error) {
    throw CommandError{file, why_ffmpeg_did_not_start(error.code())};
  }
}

}  // namespace diorama::app
