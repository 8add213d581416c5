#pragma once

#include <cstdint>
#include <string_view>

#include "formats/common/file.hpp"

namespace diorama {

/// Reads little-endian numbers from a stretch of a file, and fails at its end. The file must outlive it.
class ByteReader {
 public:
  explicit ByteReader(const File& file) : file_(&file), end_(file.bytes.size()) {}

  /// From the start of the file, as is the one that `seek` takes.
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::size_t remaining() const { return end_ - offset_; }
  [[nodiscard]] Place place() const { return file_->place(offset_); }

  void seek(std::uint64_t offset);
  void skip(std::uint64_t count) { bytes(count); }
  std::string_view bytes(std::uint64_t count);
  /// Takes the next `count` bytes, as a reader that ends with them.
  ByteReader part(std::uint64_t count);

  std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
  std::uint32_t u32() { return number(4); }
  std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
  std::int32_t i32() { return static_cast<std::int32_t>(u32()); }

 private:
  std::uint32_t number(int size);

  const File* file_;
  std::size_t offset_ = 0, end_;
};

}  // namespace diorama
