#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command_error.hpp"

namespace diorama::app {

/// Standard output is a pipe whose other end was closed.
struct BrokenPipe : std::exception {};

/// Valid UTF-8, with whatever could steer a terminal spelled as `\uXXXX`.
std::string printable(std::string_view text);
/// "1 node", "2 nodes".
std::string counted(std::size_t count, std::string_view noun);

/// To standard output, as it is. These two throw `BrokenPipe` or `CommandError`.
void print(std::string_view bytes);
void flush_output();
/// For a command that has already failed.
void flush_output_if_possible();
/// One printable line, to standard output.
void print_line(std::string_view text);

/// To standard error, as it is.
void print_aside(std::string_view bytes);
/// One printable line, to standard error.
void print_error(const Problem& error);
/// Call it once nothing more can fail: a failure is one line.
void print_warnings(const std::vector<Problem>& warnings);

}  // namespace diorama::app
