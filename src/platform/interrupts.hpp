#pragma once

#include <exception>

namespace diorama::platform {

/// Holds back Ctrl-C, and other requests to end, while there is something to clean up. When the last of these goes,
/// one that came takes its course; a second one does so at once. It is for the main thread of a command.
class DeferredInterrupts {
 public:
  DeferredInterrupts() {
    if (count++ == 0) defer();
  }
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts() {
    if (--count == 0) resume();
  }

  [[nodiscard]] static bool active() { return count > 0; }

 private:
  static void defer();
  static void resume();

  static inline int count = 0;
};

/// True while one is being held back.
bool interrupted();

struct Interrupted : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

inline void stop_if_interrupted() {
  if (interrupted()) throw Interrupted{};
}

}  // namespace diorama::platform
