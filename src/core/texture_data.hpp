#pragma once

#include <diorama/texture.hpp>
#include <mutex>
#include <vector>

#include "core/coverage.hpp"

namespace diorama {

/// What a Texture holds, for the library's own use.
struct detail::TextureData {
  Texels texels;
  Coverage coverage;

  Texture sheet;  ///< Set only for a crop; the next three only for a sheet.
  Image image;
  std::string file;
  std::string name;  ///< What its level calls it, which may be anything.
  Region region;

  /// Null for no texture.
  static const TextureData* of(const Texture& texture) { return texture.data_.get(); }

  static Texture named(Image image, std::string name, std::string file = {});
  /// That of its sheet.
  static std::string name_of(const Texture& texture) { return texture ? of(texture.sheet())->name : ""; }

  /// The texture halved `level` times, or as often as it can be. The first call above level 0 makes all the levels.
  [[nodiscard]] Texels mipmap(int level) const { return level == 0 ? texels : halved(level); }

 private:
  [[nodiscard]] Texels halved(int level) const;

  mutable std::once_flag halved_;
  mutable std::vector<Image> halves_;
};

using detail::TextureData;

/// True if nothing shows through `texture` once it is modulated by `factors`.
inline bool is_opaque(const TextureData* texture, Pixel factors) {
  return texture != nullptr && texture->coverage.opaque() && alpha_of(factors) == 255;
}

/// The level whose texels are about as large as a pixel that spans `texels` of level 0.
inline int mipmap_for(float texels) {
  const int exponent = static_cast<int>(std::bit_cast<std::uint32_t>(texels * 1.5F) >> 23 & 255) - 127;
  return std::clamp(exponent, 0, 31);
}

inline Texels texels_of(const Image& image) { return {image.row(0), image.width(), image.height(), image.width()}; }

}  // namespace diorama
