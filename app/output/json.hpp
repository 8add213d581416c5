#pragma once

#include <diorama/result.hpp>
#include <diorama/value.hpp>
#include <string>
#include <vector>

namespace diorama::app {

/// One line that is valid JSON and harmless on a terminal, whatever bytes the strings hold.
std::string to_json(const Value& value);

Value to_value(std::size_t count);
Value to_value(const std::vector<std::string>& texts);
/// Each has `file` and `message`, and where known `line` and `column`, or `offset`.
Value to_value(const std::vector<Problem>& problems);

}  // namespace diorama::app
