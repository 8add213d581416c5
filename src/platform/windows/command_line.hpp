#pragma once

#include <string>
#include <vector>

namespace diorama::platform {

/// The one string that a Windows program's C runtime splits into these arguments again.
inline std::string command_line_of(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& argument : arguments) {
    line += line.empty() ? "\"" : " \"";
    // Backslashes are doubled only before a quotation mark.
    std::size_t backslashes = 0;
    for (const char letter : argument) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

}  // namespace diorama::platform
