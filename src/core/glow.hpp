#pragma once

namespace diorama {

/// Nearer than this, the environment's glow grows no brighter.
inline constexpr double nearest_glow = 56;

}  // namespace diorama
