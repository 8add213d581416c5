#pragma once

#include <diorama/result.hpp>
#include <diorama/value.hpp>
#include <filesystem>
#include <string>
#include <vector>

namespace diorama::app {

Value to_value(std::size_t count);
/// A whole number is an integer, so that it prints with no ".0".
Value to_value(double number);
Value to_value(const std::vector<std::string>& texts);
Value to_value(const std::vector<std::filesystem::path>& files);
/// Each has `file` and `message`, and where known `line` and `column`, or `offset`.
Value to_value(const std::vector<Problem>& problems);

}  // namespace diorama::app
