#pragma once

#include <diorama/tile_layer.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace diorama::scene_file {

// A tile layer's cell as its rows spell it: "." for none, or a number and then any of "d", "x", "y" and "r1" to "r5".

std::string to_word(TileRef ref);
std::optional<TileRef> parse_word(std::string_view word);

}  // namespace diorama::scene_file
