#include "formats/common/compression.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#if DIORAMA_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#include <array>
#include <memory>

#include "core/allocatable.hpp"
#include "formats/common/failure.hpp"
#include "formats/common/text.hpp"

namespace diorama {
namespace {

constexpr std::uint8_t not_a_digit = 0xff;
constexpr auto base64_digits = [] {
  std::array<std::uint8_t, 256> digits{};
  digits.fill(not_a_digit);
  for (std::size_t i = 0; i < base64_alphabet.size(); ++i) digits[base64_alphabet[i]] = i;
  return digits;
}();

enum class Expansion { done, too_long, corrupt };

Expansion inflate(std::string_view data, std::string& out, std::size_t& length) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
  if (!decompressor) throw std::bad_alloc{};
  const auto expand = data.starts_with("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
  switch (expand(decompressor.get(), data.data(), data.size(), out.data(), out.size(), &length)) {
    case LIBDEFLATE_SUCCESS: return Expansion::done;
    case LIBDEFLATE_INSUFFICIENT_SPACE: return Expansion::too_long;
    default: return Expansion::corrupt;
  }
}

#if DIORAMA_ZSTD
Expansion expand_zstd(std::string_view data, std::string& out, std::size_t& length, const Place& /*place*/) {
  length = ZSTD_decompress(out.data(), out.size(), data.data(), data.size());
  if (ZSTD_isError(length) == 0) return Expansion::done;
  if (ZSTD_getErrorCode(length) == ZSTD_error_memory_allocation) throw std::bad_alloc{};
  return ZSTD_getErrorCode(length) == ZSTD_error_dstSize_tooSmall ? Expansion::too_long : Expansion::corrupt;
}
#else
Expansion expand_zstd(std::string_view /*data*/, std::string& /*out*/, std::size_t& /*length*/, const Place& place) {
  fail_not_built(place, "this compressed data", "zstd", "DIORAMA_ZSTD");
}
#endif

}  // namespace

std::string decode_base64(std::string_view text, const Place& place) {
  text = trim(text);
  while (text.ends_with('=')) text = trim(text.substr(0, text.size() - 1));
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  std::uint32_t pending = 0;
  int bits = 0;
  for (const char& c : text) {
    const std::uint8_t digit = base64_digits[static_cast<unsigned char>(c)];
    if (digit == not_a_digit) {
      if (trim({&c, 1}).empty()) continue;
      fail(place, fmt::format("{} does not belong in base64 data", quote({&c, 1})));
    }
    pending = pending << 6 | digit;
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes += static_cast<char>(pending >> bits);
    }
  }
  if (bits == 6) fail(place, "the base64 data ends too soon");
  return bytes;
}

std::string decompress(std::string_view data, Compression method, std::uint64_t size, const Limits& limits,
                       const Place& place) {
  if (size > limits.decompressed_bytes) {
    fail_limit(place, fmt::format("a compressed block of {} bytes", size), limits.decompressed_bytes,
               "decompressed_bytes");
  }
  const bool zstd = method == Compression::zstd;
  const std::uint64_t best_ratio = zstd ? 1 << 16 : 1032;  // So that a few bytes cannot claim a large buffer.
  std::string out(allocatable<char>(std::min(size, data.size() * best_ratio)), '\0');
  std::size_t length = 0;
  const Expansion outcome = zstd ? expand_zstd(data, out, length, place) : inflate(data, out, length);
  if (outcome == Expansion::corrupt) fail(place, "the compressed data is corrupt or cut short");
  if (outcome == Expansion::too_long) {
    fail(place, fmt::format("the compressed data holds more than the {} bytes that it should", size));
  }
  if (length != size) fail(place, fmt::format("the compressed data holds {} bytes, and should hold {}", length, size));
  return out;
}

}  // namespace diorama
