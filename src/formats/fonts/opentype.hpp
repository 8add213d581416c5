#pragma once

#include "formats/common/file.hpp"
#include "scene/text/vector_typeface.hpp"

namespace diorama {

/// True of TrueType too, and of a collection of either.
bool is_opentype(const File& file);

/// The file's first font. Glyphs are read as they are asked for.
std::unique_ptr<VectorSource> open_opentype(File file);

}  // namespace diorama
