#pragma once

#include <diorama/image.hpp>
#include <memory>
#include <string>

namespace diorama {

namespace detail {
struct TextureData;
}

enum class Alpha { straight, premultiplied };

/// Immutable art. Copies are cheap and share their pixels, across threads too.
class Texture {
 public:
  /// No art at all: 0 by 0.
  Texture() = default;
  /// `file` names the image file that holds exactly these pixels, if one does; a saved scene then refers to it.
  explicit Texture(Image image, std::string file = {});
  /// Copies the caller's own pixels.
  Texture(ImageView pixels, Alpha alpha);

  explicit operator bool() const { return data_ != nullptr; }
  [[nodiscard]] Size size() const;
  /// Transparent outside the texture.
  [[nodiscard]] Color at(int x, int y) const;
  /// True if no texel lets anything show through.
  [[nodiscard]] bool opaque() const;

  /// The part of `region` that lies inside, as a texture of its own: no filter reads beyond it. It shares the pixels,
  /// but takes time in step with its area, so keep it for as long as you use it.
  [[nodiscard]] Texture crop(Region region) const;
  /// The uncropped texture that this one was cut from, and where. Itself and all of it, if it was not cut.
  [[nodiscard]] Texture sheet() const;
  [[nodiscard]] Region region() const;
  /// The sheet's pixels and its file.
  [[nodiscard]] const Image& sheet_image() const;
  [[nodiscard]] const std::string& file() const;

  /// True for the same region of the same sheet.
  bool operator==(const Texture& other) const;

 private:
  friend struct detail::TextureData;
  std::shared_ptr<const detail::TextureData> data_;
};

}  // namespace diorama
