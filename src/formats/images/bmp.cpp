// Debian's small BMP readers are not made for strangers' files, and the safe ones come with a whole toolkit.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "formats/common/byte_reader.hpp"
#include "formats/images/codecs.hpp"

namespace diorama {
namespace {

enum class BmpCoding : std::uint32_t { plain, runs_of_8, runs_of_4, masks, masks_with_alpha = 6 };

struct BmpHeader {
  std::uint64_t pixels_offset = 0;
  std::int64_t width = 0, height = 0;
  bool top_down = false;
  int bits = 0;
  BmpCoding coding = BmpCoding::plain;
  std::array<std::uint32_t, 4> masks{};  // Red, green, blue, alpha.
  std::array<Pixel, 256> palette{};

  [[nodiscard]] bool has_masks() const { return coding == BmpCoding::masks || coding == BmpCoding::masks_with_alpha; }
  [[nodiscard]] bool has_runs() const { return coding == BmpCoding::runs_of_8 || coding == BmpCoding::runs_of_4; }
  [[nodiscard]] int image_row(std::int64_t stored) const {
    return static_cast<int>(top_down ? stored : height - 1 - stored);
  }
};

// The sizes of the second header that tell its version.
constexpr std::uint32_t os2_header = 12, windows_header = 40, header_with_alpha = 56, os2_long_header = 64;

bool is_supported(const BmpHeader& header) {
  const int bits = header.bits;
  if (header.has_masks()) return bits == 16 || bits == 32;
  if (header.has_runs()) return bits == (header.coding == BmpCoding::runs_of_8 ? 8 : 4);
  return header.coding == BmpCoding::plain && (bits == 24 || (bits <= 32 && std::has_single_bit(unsigned(bits))));
}

std::array<std::uint32_t, 4> read_masks(ByteReader& in, const BmpHeader& header, std::uint32_t header_size) {
  std::array<std::uint32_t, 4> masks{0xff0000, 0xff00, 0xff, 0};
  if (header.bits == 16) masks = {0x7c00, 0x3e0, 0x1f, 0};
  const bool has_alpha = (header_size >= header_with_alpha && header_size != os2_long_header) ||
                         header.coding == BmpCoding::masks_with_alpha;
  if (header.has_masks()) {
    for (int channel = 0; channel < (has_alpha ? 4 : 3); ++channel) masks[channel] = in.u32();
  } else if (header.bits == 32 && has_alpha) {
    in.skip(12);
    masks[3] = in.u32() & 0xff000000U;
  }
  return masks;
}

void read_palette(ByteReader& in, BmpHeader& header, std::uint32_t used, std::uint32_t entry_size) {
  const std::size_t room = header.pixels_offset > in.offset() ? (header.pixels_offset - in.offset()) / entry_size : 0;
  const std::size_t count = std::min({room, std::size_t{used == 0 ? 256 : used}, std::size_t{1} << header.bits});
  header.palette.fill(premultiply(black));
  for (std::size_t index = 0; index < count; ++index) {
    ByteReader entry = in.part(entry_size);
    const std::uint8_t blue = entry.u8(), green = entry.u8(), red = entry.u8();
    header.palette[index] = premultiply({red, green, blue});
  }
}

BmpHeader read_bmp_header(const File& file) {
  ByteReader in{file};
  BmpHeader header;
  in.seek(10);
  header.pixels_offset = in.u32();
  const std::uint32_t size = in.u32();
  if (size != os2_header && size < windows_header) fail(file.place(14), "this kind of BMP header is not supported");
  header.width = size == os2_header ? in.u16() : in.i32();
  const std::int64_t height = size == os2_header ? in.u16() : in.i32();
  header.height = std::abs(height);
  header.top_down = height < 0;
  in.skip(2);
  header.bits = in.u16();

  std::uint32_t colors_used = 0;
  if (size != os2_header) {
    header.coding = static_cast<BmpCoding>(in.u32());
    in.skip(12);
    colors_used = in.u32();
    in.skip(4);
  }
  if (!is_supported(header)) {
    fail(file.place(28), fmt::format("a BMP image with {} bits a pixel and compression {} is not supported",
                                     header.bits, static_cast<std::uint32_t>(header.coding)));
  }
  const std::uint64_t header_end = std::uint64_t{14} + size;
  const bool lacks_offset = header.pixels_offset < header_end;  // The pixels then follow the masks or the palette.
  if (lacks_offset) header.pixels_offset = UINT32_MAX;
  if (header.bits > 8) {
    header.masks = read_masks(in, header, size);
  } else {
    in.seek(header_end);
    read_palette(in, header, colors_used, size == os2_header ? 3 : 4);
  }
  if (lacks_offset) header.pixels_offset = std::max<std::uint64_t>(in.offset(), header_end);
  return header;
}

/// The bits under `mask`, stretched to a byte.
std::uint32_t masked_channel(std::uint32_t value, std::uint32_t mask) {
  if (mask == 0) return 0;
  const int shift = std::countr_zero(mask);
  const std::uint64_t level = (value & mask) >> shift, top = mask >> shift;
  return static_cast<std::uint32_t>(top == 255 ? level : (level * 255 + top / 2) / top);
}

/// Pixel `x` of a stored row, with straight alpha.
Pixel stored_pixel(std::string_view row, std::int64_t x, const BmpHeader& header) {
  const std::int64_t bit = x * header.bits;
  if (header.bits <= 8) {
    const auto byte = static_cast<std::uint8_t>(row[bit / 8]);
    return header.palette[byte >> (8 - header.bits - bit % 8) & ((1 << header.bits) - 1)];
  }
  std::uint32_t value = 0;
  std::memcpy(&value, &row[bit / 8], header.bits / 8);
  const auto channel = [&](int index) { return masked_channel(value, header.masks[index]) << index * 8; };
  return channel(0) | channel(1) | channel(2) | (header.masks[3] == 0 ? 0xff000000U : channel(3));
}

void paint_bmp_rows(ByteReader& in, const BmpHeader& header, Image& image) {
  const std::uint64_t stride = (header.width * header.bits + 31) / 32 * 4;
  const std::uint64_t used = (header.width * header.bits + 7) / 8;
  // Some programs do not pad the last row.
  const std::string_view rows = in.bytes(stride * (header.height - 1) + used);
  for (std::int64_t y = 0; y < header.height; ++y) {
    const std::string_view row = rows.substr(y * stride, used);
    Pixel* out = image.row(header.image_row(y));
    for (std::int64_t x = 0; x < header.width; ++x) out[x] = stored_pixel(row, x, header);
  }
  // Programs that know nothing of alpha leave it 0, even where their header has a mask for it.
  const std::span<Pixel> pixels{image.row(0), image.row(image.height())};
  if (!header.has_masks() && std::ranges::none_of(pixels, [](Pixel pixel) { return alpha_of(pixel) != 0; })) {
    for (Pixel& pixel : pixels) pixel |= 0xff000000U;
  }
  premultiply_all(image);
}

/// What the runs skip stays transparent, and what they put beyond an edge is dropped.
void paint_bmp_runs(ByteReader& in, const BmpHeader& header, Image& image) {
  constexpr int end_of_row = 0, end_of_image = 1, jump = 2;
  std::int64_t x = 0, y = 0;
  const auto put = [&](Pixel pixel) {
    if (x < header.width) image.row(header.image_row(y))[x] = pixel;
    ++x;
  };
  while (y < header.height) {
    const int count = in.u8();
    const std::string_view second = in.bytes(1);
    const int code = static_cast<std::uint8_t>(second[0]);
    if (count > 0) {
      for (int i = 0; i < count; ++i) put(stored_pixel(second, i % (8 / header.bits), header));
    } else if (code == end_of_image) {
      return;
    } else if (code == end_of_row) {
      x = 0;
      ++y;
    } else if (code == jump) {
      x += in.u8();
      y += in.u8();
    } else {
      const std::string_view literals = in.bytes((code * header.bits + 15) / 16 * 2);
      for (int i = 0; i < code; ++i) put(stored_pixel(literals, i, header));
    }
  }
}

}  // namespace

Image decode_bmp(const File& file, LoadContext& context) {
  const BmpHeader header = read_bmp_header(file);
  Image image = allocate_image(header.width, header.height, file.place(18), context);
  ByteReader in{file};
  in.seek(header.pixels_offset);
  (header.has_runs() ? paint_bmp_runs : paint_bmp_rows)(in, header, image);
  return image;
}

}  // namespace diorama
