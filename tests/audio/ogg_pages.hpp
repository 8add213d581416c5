#pragma once

#include <cstdint>
#include <string>

namespace diorama::test {

/// Mends the checksum of each Ogg page, without which no change to a file would reach the decoder.
inline void mend_ogg_pages(std::string& bytes) {
  constexpr std::size_t checksum_at = 22, header = 27;
  const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U; };
  for (std::size_t page = 0, end = 0; (page = bytes.find("OggS", end)) != std::string::npos;) {
    const std::size_t segments = byte(page + header - 1);
    end = page + header + segments;
    for (std::size_t i = 0; i < segments; ++i) end += byte(page + header + i);
    if (end > bytes.size()) return;

    bytes.replace(page + checksum_at, 4, 4, '\0');
    std::uint32_t sum = 0;
    for (std::size_t at = page; at < end; ++at) {
      sum ^= byte(at) << 24;
      for (int bit = 0; bit < 8; ++bit) sum = sum << 1 ^ (sum >> 31) * 0x04c11db7;
    }
    for (std::size_t i = 0; i < 4; ++i) bytes[page + checksum_at + i] = static_cast<char>(sum >> 8 * i);
  }
}

}  // namespace diorama::test
