#pragma once

#include <array>
#include <csignal>

namespace diorama::app {

/// Holds back SIGINT, SIGTERM and SIGHUP while there are temporary files to remove. When it goes, a signal that came
/// takes its course; a second one does so at once.
class DeferredInterrupts {
 public:
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
  std::array<struct sigaction, signals.size()> previous_{};
};

/// Throws `CommandError` if a signal is being held back.
void stop_if_interrupted();

}  // namespace diorama::app
