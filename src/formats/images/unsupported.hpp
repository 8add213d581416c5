#pragma once

#include <string_view>

#include "formats/common/file.hpp"

namespace diorama {

/// "an SVG", "a TGA" or "a TIFF", for an image that Tiled opens and Diorama does not. Empty for any other file.
std::string_view unsupported_image_kind(const File& file);

}  // namespace diorama
