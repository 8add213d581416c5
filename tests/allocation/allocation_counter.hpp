#pragma once

#include <cstddef>

namespace diorama::test {

/// How many blocks this program has taken from the heap so far, on any thread and by any route.
std::size_t allocations();

}  // namespace diorama::test
