#include "output/progress.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "output/console.hpp"
#include "platform/console.hpp"

namespace diorama::app {

Progress::Progress(int frames)
    : frames_(frames), on_terminal_(frames > 1 && platform::is_terminal(platform::Stream::errors)) {}

Progress::~Progress() {
  if (columns_used_ > 0) print_aside(fmt::format("\r{:{}}\r", "", columns_used_));
}

void Progress::show(int frames_done) {
  const Clock::time_point now = Clock::now();
  if (!on_terminal_ || now - last_shown_ < std::chrono::milliseconds{100}) return;
  last_shown_ = now;

  constexpr int bar_width = 24;
  const double share = static_cast<double>(frames_done) / frames_;
  const double seconds_left = std::chrono::duration<double>(now - start_).count() * (1 - share) / share;
  const std::string line =
      fmt::format("[{:{}}] frame {} of {}, {:.0f} s left", std::string(static_cast<int>(share * bar_width), '#'),
                  bar_width, frames_done, frames_, seconds_left);
  columns_used_ = std::max(columns_used_, static_cast<int>(line.size()));
  print_aside(fmt::format("\r{:{}}", line, columns_used_));
}

}  // namespace diorama::app
