#pragma once

#include "formats/common/format.hpp"

namespace diorama {

bool is_scene_file(const Json& root);
void load_scene_file(const Json& root, LoadContext& context, Scene& scene);

inline constexpr Format scene_file_format{
    .name = "scene file", .description = "a scene file", .json = {is_scene_file, load_scene_file}};

}  // namespace diorama
