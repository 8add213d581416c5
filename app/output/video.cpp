#include <fmt/core.h>

#include <algorithm>
#include <array>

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

/// From the best. Left to choose, an ffmpeg without the first would write MPEG-4 part 2, which browsers do not play.
constexpr std::array h264_encoders{"libx264",    "libopenh264", "h264_videotoolbox", "h264_mf",
                                   "h264_nvenc", "h264_qsv",    "h264_amf"};

/// What every player shows in the right colours. It needs even sides. Newer versions of ffmpeg take the tags from the
/// frames, and older ones from the options.
Arguments tagged_yuv() {
  return Arguments{"-vf",
                   "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
                   "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"} +
         Arguments{"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"};
}

Arguments mp4_encoding(const std::string& encoder, Size size, double fps) {
  // Only x264 aims at a quality. The others get bits enough for any picture.
  const double bits_a_second = std::clamp(0.4 * size.width * size.height * fps, 2e6, 1e8);
  const Arguments rate =
      encoder == "libx264" ? Arguments{"-crf", "16"} : Arguments{"-b:v", fmt::format("{:.0f}", bits_a_second)};
  return tagged_yuv() + Arguments{"-c:v", encoder} + rate + Arguments{"-movflags", "+faststart", "-f", "mp4"};
}

Arguments webm_encoding() {
  return tagged_yuv() + Arguments{"-crf", "20", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1", "-f", "webm"};
}

Arguments gif_encoding() {
  // A palette for each frame: with one for all, ffmpeg would hold every frame until the last.
  // Whole frames too: its search for what changed compares the indices of different palettes.
  return Arguments{"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none"} +
         Arguments{"-gifflags", "0", "-f", "gif"};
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

/// One run of ffmpeg. Each function gives the cause if it failed, and else nothing.
class Ffmpeg {
 public:
  // Leaving out the alpha of premultiplied pixels lays them over black.
  Ffmpeg(const std::filesystem::path& file, Size size, double fps, const Arguments& encoding)
      : process_(Arguments{"ffmpeg", "-loglevel", "level+error", "-xerror", "-y", "-f", "rawvideo", "-pixel_format",
                           "rgb0"} +
                 Arguments{"-video_size", fmt::format("{}x{}", size.width, size.height), "-framerate",
                           fmt::format("{}", fps)} +
                 Arguments{"-i", "pipe:0"} + encoding + Arguments{"file:" + file.string()}) {}

  std::string write(const Image& frame) {
    const std::size_t bytes = sizeof(Color) * frame.width() * frame.height();
    if (process_.feed({reinterpret_cast<const char*>(frame.row(0)), bytes})) return {};
    const std::string cause = finish();
    return cause.empty() ? "it stopped reading frames" : cause;
  }

  std::string finish() {
    const platform::ChildProcess::Outcome outcome = process_.wait();
    if (const std::string_view error = logged_error(outcome.output); !error.empty()) return std::string{error};
    if (outcome.failure.empty() || outcome.output.empty()) return outcome.failure;
    return fmt::format("{} ({})", first_line(outcome.output), outcome.failure);
  }

 private:
  platform::ChildProcess process_;
};

class VideoWriter final : public FrameWriter {
 public:
  VideoWriter(const std::filesystem::path& file, VideoFormat format, Size size, double fps)
      : name_(file), file_(file), ffmpeg_(file_.path(), size, fps, encoding(format, size, fps)) {}

  void write(const Image& frame) override { check(ffmpeg_.write(frame)); }

  void finish() override {
    check(ffmpeg_.finish());
    std::error_code not_a_file;  // A pipe has no size.
    if (std::filesystem::file_size(file_.path(), not_a_file) == 0) check("it wrote nothing");
    file_.commit();
  }

 private:
  [[nodiscard]] Arguments encoding(VideoFormat format, Size size, double fps) const {
    switch (format) {
      case VideoFormat::mp4: return working_mp4_encoding(size, fps);
      case VideoFormat::webm: return webm_encoding();
      case VideoFormat::gif: break;
    }
    return gif_encoding();
  }

  /// Tries each on one frame, since ffmpeg also lists encoders whose hardware is missing.
  [[nodiscard]] Arguments working_mp4_encoding(Size size, double fps) const {
    const Image frame{size};
    std::string complaint;
    for (const char* encoder : h264_encoders) {
      Arguments options = mp4_encoding(encoder, size, fps);
      Ffmpeg trial{file_.path(), size, fps, options};
      std::string cause = trial.write(frame);
      if (cause.empty()) cause = trial.finish();
      if (cause.empty()) return options;
      const auto says = [&](const char* words) { return cause.find(words) != std::string::npos; };
      if (says("Unknown encoder") || says("Encoder not found") || says("crf")) continue;
      // A failure that is not the encoder's, such as a full disk, would stop the others too.
      if (encoder == h264_encoders.front() && !says("x264") && !says("ncoder")) check(cause);
      if (complaint.empty()) complaint = fmt::format(" ({}: {})", encoder, cause);
    }
    throw CommandError{
        name_,
        fmt::format(
            "this ffmpeg has no H.264 encoder that works{}; install one that has libx264, or write a .webm or a .gif",
            complaint)};
  }

  void check(const std::string& cause) const {
    if (!cause.empty()) throw CommandError{name_, "ffmpeg failed: " + cause};
  }

  std::filesystem::path name_;
  OutputFile file_;
  Ffmpeg ffmpeg_;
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
