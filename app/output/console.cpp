#include "output/console.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>

namespace diorama::app {
namespace {

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw BrokenPipe{};
  throw write_failure("standard output", errno);
}

}  // namespace

std::string printable(std::string_view text) { return to_string(Problem{.message = std::string{text}}); }

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void print_line(std::string_view text) { print(printable(text) + '\n'); }

void print_error(const Problem& error) {
  const std::string line = (error.place.file.empty() ? "diorama: " : "") + to_string(error) + '\n';
  std::fputs(line.c_str(), stderr);
}

void print_warnings(const std::vector<Problem>& warnings) {
  for (const Problem& warning : warnings) print_error({warning.place, "warning: " + warning.message});
}

}  // namespace diorama::app
