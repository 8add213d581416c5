#pragma once

#include "formats/common/context.hpp"

namespace diorama {

/// Runs `part`, for what an editor shrugs off. If that fails, warns of the cause and then the `outcome`, and returns
/// false. A failure that ends the whole load still does.
template <class Part>
bool tolerate(LoadContext& context, std::string_view outcome, const Part& part) {
  try {
    part();
    return true;
  } catch (Failure& failure) {
    if (failure.fatal) throw;
    failure.problem.message.append("; ").append(outcome);
    context.warn(failure.problem);
    return false;
  }
}

}  // namespace diorama
