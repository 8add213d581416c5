#pragma once

#include <diorama/node.hpp>

namespace diorama {

/// Each says what is out of range, or gives null if nothing is.
const char* fault_in(const Node& node);
const char* fault_in(const Drawable& drawable);
const char* fault_in(const Animation& animation);

}  // namespace diorama
