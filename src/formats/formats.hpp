#pragma once

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"

namespace diorama {

// What one format asks of another.

/// Loads a file of any format, refusing one that is already being read.
Scene load_any(File file, const Place& from, LoadContext& context);

/// Spends the image's pixels before it decodes them.
Image decode_image(const File& file, LoadContext& context);

/// The frames of an Aseprite file or of its JSON export: those of `tag`, or all of them. `from` names the tag.
Art read_aseprite_clip(const File& file, std::string_view tag, const Place& from, LoadContext& context);
/// The picture or the animation of one tile of a Tiled tileset. `from` names the tile.
Art read_tiled_clip(const File& tileset, int tile, const Place& from, LoadContext& context);

}  // namespace diorama
