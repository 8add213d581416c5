#include "support/process.hpp"

#include <chrono>
#include <thread>

namespace diorama::test {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{90};
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{4});
  }
  return true;
}

}  // namespace diorama::test
