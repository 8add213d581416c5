/// @file
/// Pixels to draw into: an image that owns them, and a view that borrows them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <diorama/color.hpp>
#include <diorama/geometry.hpp>
#include <memory>

namespace diorama {

/// The order of a pixel's four bytes in memory.
enum class PixelOrder {
  rgba,  ///< Red, green, blue, alpha: as in an `Image`.
  bgra,  ///< Blue, green, red, alpha: as many window systems want.
};

/// Borrows pixels, four bytes each with premultiplied alpha. Rows must start on multiples of four bytes.
struct ImageView {
  void* pixels = nullptr;               ///< The top-left pixel. The memory must outlast every use of the view.
  Size size{};                          ///< Its width and height in pixels.
  std::ptrdiff_t stride = 0;            ///< Bytes from one row to the next.
  PixelOrder order = PixelOrder::rgba;  ///< The order of each pixel's bytes.

  /// A view of the part of `region` that lies inside this one. It shares the pixels.
  [[nodiscard]] ImageView part(Region region) const;
  /// The first pixel of row `y`, which is not checked.
  [[nodiscard]] std::uint32_t* row(int y) const {
    return static_cast<std::uint32_t*>(static_cast<void*>(static_cast<std::byte*>(pixels) + y * stride));
  }
};

/// Owns RGBA pixels with premultiplied alpha, row after row with no gaps. They start transparent.
class Image {
 public:
  Image() = default;
  /// A transparent image of that many pixels. A size that is not positive gives an empty one.
  Image(int width, int height);
  /// A transparent image of `size` pixels. A size that is not positive gives an empty one.
  explicit Image(Size size) : Image(size.width, size.height) {}
  /// Copies all the pixels.
  Image(const Image& other);
  /// Takes the pixels of `other`, and leaves it empty.
  Image(Image&& other) noexcept;
  /// Replaces the pixels, and the size, with those of `other`. Older views of this image are then invalid.
  Image& operator=(Image other) noexcept;
  ~Image() = default;

  /// Its width and height in pixels.
  [[nodiscard]] Size size() const { return size_; }
  /// The number of pixels in a row.
  [[nodiscard]] int width() const { return size_.width; }
  /// The number of rows.
  [[nodiscard]] int height() const { return size_.height; }
  /// The premultiplied pixels of row `y`, to change. `y` is not checked.
  [[nodiscard]] std::uint32_t* row(int y) { return pixels_ + std::ptrdiff_t{y} * size_.width; }
  /// The premultiplied pixels of row `y`, to read. `y` is not checked.
  [[nodiscard]] const std::uint32_t* row(int y) const { return pixels_ + std::ptrdiff_t{y} * size_.width; }

  /// The colour of one pixel, with straight alpha. Transparent outside the image.
  [[nodiscard]] Color at(int x, int y) const;
  /// Replaces one pixel with a colour of straight alpha. Does nothing outside the image.
  void set(int x, int y, Color color);

  /// Borrows all its pixels, until the image is assigned to or destroyed.
  [[nodiscard]] ImageView view() { return {pixels_, size_, std::ptrdiff_t{size_.width} * 4}; }
  /// Lets an image be passed wherever a view is asked for, as to `Renderer::draw`.
  operator ImageView() & { return view(); }

  /// True for the same size and the same pixels.
  bool operator==(const Image& other) const;

 private:
  struct Free {
    void operator()(void* block) const;
  };

  Size size_;
  std::unique_ptr<void, Free> block_;
  std::uint32_t* pixels_ = nullptr;
};

}  // namespace diorama
