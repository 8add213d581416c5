#include "formats/aseprite/inflate.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <memory>

#include "core/allocatable.hpp"
#include "formats/common/compression.hpp"
#include "formats/common/tolerate.hpp"

namespace diorama::aseprite {
namespace {

/// Takes a stream of the wrong length, or with a bad checksum or none.
std::string salvage(std::string_view data, std::uint64_t size, const Limits& limits) {
  constexpr std::size_t zlib_header = 2;
  constexpr std::uint64_t best_ratio = 1032, spare = 4096;
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
  if (!decompressor) throw std::bad_alloc{};
  data.remove_prefix(std::min(zlib_header, data.size()));
  const std::uint64_t room = std::min({2 * size + spare, data.size() * best_ratio, limits.decompressed_bytes});
  std::string pixels(allocatable<char>(room), '\0');
  std::size_t length = 0;
  const libdeflate_result result = libdeflate_deflate_decompress(decompressor.get(), data.data(), data.size(),
                                                                 pixels.data(), pixels.size(), &length);
  pixels.resize(result == LIBDEFLATE_SUCCESS ? std::min<std::uint64_t>(length, size) : 0);
  return pixels;
}

}  // namespace

std::string inflate_pixels(std::string_view data, std::uint64_t size, const Place& place, LoadContext& context) {
  std::string pixels;
  const bool whole = tolerate(context, "any pixels that it lacks are left clear",
                              [&] { pixels = decompress(data, Compression::zlib, size, context.limits(), place); });
  if (!whole) pixels = salvage(data, size, context.limits());
  return pixels;
}

}  // namespace diorama::aseprite
