#pragma once

namespace diorama::bench {

/// All that is allocated now, whether it has been touched or not.
double heap_bytes();

/// The most of this process that has been in memory at once.
double peak_resident_bytes();

}  // namespace diorama::bench
