#pragma once

#include "formats/common/context.hpp"

namespace diorama::aseprite {

/// Expands the zlib data of a cel or a tileset to at most `size` bytes. Of damaged data it gives what it can, which may
/// be nothing, and warns.
std::string inflate_pixels(std::string_view data, std::uint64_t size, const Place& place, LoadContext& context);

}  // namespace diorama::aseprite
