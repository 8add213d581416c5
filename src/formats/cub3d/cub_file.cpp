#include "formats/cub3d/cub_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/common/syntax.hpp"
#include "formats/cub3d/format.hpp"

namespace diorama {
namespace cub3d {
namespace {

bool is_letter(char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

bool is_wall_key(std::string_view key) {
  const std::string lower = lower_case(key);
  return lower == "no" || lower == "so" || lower == "we" || lower == "ea";
}

/// A key ends at a space, or where a value follows it without one.
std::string_view key_of(std::string_view line) {
  const bool color = line.size() > 1 && (line[0] == 'F' || line[0] == 'C') && !is_letter(line[1]) &&
                     line.find(',') < line.find_first_of(" \t");
  return line.substr(0, color ? 1 : line.find_first_of(" \t./\\"));
}

/// Programs add keys and cell characters of their own, so it goes by what the line holds and by where it is.
bool is_setting(std::string_view line, bool map_has_begun) {
  if (image_name_length(line)) return true;
  const std::string_view key = key_of(line);
  if ((key == "F" || key == "C") && line.find(',') != std::string_view::npos) return true;
  return !map_has_begun && is_letter(line[0]) && (key.size() < line.size() || key.size() <= 2);
}

/// Calls `visit` with each line that is not blank, and its offset.
template <class Visit>
void for_each_line(std::string_view text, const Visit& visit) {
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    if (!trim(line).empty()) visit(line, start);
    start += line.size() + 1;
  }
}

}  // namespace

std::optional<std::size_t> image_name_length(std::string_view value) {
  const std::string lower = lower_case(value) + ' ';
  for (std::size_t dot = lower.find('.'); dot != std::string::npos; dot = lower.find('.', dot + 1)) {
    for (const std::string_view extension : {".xpm", ".xpm42", ".png", ".jpg", ".jpeg", ".bmp", ".gif"}) {
      const std::size_t end = dot + extension.size();
      if (lower.compare(dot, extension.size(), extension) != 0) continue;
      if (std::string_view{" \t,;\""}.find(lower[end]) != std::string_view::npos) return end;
    }
  }
  return {};
}

CubFile split_lines(const TextFile& file, LoadContext& context) {
  CubFile parts;
  for_each_line(file.text(), [&](std::string_view whole, std::size_t offset) {
    const std::string_view line = trim(whole);
    if (line.starts_with("//") || line.starts_with("# ") || (line[0] == '#' && parts.rows.empty())) return;
    if (!is_setting(line, !parts.rows.empty())) {
      parts.rows.push_back(
          {std::string{whole.substr(0, line.data() + line.size() - whole.data())}, file.place(offset)});
      return;
    }
    const std::string_view key = key_of(line);
    const Setting setting{std::string{key}, std::string{trim(line.substr(key.size()))},
                          file.place(offset + (line.data() - whole.data()))};
    if (!parts.settings.emplace(lower_case(key), setting).second) {
      context.warn(setting.place, fmt::format("{} is given twice; the first one counts", quote(key)));
    }
  });
  if (parts.rows.empty())
    fail(file.place(file.text().size()), "the file ends before its map, which is rows of 1 and 0");
  return parts;
}

}  // namespace cub3d

bool is_cub3d(const File& file) {
  const std::string text = decode_text(file.bytes.substr(0, 1 << 16));
  if (text.find('\0') != std::string::npos || trim(text).starts_with('{') || trim(text).starts_with('<')) return false;
  int wall_keys = 0;
  cub3d::for_each_line(text, [&](std::string_view line, std::size_t /*offset*/) {
    if (cub3d::is_wall_key(cub3d::key_of(trim(line)))) ++wall_keys;
  });
  return wall_keys >= 3 ||
         (equal_ignoring_case(file.path.extension().string(), ".cub") && syntax_of(file) == Syntax::other);
}

}  // namespace diorama
