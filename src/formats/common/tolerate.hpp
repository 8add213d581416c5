#pragma once

#include "formats/common/context.hpp"

// For what an editor shrugs off.

namespace diorama {

/// Warns of `failure` and then of what comes of it. Throws it again if it is no blemish of the file's: a limit, a path
/// outside the root folder, or a library that was left out.
void forgive(const Failure& failure, std::string_view outcome, LoadContext& context);

/// Runs `part`. If that fails, forgives it and returns false.
template <class Part>
bool tolerate(LoadContext& context, std::string_view outcome, const Part& part) {
  try {
    part();
    return true;
  } catch (const Failure& failure) {
    forgive(failure, outcome, context);
    return false;
  }
}

}  // namespace diorama
