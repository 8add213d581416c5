#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/model.hpp"

namespace diorama::tiled {

/// The cells of a tile layer, from any of Tiled's encodings.
std::vector<Chunk> read_chunks(const Element& layer, bool infinite);

/// How many the layer says that it has, without decoding them.
std::uint64_t count_cells(const Element& layer, bool infinite);

/// 0 if the field is absent.
Gid read_gid(const Attribute& field);

}  // namespace diorama::tiled
