#include "output/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "output/interrupts.hpp"

extern char** environ;

namespace diorama::app {
namespace {

[[noreturn]] void throw_error(int number) { throw std::system_error{number, std::generic_category()}; }

}  // namespace

// Its output goes to a file, because a pipe that nobody reads would fill and stall it.
ChildProcess::ChildProcess(std::vector<std::string> arguments) : output_(std::tmpfile()) {
  int ends[2];
  if (!output_ || pipe(ends) != 0) throw_error(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const File its_end{fdopen(ends[0], "r")};
  input_.reset(fdopen(ends[1], "w"));
  if (!its_end || !input_) throw_error(errno);

  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output_.get()), STDERR_FILENO);
  const int error = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_error(error);
}

ChildProcess::~ChildProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool ChildProcess::feed(std::string_view bytes) {
  while (!bytes.empty()) {
    stop_if_interrupted();
    const ssize_t written = write(fileno(input_.get()), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

ChildProcess::Outcome ChildProcess::wait() {
  input_.reset();
  int status = 0;
  while (waitpid(id_, &status, 0) < 0) {
    if (errno != EINTR) throw_error(errno);
    stop_if_interrupted();
  }
  id_ = 0;

  Outcome outcome{.failure = {}, .output = std::string(4096, '\0')};
  std::rewind(output_.get());
  outcome.output.resize(std::fread(outcome.output.data(), 1, outcome.output.size(), output_.get()));
  if (WIFSIGNALED(status)) {
    outcome.failure = fmt::format("killed by signal {}", WTERMSIG(status));
  } else if (WEXITSTATUS(status) != 0) {
    outcome.failure = fmt::format("exit status {}", WEXITSTATUS(status));
  }
  return outcome;
}

}  // namespace diorama::app
