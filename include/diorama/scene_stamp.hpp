/// @file
/// Bookkeeping that other headers need. Nothing here is part of the API.

#pragma once

#include <cstdint>

namespace diorama::detail {

/// The scene with which something last dealt, and how far along it was. Node ids mean nothing in another scene, or in
/// an older copy of that one.
struct SceneStamp {
  std::uint64_t lineage = 0, updates = 0;
};

}  // namespace diorama::detail
