#pragma once

#include "formats/common/format.hpp"

namespace diorama {

/// Also true of the kinds that are refused by name.
bool is_image(const File& file);
/// An image is a level of one sprite.
void load_image_as_level(const File& file, LoadContext& context, Scene& scene);

inline constexpr Format image_format{
    .name = "image", .description = "an image", .bytes = {is_image, load_image_as_level}};

}  // namespace diorama
