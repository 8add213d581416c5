#pragma once

#include <cstddef>

namespace diorama::platform {

/// How many this program may run on.
int processors();

/// A hint for a large block that is not yet touched. Going through it in small pages costs more than its pixels do.
void prefer_huge_pages(void* start, std::size_t bytes);

}  // namespace diorama::platform
