#include <algorithm>
#include <cstdlib>
#include <diorama/image.hpp>
#include <new>
#include <utility>

#include "core/allocatable.hpp"
#include "core/pixel.hpp"
#include "platform/machine.hpp"

namespace diorama {
namespace {

/// The widest vector. Pixels start on a multiple of it, and as much can be read past their end.
constexpr std::size_t vector_bytes = 64;

std::size_t area(Size size) { return allocatable<Pixel>(static_cast<std::uint64_t>(size.width) * size.height); }

bool inside(Size size, int x, int y) { return x >= 0 && y >= 0 && x < size.width && y < size.height; }

}  // namespace

ImageView ImageView::part(Region region) const {
  const Region shared = intersection(region, {0, 0, size.width, size.height});
  if (shared.empty()) return {nullptr, {}, stride, order};
  return {row(shared.y) + shared.x, {shared.width, shared.height}, stride, order};
}

Image::Image(int width, int height) {
  if (width <= 0 || height <= 0) return;
  size_ = {width, height};
  const std::size_t bytes = area(size_) * sizeof(Pixel);
  std::size_t space = bytes + 2 * vector_bytes;
  block_.reset(std::calloc(space, 1));  // Unlike new, calloc leaves pages untouched until they are used.
  void* start = block_.get();
  if (start == nullptr) throw std::bad_alloc{};
  platform::prefer_huge_pages(start, space);
  pixels_ = static_cast<Pixel*>(std::align(vector_bytes, bytes, start, space));
}

Image::Image(const Image& other) : Image(other.size_) { std::copy_n(other.pixels_, area(size_), pixels_); }

Image::Image(Image&& other) noexcept
    : size_(std::exchange(other.size_, {})),
      block_(std::move(other.block_)),
      pixels_(std::exchange(other.pixels_, nullptr)) {}

Image& Image::operator=(Image other) noexcept {
  std::swap(size_, other.size_);
  std::swap(block_, other.block_);
  std::swap(pixels_, other.pixels_);
  return *this;
}

Color Image::at(int x, int y) const { return inside(size_, x, y) ? unpremultiply(row(y)[x]) : transparent; }

void Image::set(int x, int y, Color color) {
  if (inside(size_, x, y)) row(y)[x] = premultiply(color);
}

bool Image::operator==(const Image& other) const {
  return size_ == other.size_ && std::equal(pixels_, pixels_ + area(size_), other.pixels_);
}

void Image::Free::operator()(void* block) const { std::free(block); }

}  // namespace diorama
