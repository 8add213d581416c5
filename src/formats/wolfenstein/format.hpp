#pragma once

#include "formats/common/format.hpp"

namespace diorama {

/// Any of the game's three files.
bool is_wolfenstein(const File& file);
void load_wolfenstein(const File& file, LoadContext& context, Scene& scene);
bool names_wolfenstein_maps(const std::filesystem::path& name);

inline constexpr Format wolfenstein_format{.name = "Wolfenstein 3D",
                                           .description = "Wolfenstein 3D data",
                                           .bytes = {is_wolfenstein, load_wolfenstein},
                                           .stands_for_folder = names_wolfenstein_maps};

}  // namespace diorama
