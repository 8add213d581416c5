#pragma once

#include "core/pixel.hpp"
#include "formats/common/context.hpp"

namespace diorama {

// Each decoder is given a file that starts as its format does, and fails on one that has lost any of its pixels.

Image decode_png(const File& file, LoadContext& context);
Image decode_jpeg(const File& file, LoadContext& context);
Image decode_gif(const File& file, LoadContext& context);
Image decode_webp(const File& file, LoadContext& context);
Image decode_bmp(const File& file, LoadContext& context);
Image decode_xpm(const File& file, LoadContext& context);

bool is_xpm(const File& file);

/// A transparent image, once the limits allow its size.
Image allocate_image(std::int64_t width, std::int64_t height, const Place& place, LoadContext& context);

void warn_of_damaged_end(const Place& place, LoadContext& context);

/// Turns pixels that were stored with straight alpha into premultiplied ones, in place.
void premultiply_all(Image& image);

}  // namespace diorama
