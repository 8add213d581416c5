#include <fcntl.h>

#include <csignal>
#include <new>

#include "command_line.hpp"
#include "output/console.hpp"

namespace diorama::app {
namespace {

void prepare_process() {
  // A closed pipe, or a cap on the size of files, is then a failed write that we can clean up after.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If our parent ignored it, ffmpeg's exit status would be lost.
  // Were a standard stream closed, a file of ours would take its number, and messages would go into that file.
  for (int stream = 0; stream <= 2; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

Status run(int count, const char* const* arguments) {
  try {
    const std::optional<Invocation> invocation = parse_command_line(count, arguments);
    const Status status = invocation ? invocation->command(invocation->request) : Status::done;
    flush_output();
    return status;
  } catch (const UsageError& error) {
    print_error({.message = error.what()});
    return Status::wrong_usage;
  } catch (const CommandError& failure) {
    print_error(failure.problem);
  } catch (const BrokenPipe&) {
    // Whoever closed the pipe, as `head` does, has read enough.
  } catch (const std::bad_alloc&) {
    print_error({.message = "out of memory"});
  } catch (const std::exception& error) {
    print_error({.message = error.what()});
  }
  return Status::failed;
}

}  // namespace
}  // namespace diorama::app

int main(int argc, char** argv) {
  diorama::app::prepare_process();
  return static_cast<int>(diorama::app::run(argc, argv));
}
