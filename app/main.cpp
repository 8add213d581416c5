#include <new>

#include "command_line.hpp"
#include "output/console.hpp"
#include "platform/console.hpp"

namespace diorama::app {
namespace {

Status run(int count, const char* const* arguments) {
  try {
    const std::optional<Invocation> invocation = parse_command_line(platform::start_command(count, arguments));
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
  flush_output_if_possible();
  return Status::failed;
}

}  // namespace
}  // namespace diorama::app

int main(int argc, char** argv) { return static_cast<int>(diorama::app::run(argc, argv)); }
