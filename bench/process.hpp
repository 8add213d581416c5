#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

namespace diorama::bench {

/// Runs `work` in a copy of this process, which must have no other thread. False if it returns false or dies.
bool run_apart(const std::function<bool()>& work);

/// Runs a program from the PATH with no output, and returns true if it succeeded.
bool run_program(std::vector<std::string> arguments);

/// A program from the PATH, with pipes for its input and output. It must end when they are closed.
class PipedProgram {
 public:
  explicit PipedProgram(std::vector<std::string> arguments);
  PipedProgram(const PipedProgram&) = delete;
  PipedProgram& operator=(const PipedProgram&) = delete;
  ~PipedProgram();

  [[nodiscard]] int input() const { return input_; }
  [[nodiscard]] int output() const { return output_; }

 private:
  pid_t child_ = 0;
  int input_ = -1, output_ = -1;
};

}  // namespace diorama::bench
