#pragma once

#include <gmock/gmock.h>
#include <libdeflate.h>

#include <initializer_list>
#include <memory>

#include "support/files.hpp"
#include "support/pictures.hpp"
#include "support/problem_lines.hpp"

namespace diorama::test {

/// Little-endian numbers of `size` bytes each.
inline std::string numbers(int size, std::initializer_list<std::int64_t> values) {
  std::string bytes;
  for (const std::int64_t value : values) {
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(value >> 8 * byte);
  }
  return bytes;
}
inline std::string u8(std::initializer_list<std::int64_t> values) { return numbers(1, values); }
inline std::string u16(std::initializer_list<std::int64_t> values) { return numbers(2, values); }
inline std::string u32(std::initializer_list<std::int64_t> values) { return numbers(4, values); }
inline std::string big_endian(std::int64_t number) { return u8({number >> 24, number >> 16, number >> 8, number}); }
inline std::string zeros(std::size_t count) { return std::string(count, '\0'); }

inline std::string zlib(std::string_view bytes) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
      libdeflate_alloc_compressor(1), libdeflate_free_compressor};
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

inline std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string{type}.append(data);
  return big_endian(std::ssize(data)) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

inline constexpr Color red = rgb(0xff0000), green = rgb(0x00ff00), blue = rgb(0x0000ff);

/// An image from its pixels, row by row.
inline Image image_of(int width, const std::vector<Color>& colors) {
  return paint({width, static_cast<int>(colors.size()) / width}, [&](int x, int y) { return colors[y * width + x]; });
}

/// Loads `bytes` from a file whose name says nothing of its format.
inline Result<Texture> try_decode(std::string_view bytes, const Limits& limits = {}) {
  const Folder folder;
  return load_texture(folder.write("picture.dat", bytes), {.limits = limits});
}
inline Image decode(std::string_view bytes) { return try_decode(bytes).value().sheet_image(); }

/// The warnings of a file that loads, one a line.
inline std::string warnings_of(const std::filesystem::path& file) {
  LoadReport report;
  load(file, {}, &report).value();
  return problem_lines(report.warnings);
}

/// Expects `bytes` to give `image`, and a warning that holds `words`.
inline void expect_mended(std::string_view bytes, const Image& image, const std::string& words) {
  EXPECT_EQ(decode(bytes), image) << words;
  const Folder folder;
  const std::string warnings = warnings_of(folder.write("picture.dat", bytes));
  EXPECT_THAT(warnings, testing::AllOf(testing::HasSubstr("picture.dat:"), testing::HasSubstr(words)));
}

/// The colour at the corner of each frame.
inline std::vector<Color> colors_of(const Art& clip) {
  std::vector<Color> colors;
  for (const Frame& frame : clip.frames()) colors.push_back(frame.image.at(0, 0));
  return colors;
}

/// The error's line, or nothing if the file loads.
inline std::string refusal(std::string_view bytes, const Limits& limits = {}) {
  const Result<Texture> texture = try_decode(bytes, limits);
  return texture ? "" : to_string(texture.error());
}

/// Cuts `bytes` at many places, all before its last `spare` bytes.
inline void expect_refused_when_cut(std::string_view bytes, std::size_t spare = 0) {
  ASSERT_EQ(refusal(bytes), "");
  for (std::size_t size = 0; size < bytes.size() - spare; size += 1 + bytes.size() / 64) {
    EXPECT_THAT(refusal(bytes.substr(0, size)), testing::HasSubstr("picture.dat")) << "cut to " << size << " bytes";
  }
}

}  // namespace diorama::test
