#include <cstring>

#include "output/console.hpp"
#include "output/frame_writer.hpp"

namespace diorama::app {
namespace {

class RawWriter final : public FrameWriter {
 public:
  void write(const Image& frame) override {
    try {
      for (int y = 0; y < frame.height(); ++y) print(straight_row(frame, y));
      flush_output();
    } catch (const BrokenPipe&) {
      throw write_failure("standard output", std::make_error_code(std::errc::broken_pipe));
    }
  }

 private:
  std::string_view straight_row(const Image& frame, int y) {
    row_.assign(reinterpret_cast<const char*>(frame.row(y)), frame.width() * sizeof(Color));
    for (int x = 0; x < frame.width(); ++x) {
      char* pixel = &row_[x * sizeof(Color)];
      if (pixel[3] == '\xff') continue;
      const Color straight = frame.at(x, y);
      std::memcpy(pixel, &straight, sizeof straight);
    }
    return row_;
  }

  std::string row_;
};

}  // namespace

std::unique_ptr<FrameWriter> raw_writer() { return std::make_unique<RawWriter>(); }

}  // namespace diorama::app
