#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

namespace diorama::bench {
namespace {

bool succeeds(pid_t child) {
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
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
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_WRONLY, 0);
  }
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &silence, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&silence);
  return error == 0 && succeeds(child);
}

}  // namespace diorama::bench
