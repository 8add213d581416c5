// libspng would compress through zlib, which takes up to twice as long over a busy picture, for larger files.

#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <diorama/save.hpp>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/pixel.hpp"
#include "formats/common/write_file.hpp"
#include "platform/machine.hpp"

namespace diorama {
namespace {

using Bytes = std::vector<std::uint8_t>;
using PixelRow = std::span<const Pixel>;

/// PNG allows 2 GiB, but some readers hold a whole chunk in memory.
constexpr std::size_t largest_chunk = std::size_t{1} << 20;

/// Bytes that are not zeroed, so that pages which stay unused take no memory.
struct Buffer {
  explicit Buffer(std::size_t count) : bytes(new std::uint8_t[count]), size(count) {}
  std::unique_ptr<std::uint8_t[]> bytes;
  std::size_t size;
};

template <class Sink>
void append_big_endian(Sink& bytes, std::uint32_t number) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<std::uint8_t>(number >> shift));
}

void append_chunk(std::string& png, std::string_view type, std::span<const std::uint8_t> data) {
  append_big_endian(png, static_cast<std::uint32_t>(data.size()));
  const std::size_t start = png.size();
  png.append(type);
  png.append(reinterpret_cast<const char*>(data.data()), data.size());
  append_big_endian(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

PixelRow row_of(const Image& image, int y) { return {image.row(y), static_cast<std::size_t>(image.width())}; }

bool is_opaque(const Image& image) {
  Pixel common = ~Pixel{};
  for (int y = 0; y < image.height() && alpha_of(common) == 255; ++y) {
    for (const Pixel pixel : row_of(image, y)) common &= pixel;
  }
  return alpha_of(common) == 255;
}

constexpr bool is_half_clear(Pixel pixel) { return alpha_of(pixel) - 1 < 254; }

/// The row itself if it reads the same with straight alpha, as most do, or else a converted copy in `spare`.
PixelRow with_straight_alpha(PixelRow row, std::vector<Pixel>& spare) {
  std::uint32_t half_clear = 0;
  for (const Pixel pixel : row) half_clear += is_half_clear(pixel) ? 1 : 0;
  if (half_clear == 0) return row;
  spare.assign(row.begin(), row.end());
  for (Pixel& pixel : spare) {
    if (is_half_clear(pixel)) pixel = std::bit_cast<Pixel>(unpremultiply(pixel));
  }
  return spare;
}

/// Writes the row under PNG's "Up" filter. With three channels, it spoils the byte after the row.
template <std::size_t channels>
void filter_up(PixelRow row, PixelRow above, std::uint8_t* out) {
  constexpr Pixel high_bits = 0x80808080U;
  *out++ = 2;
  for (std::size_t x = 0; x < row.size(); ++x) {
    // Four subtractions at once: the high bits keep a borrow from crossing into the next byte.
    const Pixel change = ((row[x] | high_bits) - (above[x] & ~high_bits)) ^ ((row[x] ^ ~above[x]) & high_bits);
    std::memcpy(out + x * channels, &change, sizeof change);
  }
}

Buffer filtered_rows(const Image& image, bool opaque) {
  const auto width = static_cast<std::size_t>(image.width());
  const std::size_t row_bytes = 1 + width * (opaque ? 3 : 4);
  Buffer rows{row_bytes * image.height() + 1};
  platform::prefer_huge_pages(rows.bytes.get(), rows.size);
  --rows.size;  // The byte that `filter_up` may spoil.

  std::vector<Pixel> spare, spare_above(width);
  PixelRow above = spare_above;
  const auto filter = opaque ? filter_up<3> : filter_up<4>;
  for (int y = 0; y < image.height(); ++y) {
    const PixelRow row = opaque ? row_of(image, y) : with_straight_alpha(row_of(image, y), spare);
    filter(row, above, &rows.bytes[y * row_bytes]);
    above = row;
    spare.swap(spare_above);
  }
  return rows;
}

Buffer compressed(const Buffer& plain) {
  constexpr int fastest_level = 1;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
      libdeflate_alloc_compressor(fastest_level), libdeflate_free_compressor};
  if (!compressor) throw std::bad_alloc{};
  Buffer stream{libdeflate_zlib_compress_bound(compressor.get(), plain.size)};
  stream.size =
      libdeflate_zlib_compress(compressor.get(), plain.bytes.get(), plain.size, stream.bytes.get(), stream.size);
  return stream;
}

Bytes header_of(Size size, bool opaque) {
  constexpr std::uint8_t bit_depth = 8, truecolor = 2, truecolor_with_alpha = 6;
  Bytes header;
  append_big_endian(header, size.width);
  append_big_endian(header, size.height);
  header.push_back(bit_depth);
  header.push_back(opaque ? truecolor : truecolor_with_alpha);
  header.resize(13);  // The usual compression and filters, and no interlacing.
  return header;
}

std::string png_of(const Image& image) {
  const bool opaque = is_opaque(image);
  const Buffer stream = compressed(filtered_rows(image, opaque));
  std::string png = "\x89PNG\r\n\x1a\n";
  append_chunk(png, "IHDR", header_of(image.size(), opaque));
  for (std::size_t at = 0; at < stream.size; at += largest_chunk) {
    append_chunk(png, "IDAT", {&stream.bytes[at], std::min(largest_chunk, stream.size - at)});
  }
  append_chunk(png, "IEND", {});
  return png;
}

}  // namespace

Result<std::string> encode_png(const Image& image) {
  if (image.width() == 0) return Problem{.message = "a PNG cannot hold an image with no pixels"};
  try {
    return png_of(image);
  } catch (const std::bad_alloc&) {
    return Problem{.message = "there is not enough memory to encode the PNG"};
  } catch (const std::length_error&) {
    return Problem{.message = "there is not enough memory to encode the PNG"};
  }
}

Result<> save_png(const Image& image, const std::filesystem::path& file) {
  const Result<std::string> png = encode_png(image);
  if (!png) return Problem{{file.string()}, png.error().message};
  return write_file(file, *png);
}

}  // namespace diorama
