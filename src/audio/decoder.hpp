#pragma once

#include <cstdint>
#include <span>

namespace diorama {

/// Turns a file's bytes into samples, a stretch at a time. A *frame* is one sample of each channel.
/// It runs on the device's thread, so it throws nothing for a broken file.
class Decoder {
 public:
  Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  virtual ~Decoder() = default;

  /// Writes whole frames of finite samples, and says how many. That may be fewer than fit, but is 0 only at the end.
  virtual std::size_t read(std::span<float> samples) = 0;
  virtual void seek(std::int64_t frame) = 0;
  /// True once it has passed over something that it could not decode.
  [[nodiscard]] virtual bool damaged() const { return false; }
};

}  // namespace diorama
