#pragma once

#include "formats/common/format.hpp"

namespace diorama {

bool is_cub3d(const File& file);
void load_cub3d(const File& file, LoadContext& context, Scene& scene);

inline constexpr Format cub3d_format{
    .name = "cub3D map", .description = "a cub3D map", .bytes = {is_cub3d, load_cub3d}};

}  // namespace diorama
