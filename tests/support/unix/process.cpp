#include "support/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace diorama::test {
namespace {

[[noreturn]] void become(Launch launch, const std::filesystem::path& output, const std::filesystem::path& errors) {
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(launch.output >= 0 ? launch.output : open(output.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
  dup2(launch.errors >= 0 ? launch.errors : open(errors.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  if (int ends[2]; launch.output_is_a_closed_pipe && pipe(ends) == 0) {
    close(ends[0]);
    dup2(ends[1], STDOUT_FILENO);
  }
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(number, SIG_DFL);
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}) unsetenv(name);
  for (std::string& setting : launch.environment) putenv(setting.data());
  if (launch.largest_file) {
    const rlimit limit{*launch.largest_file, *launch.largest_file};
    setrlimit(RLIMIT_FSIZE, &limit);
  }

  std::vector<char*> arguments(launch.arguments.size() + 1);
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) arguments[i] = launch.arguments[i].data();
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execvp(arguments[0], arguments.data());
  _exit(127);
}

}  // namespace

bool is_installed(const std::string& program) {
  return Process{{.arguments = {"sh", "-c", R"(command -v "$0")", program}}}.wait().status == 0;
}

Process::Process(const Launch& launch) {
  const std::filesystem::path output = records_.write("output", ""), errors = records_.write("errors", "");
  id_ = fork();
  if (id_ < 0) throw std::runtime_error{"cannot start " + launch.arguments.front()};
  if (id_ == 0) become(launch, output, errors);
}

Process::~Process() {
  for (const int number : {SIGTERM, SIGKILL}) {
    signal(number);
    if (id_ != 0) wait();
  }
}

void Process::interrupt() const { signal(SIGINT); }

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

Outcome Process::wait() {
  int status = 0;
  if (id_ == 0 || !eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; })) return {};
  id_ = 0;
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), output(), errors()};
}

}  // namespace diorama::test
