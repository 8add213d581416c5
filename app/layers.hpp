#pragma once

#include "level.hpp"

namespace diorama::app {

/// The `LoadReport::format` of these two.
inline constexpr std::string_view layers_format = "layers";

/// Makes a scene of pictures, from far to near. Each repeats at a depth of its own, in a frame that fits the art.
Result<LoadedLevel> load_layers(const std::vector<std::filesystem::path>& files, const Request& request,
                                LoadReport& report);
/// The same for the pictures in the folder that the request names, in natural order.
Result<LoadedLevel> load_folder_of_layers(const Request& request, LoadReport& report);

/// For a folder, where the order was not the user's own choice.
void print_order_of_layers(const Request& request, const LoadReport& report);

}  // namespace diorama::app
