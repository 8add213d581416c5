#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diorama::platform {

/// Readies the process of a command: a closed pipe or a full disk is then a failed write, which it can clean up after.
/// Takes what `main` was given, and returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_command(int count, const char* const* arguments);

enum class Stream { output, errors };

bool is_terminal(Stream stream);

/// Writes at once, and changes no byte. A terminal shows them as UTF-8. Throws `std::system_error`.
void write_to(Stream stream, std::string_view bytes);

}  // namespace diorama::platform
