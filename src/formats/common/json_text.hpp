#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Pieces of JSON: an array's items, or an object's members as `member` gives them. One may span lines.
using Parts = std::vector<std::string>;

/// Valid UTF-8, whatever `text` holds.
std::string json_string(std::string_view text);
/// The fewest digits that read back as the same number, which must be finite.
std::string json_number(double number);
std::string member(std::string_view key, std::string_view json);

/// `brackets` is "[]" or "{}".
std::string in_line(std::string_view brackets, const Parts& parts);
/// One part a line, indented.
std::string in_block(std::string_view brackets, const Parts& parts);
/// Appends `json`, with `indent` more spaces after each of its line breaks.
void append_indented(std::string& out, std::string_view json, std::size_t indent);

}  // namespace diorama
