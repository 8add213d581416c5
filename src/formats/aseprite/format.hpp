#pragma once

#include "formats/common/format.hpp"

namespace diorama {

bool is_aseprite_sheet(const Json& root);
void refuse_aseprite_sheet(const Json& root, LoadContext& context, Scene& scene);

inline constexpr Format aseprite_sheet_format{.json = {is_aseprite_sheet, refuse_aseprite_sheet}};

}  // namespace diorama
