#include "platform/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "platform/posix/system_calls.hpp"

namespace diorama::platform {

std::vector<std::string> start_command(int count, const char* const* arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If our parent ignored it, a child's exit status would be lost.
  // Were a standard stream closed, a file of ours would take its number, and messages would go into that file.
  for (int stream = 0; stream <= 2; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  return {arguments + std::min(count, 1), arguments + count};
}

void write_to(Stream stream, std::string_view bytes) { write_all(descriptor_of(stream), bytes); }

}  // namespace diorama::platform
