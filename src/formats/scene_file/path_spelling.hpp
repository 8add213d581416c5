#pragma once

#include <diorama/file_source.hpp>
#include <filesystem>
#include <string>

#include "core/utf8.hpp"

namespace diorama::scene_file {

inline bool survives_as_text(const std::string& name) { return find_invalid_utf8(name) == std::string::npos; }

/// A path as a file in `folder` spells it: from there, or in full if it is on another drive. Empty if no text can.
inline std::string spelled_from(const std::filesystem::path& folder, const std::filesystem::path& path) {
  const DiskFiles disk;
  const std::string name = disk.canonical(path).lexically_proximate(disk.canonical(folder)).generic_string();
  return survives_as_text(name) ? name : "";
}

}  // namespace diorama::scene_file
