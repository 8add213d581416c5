#pragma once

#include <diorama/image.hpp>

#include "guests/protocol.hpp"
#include "stopwatch.hpp"

namespace diorama::bench {

/// Answers requests with `step(frame)` and `picture()`, until there are no more.
template <class Step, class Picture>
void serve(const Step& step, const Picture& picture) {
  for (Request request = 0; read_from(STDIN_FILENO, &request);) {
    if (request == send_picture) {
      const Image last = picture();
      write_to(STDOUT_FILENO, last.row(0), static_cast<std::size_t>(last.width()) * last.height());
    } else {
      const Stopwatch stopwatch;
      step(request);
      const double time = stopwatch.milliseconds();
      write_to(STDOUT_FILENO, &time);
    }
  }
}

}  // namespace diorama::bench
