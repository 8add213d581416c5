#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <map>
#include <system_error>

namespace diorama::bench {
namespace {

bool succeeds(pid_t child) {
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/// `files` has what to give the program for some of its standard streams. Returns 0 if it cannot start.
pid_t start(std::vector<std::string> arguments, const std::map<int, int>& files) {
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [stream, file] : files) posix_spawn_file_actions_adddup2(&actions, file, stream);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? child : 0;
}

}  // namespace

bool run_apart(const std::function<bool()>& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child != 0) return succeeds(child);
  const bool done = work();
  std::fflush(nullptr);
  _exit(done ? 0 : 1);
}

bool run_program(std::vector<std::string> arguments) {
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  const pid_t child = start(std::move(arguments), {{STDOUT_FILENO, nowhere}, {STDERR_FILENO, nowhere}});
  close(nowhere);
  return succeeds(child);
}

PipedProgram::PipedProgram(std::vector<std::string> arguments) {
  std::array<int, 2> in{}, out{};
  if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0) {
    throw std::system_error{errno, std::generic_category(), "pipe"};
  }
  child_ = start(std::move(arguments), {{STDIN_FILENO, in[0]}, {STDOUT_FILENO, out[1]}});
  close(in[0]);
  close(out[1]);
  input_ = in[1];
  output_ = out[0];
}

PipedProgram::~PipedProgram() {
  close(input_);
  close(output_);
  succeeds(child_);
}

}  // namespace diorama::bench
