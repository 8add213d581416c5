#include "output/buffer_file.hpp"

#include <fmt/core.h>

namespace diorama::app {

std::string npy_header(std::string_view type, Size size, std::optional<int> frames) {
  using namespace std::string_view_literals;
  constexpr std::string_view signature = "\x93NUMPY\x01\x00"sv;
  constexpr std::size_t length = 128 - signature.size() - 2;  // The entries start on a multiple of 64 bytes.
  const std::string description = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}, {})}}", type,
                                              frames ? fmt::format("{}, ", *frames) : "", size.height, size.width);
  return fmt::format("{}{}{}{:<{}}\n", signature, static_cast<char>(length), '\0', description, length - 1);
}

}  // namespace diorama::app
