#pragma once

#include <cstdint>
#include <string_view>

namespace diorama {

/// A table of an OpenType font. All beyond its end reads as 0, which in that format means "none".
class BigEndian {
 public:
  explicit BigEndian(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] std::size_t size() const { return bytes_.size(); }
  [[nodiscard]] std::uint16_t u16(std::uint64_t at) const {
    if (at + 2 > bytes_.size()) return 0;
    return static_cast<std::uint8_t>(bytes_[at]) << 8 | static_cast<std::uint8_t>(bytes_[at + 1]);
  }
  [[nodiscard]] std::int16_t i16(std::uint64_t at) const { return static_cast<std::int16_t>(u16(at)); }
  [[nodiscard]] std::uint32_t u32(std::uint64_t at) const { return std::uint32_t{u16(at)} << 16 | u16(at + 2); }

  [[nodiscard]] BigEndian from(std::uint64_t at) const { return BigEndian{at < size() ? bytes_.substr(at) : ""}; }
  /// The table whose offset is stored at `at`.
  [[nodiscard]] BigEndian follow(std::uint64_t at) const { return u16(at) != 0 ? from(u16(at)) : BigEndian{""}; }

 private:
  std::string_view bytes_;
};

}  // namespace diorama
