#include "output/console.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "platform/console.hpp"

namespace diorama::app {
namespace {

std::string pending_output;

/// A limit that was passed, with the flag that raises it. Any other problem stays as it is.
Problem with_flag(Problem problem) {
  constexpr std::string_view mark = "(Limits::";
  std::string& message = problem.message;
  const std::size_t start = message.rfind(mark), end = message.find(')', start);
  if (problem.code != Problem::Code::over_limit || end == std::string::npos) return problem;
  std::string name = message.substr(start + mark.size(), end - start - mark.size());
  std::ranges::replace(name, '_', '-');
  message.insert(end + 1, fmt::format("; --max-{} raises it", name));
  return problem;
}

}  // namespace

std::string printable(std::string_view text) { return to_string(Problem{.message = std::string{text}}); }

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print(std::string_view bytes) {
  constexpr std::size_t worth_a_write = 1 << 16;
  pending_output += bytes;
  if (pending_output.size() >= worth_a_write) flush_output();
}

void flush_output() {
  try {
    platform::write_to(platform::Stream::output, std::exchange(pending_output, {}));
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) throw BrokenPipe{};
    throw write_failure("standard output", error.code());
  }
}

void print_line(std::string_view text) { print(printable(text) + '\n'); }

void print_aside(std::string_view bytes) {
  try {
    platform::write_to(platform::Stream::errors, bytes);
  } catch (const std::system_error&) {
    // There is nowhere left to say so.
  }
}

void flush_output_if_possible() {
  try {
    flush_output();
  } catch (const std::exception&) {
    // The failure that is being reported matters more.
  }
}

void print_error(const Problem& error) {
  print_aside((error.place.file.empty() ? "diorama: " : "") + to_string(with_flag(error)) + '\n');
}

void print_warnings(const std::vector<Problem>& warnings) {
  for (const Problem& warning : warnings) print_error({warning.place, "warning: " + warning.message});
}

}  // namespace diorama::app
