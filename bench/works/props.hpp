#pragma once

#include <diorama/diorama.hpp>
#include <filesystem>

// What several pieces of work are made from.

namespace diorama::bench {

/// Well-mixed bits, the same on every machine.
constexpr std::uint32_t noise(std::uint32_t a, std::uint32_t b = 0, std::uint32_t c = 0) {
  std::uint32_t bits = a * 0x9e3779b1U + b * 0x85ebca77U + c * 0xc2b2ae3dU + 1;
  bits = (bits ^ bits >> 16) * 0x7feb352dU;
  bits = (bits ^ bits >> 15) * 0x846ca68bU;
  return bits ^ bits >> 16;
}

/// Goes from 0 to `span` and back again, at 3.7 pixels a frame.
double pan(int frame, double span);

/// `color`, mottled in blocks, so that a picture which is a few pixels out does not pass for the right one.
Color mottled(Color color, int x, int y);
/// Opaque in the middle, with an edge that fades over 3 pixels.
Texture soft_disc(int diameter, Color color);
inline Sprite small_sprite() { return {soft_disc(32, white)}; }
/// 64 by 64.
Texture bricks(Color color);

/// The texel that Diorama shows in a pixel whose left or top edge lies at `coordinate`.
inline int nearest_texel(double coordinate) { return static_cast<int>(std::floor(coordinate + 0.5 + 0x1p-20)); }
/// For a peer that is fastest when it need not keep alpha.
Image made_opaque(Image image);

/// Throws `Unavailable` unless the environment variable is set.
std::filesystem::path folder_from(const std::string& variable);

}  // namespace diorama::bench
