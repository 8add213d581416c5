#pragma once

#include <map>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/text.hpp"

namespace diorama::cub3d {

/// A line such as `NO ./north.xpm`.
struct Setting {
  std::string key{}, value{};
  Place place{};
};

/// A line of the map.
struct Row {
  std::string text{};
  Place place{};
};

struct CubFile {
  std::map<std::string, Setting> settings{};  ///< By their keys, in lower case.
  std::vector<Row> rows{};                    ///< At least one.
};

/// Sorts a file's lines into settings and rows, dropping blank lines and comments.
CubFile split_lines(const TextFile& file, LoadContext& context);

/// How long `value` is up to the end of an image's extension; none if it has no such extension.
std::optional<std::size_t> image_name_length(std::string_view value);

}  // namespace diorama::cub3d
