#pragma once

#include <diorama/image.hpp>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "output/files.hpp"

namespace diorama::app {

/// Where the frames of `render` go. It holds only a few at a time, and throws `CommandError`.
class FrameWriter {
 public:
  virtual ~FrameWriter() = default;

  virtual void write(const Image& frame) = 0;
  /// Without this call, what is not yet complete is discarded.
  virtual void finish() {}
};

enum class VideoFormat { gif, mp4, webm };

std::unique_ptr<FrameWriter> picture_writer(const std::filesystem::path& file);
/// RGBA with straight alpha, to standard output.
std::unique_ptr<FrameWriter> raw_writer();
/// Through ffmpeg.
std::unique_ptr<FrameWriter> video_writer(const std::filesystem::path& file, VideoFormat format, Size size, double fps);

/// A file name with a place for a frame's number, as printf's `%d` or `%04d`. `%%` is a percent sign.
class NamePattern {
 public:
  /// None unless `text` has exactly one such place.
  static std::optional<NamePattern> parse(std::string_view text);
  [[nodiscard]] std::filesystem::path name(int number) const;

 private:
  std::string before_, after_;
  int digits_ = 0;
};

/// Encodes up to `threads` pictures at once.
std::unique_ptr<FrameWriter> numbered_writer(NamePattern pattern, int frames, InputFiles inputs, int threads);

}  // namespace diorama::app
