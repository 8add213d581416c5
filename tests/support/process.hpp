#pragma once

#include <cstdint>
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
  std::vector<std::string> environment{};  ///< NAME=VALUE, over our own. There is no display unless this names one.
  bool output_is_a_closed_pipe = false;

  // Only Unix has these.
  int output = -1, errors = -1;               ///< Descriptors to write to, in place of being recorded.
  std::optional<std::size_t> largest_file{};  ///< Writing more bytes fails, as on a full disk.
};

/// Of a program that Ctrl-C ended.
inline constexpr int interrupted_status = 130;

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

  /// As Ctrl-C does.
  void interrupt() const;
  /// Only on Unix.
  void signal(int number) const;
  /// So far.
  [[nodiscard]] std::string output() const { return read_file(records_ / "output"); }
  [[nodiscard]] std::string errors() const { return read_file(records_ / "errors"); }
  /// The status is -1 if it does not end.
  Outcome wait();

 private:
  Folder records_;
  std::intptr_t id_ = 0;
};

}  // namespace diorama::test
