#pragma once

#include <diorama/load.hpp>

namespace diorama::fuzz {

bool is_sound(const std::filesystem::path& file);

/// Decodes it whole, and plays it as a stream round the end of a loop.
Result<> play_sound(const std::filesystem::path& file, const LoadOptions& options);

}  // namespace diorama::fuzz
