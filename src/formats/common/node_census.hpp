#pragma once

#include "formats/common/context.hpp"
#include "formats/common/text_file.hpp"

namespace diorama {

// Parsing takes several times a file's size. These end the load before that, and with no memory of their own, if the
// file lists more nodes, layers and objects than the limit has room for. They pass over whatever else is wrong with it.

void refuse_crowded_json(const TextFile& file, LoadContext& context);
void refuse_crowded_xml(const TextFile& file, LoadContext& context);

}  // namespace diorama
