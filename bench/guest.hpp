#pragma once

#include "race.hpp"

namespace diorama::bench {

/// Starts a program from the PATH that keeps to guests/protocol.hpp, and draws frames of that size.
Contender guest(const std::string& name, std::vector<std::string> command, Size frame);

}  // namespace diorama::bench
