#pragma once

#include <optional>

#include "request.hpp"

namespace diorama::app {

struct Invocation {
  Status (*command)(const Request&) = nullptr;
  Request request{};
};

/// None if it answered `--help` or `--version` itself. Throws `UsageError`.
std::optional<Invocation> parse_command_line(const std::vector<std::string>& arguments);

}  // namespace diorama::app
