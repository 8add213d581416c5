#pragma once

#include <functional>
#include <string>
#include <vector>

namespace diorama::bench {

/// Runs `work` in a copy of this process, which must have no other thread. False if it returns false or dies.
bool run_apart(const std::function<bool()>& work);

/// Runs a program from the PATH with no output, and returns true if it succeeded.
bool run_program(std::vector<std::string> arguments);

}  // namespace diorama::bench
