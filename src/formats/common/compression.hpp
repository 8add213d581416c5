#pragma once

#include <diorama/limits.hpp>
#include <diorama/result.hpp>
#include <string>
#include <string_view>

namespace diorama {

inline constexpr std::string_view base64_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Skips spaces and line breaks.
std::string decode_base64(std::string_view text, const Place& place);

/// `zlib` and `gzip` each take the other too, as the libraries that editors use do.
enum class Compression { zlib, gzip, zstd };

/// Fails unless `data` expands to exactly `size` bytes, and that is within the limits.
std::string decompress(std::string_view data, Compression method, std::uint64_t size, const Limits& limits,
                       const Place& place);

}  // namespace diorama
