#pragma once

#include <cstddef>
#include <cstdint>
#include <diorama/color.hpp>
#include <diorama/geometry.hpp>
#include <memory>

namespace diorama {

/// The order of a pixel's four bytes in memory.
enum class PixelOrder { rgba, bgra };

/// Borrows pixels, four bytes each with premultiplied alpha. Rows must start on multiples of four bytes.
struct ImageView {
  void* pixels = nullptr;
  Size size{};
  std::ptrdiff_t stride = 0;  ///< Bytes from one row to the next.
  PixelOrder order = PixelOrder::rgba;

  /// The part of `region` that lies inside this view.
  [[nodiscard]] ImageView part(Region region) const;
  [[nodiscard]] std::uint32_t* row(int y) const {
    return static_cast<std::uint32_t*>(static_cast<void*>(static_cast<std::byte*>(pixels) + y * stride));
  }
};

/// Owns RGBA pixels with premultiplied alpha, row after row with no gaps. They start transparent.
class Image {
 public:
  Image() = default;
  /// A size that is not positive gives an empty image.
  Image(int width, int height);
  explicit Image(Size size) : Image(size.width, size.height) {}
  Image(const Image& other);
  Image(Image&& other) noexcept;
  Image& operator=(Image other) noexcept;
  ~Image() = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int width() const { return size_.width; }
  [[nodiscard]] int height() const { return size_.height; }
  [[nodiscard]] std::uint32_t* row(int y) { return pixels_ + std::ptrdiff_t{y} * size_.width; }
  [[nodiscard]] const std::uint32_t* row(int y) const { return pixels_ + std::ptrdiff_t{y} * size_.width; }

  /// These convert to and from straight alpha. Outside the image, `at` is transparent and `set` does nothing.
  [[nodiscard]] Color at(int x, int y) const;
  void set(int x, int y, Color color);

  [[nodiscard]] ImageView view() { return {pixels_, size_, std::ptrdiff_t{size_.width} * 4}; }
  operator ImageView() & { return view(); }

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
