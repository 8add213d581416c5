#include <cstddef>
#include <cstdint>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static diorama::fuzz::Harness harness{DIORAMA_FUZZ_FOLDER, DIORAMA_FUZZ_TARGET};
  harness.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
