#pragma once

#include "formats/common/format.hpp"

namespace diorama {

bool is_wad(const File& file);
void load_wad(const File& file, LoadContext& context, Scene& scene);

inline constexpr Format doom_format{.name = "DOOM WAD", .description = "a DOOM WAD", .bytes = {is_wad, load_wad}};

}  // namespace diorama
