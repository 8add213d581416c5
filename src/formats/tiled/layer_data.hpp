#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/model.hpp"

namespace diorama::tiled {

/// The cells of a tile layer, from any of Tiled's encodings.
std::vector<Block> read_blocks(const Element& layer, bool infinite, LoadContext& context);

/// 0 if the field is absent.
Gid read_gid(const Field& field);

}  // namespace diorama::tiled
