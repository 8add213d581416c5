#pragma once

#include <string>
#include <string_view>

namespace diorama::scene_file {

/// Any text as the name of one file, which is not hidden and which every system can store. Empty only for no text.
std::string safe_file_name(std::string_view text);

}  // namespace diorama::scene_file
