#include <spng.h>

#include <memory>
#include <new>

#include "formats/images/codecs.hpp"

namespace diorama {
namespace {

/// For text and colour profiles, which libspng inflates and keeps although they are of no use to us.
constexpr std::size_t max_metadata_bytes = std::size_t{64} << 20;

}  // namespace

Image decode_png(const File& file, LoadContext& context) {
  // Each chunk's own checksum already covers the compressed data.
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free};
  if (!png) throw std::bad_alloc{};
  const auto check = [&](int status) {
    if (status == SPNG_IO_EOF) fail(file.place(file.bytes.size()), "the PNG image is cut short");
    if (status != SPNG_OK) fail(file.place(), std::string{"the PNG image is corrupt: "} + spng_strerror(status));
  };
  check(spng_set_png_buffer(png.get(), file.bytes.data(), file.bytes.size()));
  check(spng_set_chunk_limits(png.get(), max_metadata_bytes, max_metadata_bytes));

  spng_ihdr header{};
  check(spng_get_ihdr(png.get(), &header));
  Image image = allocate_image(header.width, header.height, file.place(16), context);
  const std::size_t size = sizeof(Pixel) * header.width * header.height;
  check(spng_decode_image(png.get(), image.row(0), size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  // This reaches the pixels' last checksum. Whatever else is wrong after them does no harm.
  if (const int rest = spng_decode_chunks(png.get()); rest == SPNG_IO_EOF || rest == SPNG_ECHUNK_CRC) check(rest);
  premultiply_all(image);
  return image;
}

}  // namespace diorama
