#pragma once

#include "formats/common/format.hpp"

namespace diorama {

bool is_ldtk(const Json& root);
void load_ldtk(const Json& root, LoadContext& context, Scene& scene);

inline constexpr Format ldtk_format{
    .name = "LDtk project", .description = "an LDtk project", .json = {is_ldtk, load_ldtk}};

}  // namespace diorama
