#include "formats/scene_file/safe_file_name.hpp"

#include "core/utf8.hpp"
#include "formats/common/text.hpp"

namespace diorama::scene_file {
namespace {

/// Windows has these in every folder, with any extension.
bool names_a_device(std::string_view name) {
  const std::string stem = lower_case(trim(name.substr(0, name.find('.'))));
  const bool is_port =
      stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && parse_integer(stem.substr(3));
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

std::string safe_file_name(std::string_view text) {
  constexpr std::size_t most_bytes = 120;
  constexpr std::u32string_view reserved = U"/\\:*?\"<>|";
  std::string name;
  while (!text.empty() && name.size() < most_bytes) {
    const char32_t character = take_character(text);
    append_utf8(name,
                steers_terminal(character) || reserved.find(character) != std::u32string_view::npos ? U'_' : character);
  }
  if (name.starts_with('.')) name.front() = '_';
  if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
  return names_a_device(name) ? '_' + name : name;
}

}  // namespace diorama::scene_file
