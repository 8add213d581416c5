#include "platform/machine.hpp"

#include <bit>
#include <thread>

#include "platform/windows/system_calls.hpp"

namespace diorama::platform {

int processors() {
  DWORD_PTR allowed = 0, present = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed != 0) return std::popcount(allowed);
  return static_cast<int>(std::thread::hardware_concurrency());
}

// Windows gives large pages only to a program with a privilege that players' accounts lack.
void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace diorama::platform
