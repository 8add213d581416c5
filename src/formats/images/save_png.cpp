// libspng and libdeflate each take five to ten times as long over this as ISA-L does, for files a tenth smaller.

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <cstring>
#include <diorama/save.hpp>
#include <memory>
#include <span>
#include <vector>

#include "core/pixel.hpp"
#include "formats/common/write_file.hpp"

namespace diorama {
namespace {

using Bytes = std::vector<std::uint8_t>;
using PixelRow = std::span<const Pixel>;

/// Rows are filtered and compressed about this much at a time, so that they stay in the cache.
constexpr std::size_t band_bytes = std::size_t{1} << 17;

template <class Sink>
void append_big_endian(Sink& bytes, std::uint32_t number) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<std::uint8_t>(number >> shift));
}

void append_chunk(std::string& png, std::string_view type, std::span<const std::uint8_t> data) {
  append_big_endian(png, static_cast<std::uint32_t>(data.size()));
  const std::size_t start = png.size();
  png.append(type);
  png.append(reinterpret_cast<const char*>(data.data()), data.size());
  append_big_endian(png, crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(&png[start]), png.size() - start));
}

/// Compresses a stream of filtered rows into IDAT chunks.
class DataChunks {
 public:
  explicit DataChunks(std::string& png) : png_(png) {
    isal_deflate_init(stream_.get());
    stream_->level = 2;
    stream_->level_buf = workspace_.data();
    stream_->level_buf_size = ISAL_DEF_LVL2_DEFAULT;
    stream_->gzip_flag = IGZIP_ZLIB;
  }

  [[nodiscard]] bool add(std::span<std::uint8_t> rows, bool last) {
    stream_->next_in = rows.data();
    stream_->avail_in = static_cast<std::uint32_t>(rows.size());
    stream_->end_of_stream = last ? 1 : 0;
    do {
      stream_->next_out = output_.data();
      stream_->avail_out = band_bytes;
      if (isal_deflate(stream_.get()) != COMP_OK) return false;
      const std::size_t count = band_bytes - stream_->avail_out;
      if (count > 0) append_chunk(png_, "IDAT", {output_.data(), count});
    } while (last ? stream_->internal_state.state != ZSTATE_END : stream_->avail_in > 0);
    return true;
  }

 private:
  std::string& png_;
  std::unique_ptr<isal_zstream> stream_ = std::make_unique<isal_zstream>();
  Bytes workspace_ = Bytes(ISAL_DEF_LVL2_DEFAULT), output_ = Bytes(band_bytes);
};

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

bool append_pixels(std::string& png, const Image& image, bool opaque) {
  const auto width = static_cast<std::size_t>(image.width());
  const std::size_t row_bytes = 1 + width * (opaque ? 3 : 4);
  if (row_bytes > UINT32_MAX - band_bytes) return false;

  DataChunks chunks{png};
  Bytes band(band_bytes + row_bytes);
  std::vector<Pixel> spare, spare_above(width);
  PixelRow above = spare_above;
  std::size_t used = 0;
  for (int y = 0; y < image.height(); ++y) {
    const PixelRow row = opaque ? row_of(image, y) : with_straight_alpha(row_of(image, y), spare);
    (opaque ? filter_up<3> : filter_up<4>)(row, above, &band[used]);
    above = row;
    spare.swap(spare_above);
    used += row_bytes;
    const bool last = y + 1 == image.height();
    if ((last || used >= band_bytes) && !chunks.add({band.data(), std::exchange(used, 0)}, last)) return false;
  }
  return true;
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

}  // namespace

Result<> save_png(const Image& image, const std::filesystem::path& file) {
  if (image.width() == 0) return Problem{{.file = file.string()}, "a PNG cannot hold an image with no pixels"};
  const bool opaque = is_opaque(image);
  std::string png = "\x89PNG\r\n\x1a\n";
  append_chunk(png, "IHDR", header_of(image.size(), opaque));
  if (!append_pixels(png, image, opaque)) return Problem{{.file = file.string()}, "the image cannot be compressed"};
  append_chunk(png, "IEND", {});
  return write_file(file, png);
}

}  // namespace diorama
