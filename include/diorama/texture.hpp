/// @file
/// Immutable pictures, which a scene shares.

#pragma once

#include <diorama/image.hpp>
#include <memory>
#include <string>

namespace diorama {

namespace detail {
struct TextureData;
}

/// How the colours of some pixels relate to their alpha.
enum class Alpha {
  straight,       ///< They are independent of it, as in a PNG file.
  premultiplied,  ///< They have been multiplied by it, as in an `Image`.
};

/// An immutable picture. Copies are cheap and share their pixels, across threads too.
class Texture {
 public:
  /// No art at all: 0 by 0.
  Texture() = default;
  /// Takes over the pixels of `image`. `file` names the image file that holds exactly these, if one does; a saved scene
  /// then refers to it.
  explicit Texture(Image image, std::string file = {});
  /// Copies the caller's own pixels, whose kind of alpha is `alpha`.
  Texture(ImageView pixels, Alpha alpha);

  /// False for a texture with no pixels.
  explicit operator bool() const { return data_ != nullptr; }
  /// Its width and height in texels.
  [[nodiscard]] Size size() const;
  /// The colour of one texel, with straight alpha. Transparent outside the texture.
  [[nodiscard]] Color at(int x, int y) const;
  /// True if no texel lets anything show through.
  [[nodiscard]] bool opaque() const;

  /// The part of `region` that lies inside, as a texture of its own: no filter reads beyond it. It shares the pixels,
  /// but takes time in step with its area, so keep it for as long as you use it.
  [[nodiscard]] Texture crop(Region region) const;
  /// The uncropped texture that this one was cut from; itself if it was not cut.
  [[nodiscard]] Texture sheet() const;
  /// Where it lies in `sheet()`; all of that if it was not cut.
  [[nodiscard]] Region region() const;
  /// The pixels of the whole of `sheet()`, for as long as the texture lives.
  [[nodiscard]] const Image& sheet_image() const;
  /// The image file that holds `sheet()`; empty if there is none.
  [[nodiscard]] const std::string& file() const;

  /// True for the same region of the same sheet.
  bool operator==(const Texture& other) const;

 private:
  friend struct detail::TextureData;
  std::shared_ptr<const detail::TextureData> data_;
};

}  // namespace diorama
