#include <libdeflate.h>
#include <spng.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>

#include "formats/images/codecs.hpp"

namespace diorama {
namespace {

std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t number = 0;
  for (const unsigned char byte : bytes.substr(offset, 4)) number = number << 8 | byte;
  return number;
}

std::string big_endian_bytes(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

/// Gives libspng only the chunks that decide pixels. It would inflate and keep the others, and refuse many of them.
class PngChunks {
 public:
  explicit PngChunks(std::string_view bytes)
      : bytes_(bytes), unread_(bytes.substr(0, signature_size)), chunk_end_(unread_.size()) {}

  [[nodiscard]] std::size_t offset() const { return chunk_end_ - unread_.size(); }
  /// Of the chunk in hand.
  [[nodiscard]] std::string_view type() const { return type_; }
  /// Of the tRNS chunk, if one has gone by.
  [[nodiscard]] std::optional<std::size_t> transparency_offset() const { return transparency_offset_; }

  static int supply(spng_ctx* /*png*/, void* self, void* out, std::size_t count) {
    return static_cast<PngChunks*>(self)->read(static_cast<char*>(out), count) ? SPNG_OK : SPNG_IO_EOF;
  }

 private:
  static constexpr std::size_t signature_size = 8, header_size = 8, checksum_size = 4;
  static constexpr std::size_t depth_offset = 24, color_type_offset = 25;

  bool read(char* out, std::size_t count) {
    while (count > 0) {
      if (unread_.empty() && !open_next_chunk()) return false;
      const std::size_t copied = unread_.copy(out, count);
      out += copied;
      unread_.remove_prefix(copied);
      count -= copied;
    }
    return true;
  }

  bool open_next_chunk() {
    while (chunk_end_ + header_size <= bytes_.size()) {
      const std::size_t start = chunk_end_;
      const std::uint64_t length = big_endian_at(bytes_, start);
      chunk_end_ = std::min<std::uint64_t>(start + header_size + length + checksum_size, bytes_.size());
      type_ = bytes_.substr(start + 4, 4);
      if (type_ == "tRNS") transparency_offset_ = start;
      const bool ancillary = type_[0] >= 'a' && type_[0] <= 'z';
      if (ancillary && type_ != "tRNS") continue;
      unread_ = bytes_.substr(start, chunk_end_ - start);
      if (type_ == "PLTE" && start > color_type_offset) fit_palette();
      if (!unread_.empty()) return true;
    }
    return false;
  }

  /// Leaves out the colours that no pixel can name, as libpng does.
  void fit_palette() {
    const bool indexed = bytes_[color_type_offset] == SPNG_COLOR_TYPE_INDEXED;
    const std::uint32_t usable = 3U << std::clamp<int>(bytes_[depth_offset], 1, 8);
    if (!indexed) {
      unread_ = {};
    } else if (unread_.size() > header_size + usable + checksum_size) {
      const std::string_view kept = unread_.substr(4, 4 + usable);
      palette_ =
          big_endian_bytes(usable).append(kept) + big_endian_bytes(libdeflate_crc32(0, kept.data(), kept.size()));
      unread_ = palette_;
    }
  }

  std::string_view bytes_, unread_, type_;
  std::size_t chunk_end_;
  std::string palette_;
  std::optional<std::size_t> transparency_offset_;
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
  spng_trns transparency{};
  const bool has_alpha = header.color_type >= SPNG_COLOR_TYPE_GRAYSCALE_ALPHA;
  const int sought = spng_get_trns(png.get(), &transparency);
  const bool lacks_transparency = !has_alpha && sought == SPNG_ECHUNKAVAIL;
  if (sought != SPNG_ECHUNKAVAIL) check(sought);
  const std::size_t size = sizeof(Pixel) * header.width * header.height;
  check(spng_decode_image(png.get(), image.row(0), size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  // This reaches the pixels' last checksum. Whatever else is wrong after them does no harm.
  const int rest = spng_decode_chunks(png.get());
  if (rest == SPNG_ECHUNK_CRC && chunks.type() == "IDAT") check(rest);
  if (rest == SPNG_IO_EOF || rest == SPNG_ECHUNK_CRC) warn_of_damaged_end(file.place(chunks.offset()), context);
  if (const auto offset = chunks.transparency_offset(); offset && lacks_transparency) {
    context.warn(file.place(*offset), "the PNG image's tRNS chunk is damaged or misplaced, so nothing is transparent");
  }
  premultiply_all(image);
  return image;
}

}  // namespace diorama
