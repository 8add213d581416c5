#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::platform {

/// A program from the PATH that we feed. No shell reads its arguments. It is killed unless it was waited for.
class ChildProcess {
 public:
  struct Outcome {
    std::string failure;  ///< Such as "exit status 1"; empty for success.
    std::string output;   ///< The start of what it printed.
  };

  /// Throws `std::system_error` if the program cannot be started.
  explicit ChildProcess(const std::vector<std::string>& arguments);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Both throw `Interrupted`.

  /// To its standard input. False if it has stopped reading.
  [[nodiscard]] bool feed(std::string_view bytes);
  /// Ends its input, and waits for it.
  Outcome wait();

 private:
  static constexpr std::size_t most_output = 4096;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace diorama::platform
