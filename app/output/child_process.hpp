#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::app {

/// A program from the PATH that we feed. No shell reads its arguments. It is killed unless it was waited for.
class ChildProcess {
 public:
  struct Outcome {
    std::string failure;  ///< Such as "exit status 1"; empty for success.
    std::string output;   ///< The start of what it printed.
  };

  /// Throws `std::system_error` if the program cannot be started.
  explicit ChildProcess(std::vector<std::string> arguments);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// To its standard input. False if it has stopped reading.
  [[nodiscard]] bool feed(std::string_view bytes);
  /// Ends its input, and waits for it.
  Outcome wait();

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Close>;

  File input_, output_;
  pid_t id_ = 0;
};

}  // namespace diorama::app
