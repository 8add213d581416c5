#include <algorithm>
#include <cstring>

#include "core/texture_data.hpp"

namespace diorama {
namespace {

Image copy_of(ImageView pixels, Alpha alpha) {
  Image image{pixels.pixels != nullptr ? pixels.size : Size{}};
  for (int y = 0; y < image.height(); ++y) {
    const auto* bytes = static_cast<const std::uint8_t*>(pixels.pixels) + y * pixels.stride;
    for (int x = 0; x < image.width(); ++x, bytes += 4) {
      Color color{bytes[0], bytes[1], bytes[2], bytes[3]};
      if (pixels.order == PixelOrder::bgra) std::swap(color.r, color.b);
      const Color legal{std::min(color.r, color.a), std::min(color.g, color.a), std::min(color.b, color.a), color.a};
      image.row(y)[x] = alpha == Alpha::straight ? premultiply(color) : std::bit_cast<Pixel>(legal);
    }
  }
  return image;
}

Pixel average(const Texels& texels, int left, int top, int right, int bottom) {
  const auto count = static_cast<std::uint32_t>((right - left) * (bottom - top));
  Pixel mean = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    std::uint32_t sum = count / 2;
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) sum += texels.at(x, y) >> shift & 255;
    }
    mean |= sum / count << shift;
  }
  return mean;
}

Image halve(const Texels& texels) {
  Image half{std::max(1, texels.width / 2), std::max(1, texels.height / 2)};
  const auto column = [&](std::int64_t x) { return static_cast<int>(x * texels.width / half.width()); };
  const auto row = [&](std::int64_t y) { return static_cast<int>(y * texels.height / half.height()); };
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x)
      half.row(y)[x] = average(texels, column(x), row(y), column(x + 1), row(y + 1));
  }
  return half;
}

}  // namespace

Texels TextureData::halved(int level) const {
  std::call_once(halved_, [this] {
    for (Texels last = texels; last.width > 1 || last.height > 1; last = texels_of(halves_.back())) {
      halves_.push_back(halve(last));
    }
  });
  return halves_.empty() ? texels : texels_of(halves_[std::min<std::size_t>(level, halves_.size()) - 1]);
}

Texture TextureData::named(Image image, std::string name, std::string file) {
  Texture texture;
  if (image.width() == 0) return texture;
  const auto data = std::make_shared<TextureData>();
  data->region = {0, 0, image.width(), image.height()};
  data->image = std::move(image);
  data->file = std::move(file);
  data->name = std::move(name);
  data->texels = texels_of(data->image);
  data->coverage = Coverage{data->texels};
  texture.data_ = data;
  return texture;
}

Texture::Texture(Image image, std::string file) : Texture(TextureData::named(std::move(image), {}, std::move(file))) {}

Texture::Texture(ImageView pixels, Alpha alpha) : Texture(copy_of(pixels, alpha)) {}

Size Texture::size() const { return data_ ? data_->texels.size() : Size{}; }

Color Texture::at(int x, int y) const {
  const bool inside = x >= 0 && y >= 0 && x < size().width && y < size().height;
  return inside ? unpremultiply(data_->texels.at(x, y)) : transparent;
}

bool Texture::opaque() const { return data_ && data_->coverage.opaque(); }

Texture Texture::crop(Region region) const {
  const Region whole{0, 0, size().width, size().height}, part = intersection(region, whole);
  if (part.empty()) return {};
  if (part == whole) return *this;
  const auto data = std::make_shared<TextureData>();
  data->sheet = sheet();
  data->region = {data_->region.x + part.x, data_->region.y + part.y, part.width, part.height};
  data->texels = {data_->texels.row(part.y) + part.x, part.width, part.height, data_->texels.stride};
  data->coverage = Coverage{data->texels};
  Texture cropped;
  cropped.data_ = data;
  return cropped;
}

Texture Texture::sheet() const { return data_ && data_->sheet ? data_->sheet : *this; }

Region Texture::region() const { return data_ ? data_->region : Region{}; }

const Image& Texture::sheet_image() const {
  static const Image none;
  return data_ ? sheet().data_->image : none;
}

const std::string& Texture::file() const {
  static const std::string none;
  return data_ ? sheet().data_->file : none;
}

bool Texture::operator==(const Texture& other) const {
  if (data_ == other.data_) return true;
  return data_ && other.data_ && data_->texels.data == other.data_->texels.data && size() == other.size();
}

}  // namespace diorama
