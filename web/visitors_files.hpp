#pragma once

#include <diorama/result.hpp>
#include <filesystem>
#include <string>
#include <vector>

namespace diorama::playground {

/// Replaces each zip file that lies directly in `folder` with what it holds. Together they may hold `most_bytes`.
Result<> unpack_zips(const std::filesystem::path& folder, std::uint64_t most_bytes);

/// The files under `folder` that may be levels, by their paths from it, the likeliest first. They are images only if
/// there is nothing better.
std::vector<std::string> likely_levels(const std::filesystem::path& folder);

}  // namespace diorama::playground
