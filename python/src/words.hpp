#pragma once

#include <diorama/diorama.hpp>

#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"

// Python spells an enumerator as the scene file does. These are the ones that the file has no use for.

namespace diorama {

// clang-format off
template <> inline constexpr auto enum_words<Face> = words("north", "south", "east", "west");
template <> inline constexpr auto enum_words<Filter> = words("nearest", "linear");
template <> inline constexpr auto enum_words<Keep> = words("local", "world");
template <> inline constexpr auto enum_words<Simd> = words("best", "none", "sse4", "avx2", "avx512");
template <> inline constexpr auto enum_words<Skill> = words("easy", "medium", "hard");
template <> inline constexpr auto enum_words<Surface> = words(
    "wall", "door", "segment", "sprite", "floor", "ceiling", "upper", "middle", "lower");
template <> inline constexpr auto enum_words<Problem::Code> = words(
    "other", "unreadable", "unwritable", "unknown_format", "not_built", "not_utf8", "missing_key", "unknown_key",
    "over_limit");
// clang-format on

}  // namespace diorama
