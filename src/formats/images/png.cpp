#include <spng.h>

#include <algorithm>
#include <memory>
#include <new>

#include "formats/images/codecs.hpp"

namespace diorama {
namespace {

std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t number = 0;
  for (const unsigned char byte : bytes.substr(offset, 4)) number = number << 8 | byte;
  return number;
}

/// Gives libspng only the chunks that decide pixels. It would inflate and keep the others, and refuse many of them.
class PngChunks {
 public:
  explicit PngChunks(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] std::size_t offset() const { return offset_; }

  static int supply(spng_ctx* /*png*/, void* self, void* out, std::size_t count) {
    return static_cast<PngChunks*>(self)->read(static_cast<char*>(out), count) ? SPNG_OK : SPNG_IO_EOF;
  }

 private:
  static constexpr std::size_t signature_size = 8, header_size = 8, checksum_size = 4;

  bool read(char* out, std::size_t count) {
    while (count > 0) {
      if (offset_ == chunk_end_) open_next_chunk();
      if (offset_ >= bytes_.size()) return false;
      const std::size_t copied = bytes_.copy(out, std::min(count, chunk_end_ - offset_), offset_);
      out += copied;
      offset_ += copied;
      count -= copied;
    }
    return true;
  }

  void open_next_chunk() {
    for (; offset_ + header_size <= bytes_.size(); offset_ = chunk_end_) {
      const std::uint64_t length = big_endian_at(bytes_, offset_);
      chunk_end_ = std::min<std::uint64_t>(offset_ + header_size + length + checksum_size, bytes_.size());
      const std::string_view type = bytes_.substr(offset_ + 4, 4);
      const bool ancillary = type[0] >= 'a' && type[0] <= 'z';
      if (!ancillary || type == "tRNS") return;
    }
    offset_ = bytes_.size();
  }

  std::string_view bytes_;
  std::size_t offset_ = 0, chunk_end_ = signature_size;
};

}  // namespace

Image decode_png(const File& file, LoadContext& context) {
  // Each chunk's own checksum already covers the compressed data.
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free};
  if (!png) throw std::bad_alloc{};
  PngChunks chunks{file.bytes};
  const auto check = [&](int status) {
    if (status == SPNG_EMEM || status == SPNG_EOVERFLOW) throw std::bad_alloc{};
    if (status == SPNG_IO_EOF) fail(file.place(file.bytes.size()), "the PNG image is cut short");
    if (status != SPNG_OK)
      fail(file.place(chunks.offset()), std::string{"the PNG image is corrupt: "} + spng_strerror(status));
  };
  check(spng_set_png_stream(png.get(), PngChunks::supply, &chunks));

  spng_ihdr header{};
  const int opened = spng_get_ihdr(png.get(), &header);
  // libspng withholds the header if a row's bits overflow a size_t. The limits come first, as they do on any machine.
  if (opened == SPNG_EOVERFLOW) {
    context.spend_pixels(big_endian_at(file.bytes, 16), big_endian_at(file.bytes, 20), file.place(16));
  }
  check(opened);
  Image image = allocate_image(header.width, header.height, file.place(16), context);
  const std::size_t size = sizeof(Pixel) * header.width * header.height;
  check(spng_decode_image(png.get(), image.row(0), size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  // This reaches the pixels' last checksum. Whatever else is wrong after them does no harm.
  if (const int rest = spng_decode_chunks(png.get()); rest == SPNG_IO_EOF || rest == SPNG_ECHUNK_CRC) check(rest);
  premultiply_all(image);
  return image;
}

}  // namespace diorama
