#pragma once

#include "formats/aseprite/tag.hpp"

namespace diorama::aseprite {

/// The places in a sheet of the frames of `tag`, which is one of its `tags`. Tags count the sprite's frames, and a
/// sheet may hold only some of those, or each several times. Only the `names` of its frames tell which.
std::vector<int> frames_in_sheet(const Tag& tag, std::span<const Tag> tags, std::span<const std::string_view> names,
                                 LoadContext& context);

}  // namespace diorama::aseprite
