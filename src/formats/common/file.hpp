#pragma once

#include <diorama/result.hpp>
#include <filesystem>
#include <string>

namespace diorama {

/// A file that was read, as it is stored.
struct File {
  std::filesystem::path path{};
  std::string bytes{};

  [[nodiscard]] Place place() const { return {.file = path.string()}; }
  [[nodiscard]] Place place(std::uint64_t offset) const { return {.file = path.string(), .offset = offset}; }
};

}  // namespace diorama
