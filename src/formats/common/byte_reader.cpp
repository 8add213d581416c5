#include "formats/common/byte_reader.hpp"

#include <fmt/core.h>

#include "formats/common/failure.hpp"

namespace diorama {

void ByteReader::seek(std::uint64_t offset) {
  if (offset > end_) fail(place(), fmt::format("offset {} lies past the end of the data, at {}", offset, end_));
  offset_ = offset;
}

std::string_view ByteReader::bytes(std::uint64_t count) {
  if (count > remaining()) {
    fail(place(), fmt::format("the data ends too soon: expected {} more bytes, found {}", count, remaining()));
  }
  offset_ += count;
  return std::string_view{file_->bytes}.substr(offset_ - count, count);
}

ByteReader ByteReader::part(std::uint64_t count) {
  ByteReader inner = *this;
  skip(count);
  inner.end_ = offset_;
  return inner;
}

std::uint32_t ByteReader::number(int size) {
  const std::string_view taken = bytes(size);
  std::uint32_t value = 0;
  for (int i = 0; i < size; ++i) value |= std::uint32_t{static_cast<unsigned char>(taken[i])} << (8 * i);
  return value;
}

}  // namespace diorama
