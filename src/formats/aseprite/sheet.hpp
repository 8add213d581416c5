#pragma once

#include "formats/common/context.hpp"

namespace diorama::aseprite {

/// A tag's frames, or all, from the JSON that goes with a sprite sheet. `from` is what asked for them.
Art clip_of_sheet(const File& file, std::string_view tag, const Place& from, LoadContext& context);

}  // namespace diorama::aseprite
