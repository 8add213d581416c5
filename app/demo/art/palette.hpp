#pragma once

#include <diorama/color.hpp>

/// Dusk. Every colour in the demo and the games is one of these, or a mix of them.
namespace diorama::demo::palette {

inline constexpr Color ink = rgb(0x120f28);
inline constexpr Color night = rgb(0x1f1d47);
inline constexpr Color indigo = rgb(0x383572);
inline constexpr Color violet = rgb(0x664c96);
inline constexpr Color plum = rgb(0xa25c9c);
inline constexpr Color rose = rgb(0xe8728e);
inline constexpr Color coral = rgb(0xff9879);
inline constexpr Color amber = rgb(0xffc670);
inline constexpr Color cream = rgb(0xfff3d6);

inline constexpr Color spruce = rgb(0x173a4d);
inline constexpr Color moss = rgb(0x2f6f66);
inline constexpr Color lime = rgb(0x9dbb6c);
inline constexpr Color teal = rgb(0x2fb5ab);
inline constexpr Color ember = rgb(0xe8563f);
inline constexpr Color bark = rgb(0x6b3a44);
inline constexpr Color sand = rgb(0xd9a08a);

}  // namespace diorama::demo::palette
