#pragma once

#include <diorama/result.hpp>
#include <filesystem>
#include <string_view>

namespace diorama {

/// Writes a temporary file and renames it, so that a failure leaves the old one whole. A link is followed, and a
/// device or a pipe is written to directly.
Result<> write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace diorama
