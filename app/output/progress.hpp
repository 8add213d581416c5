#pragma once

#include <chrono>

namespace diorama::app {

/// A line on standard error that follows a long job, if that is a terminal. It wipes itself when it goes.
class Progress {
 public:
  explicit Progress(int frames);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(int frames_done);

 private:
  using Clock = std::chrono::steady_clock;

  int frames_;
  bool on_terminal_;
  int columns_used_ = 0;
  Clock::time_point start_ = Clock::now(), last_shown_ = start_;
};

}  // namespace diorama::app
