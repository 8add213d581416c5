#include "platform/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "platform/interrupts.hpp"
#include "platform/posix/system_calls.hpp"

extern char** environ;

namespace diorama::platform {
namespace {

struct CloseStream {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OwnedStream = std::unique_ptr<std::FILE, CloseStream>;

}  // namespace

struct ChildProcess::State {
  OwnedStream input;
  OwnedStream output{std::tmpfile()};  ///< A pipe that nobody reads would fill, and stall it.
  pid_t id = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) : state_(std::make_unique<State>()) {
  int ends[2];
  if (!state_->output || pipe(ends) != 0) throw_error();
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const OwnedStream its_end{fdopen(ends[0], "r")};
  state_->input.reset(fdopen(ends[1], "w"));
  if (!its_end || !state_->input) throw_error();

  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) pointers.push_back(const_cast<char*>(argument.c_str()));
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(state_->output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(state_->output.get()), STDERR_FILENO);
  const int error = posix_spawnp(&state_->id, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_error(error);
}

ChildProcess::~ChildProcess() {
  if (state_->id == 0) return;
  kill(state_->id, SIGKILL);
  waitpid(state_->id, nullptr, 0);
}

bool ChildProcess::feed(std::string_view bytes) {
  while (!bytes.empty()) {
    stop_if_interrupted();
    const ssize_t written = write(fileno(state_->input.get()), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

ChildProcess::Outcome ChildProcess::wait() {
  state_->input.reset();
  int status = 0;
  while (waitpid(state_->id, &status, 0) < 0) {
    if (errno != EINTR) throw_error();
    stop_if_interrupted();
  }
  state_->id = 0;

  Outcome outcome{.failure = {}, .output = std::string(most_output, '\0')};
  std::rewind(state_->output.get());
  outcome.output.resize(std::fread(outcome.output.data(), 1, outcome.output.size(), state_->output.get()));
  if (WIFSIGNALED(status)) {
    outcome.failure = fmt::format("killed by signal {}", WTERMSIG(status));
  } else if (WEXITSTATUS(status) != 0) {
    outcome.failure = fmt::format("exit status {}", WEXITSTATUS(status));
  }
  return outcome;
}

}  // namespace diorama::platform
