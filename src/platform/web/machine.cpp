#include "platform/machine.hpp"

namespace diorama::platform {

// Threads need response headers that most hosts of games do not send.
int processors() { return 1; }

// WebAssembly has one size of page.
void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace diorama::platform
