#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace diorama::test {

/// Waits until `condition` holds. False if it still does not after long enough for the busiest machine.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

bool is_installed(const std::string& program);

struct Launch {
  std::vector<std::string> arguments{};  ///< The first is the program.
  std::filesystem::path folder{};
  std::vector<std::string> environment{};     ///< NAME=VALUE, over our own. There is no display unless this names one.
  int output = -1, errors = -1;               ///< Descriptors to write to, in place of being recorded.
  std::optional<std::size_t> largest_file{};  ///< Writing more bytes fails, as on a full disk.
};

struct Outcome {
  int status = -1;  ///< As a shell has it: 128 more than the signal that ended it.
  std::string output{}, errors{};
};

/// A running program. It is stopped when this goes.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  /// So far.
  [[nodiscard]] std::string output() const { return read_file(records_ / "output"); }
  [[nodiscard]] std::string errors() const { return read_file(records_ / "errors"); }
  /// The status is -1 if it does not end.
  Outcome wait();

 private:
  Folder records_;
  pid_t id_ = 0;
};

}  // namespace diorama::test
