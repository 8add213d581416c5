#pragma once

#include <diorama/result.hpp>
#include <filesystem>
#include <string_view>

namespace diorama {

/// All of a file at once, through a `PendingFile`.
Result<> write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace diorama
