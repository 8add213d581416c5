#pragma once

#include "formats/common/file.hpp"

namespace diorama {

enum class Syntax { json, xml, other };

/// Judged by the first character that is not a space, in any encoding.
Syntax syntax_of(const File& file);

}  // namespace diorama
