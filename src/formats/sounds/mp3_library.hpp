#pragma once

// Debian packages mpg123. Its licence, the LGPL, would bind a game that has it compiled in, so a build from source
// takes dr_mp3, which Debian has only as source. Either is asked for one thing: the samples of the next packet.

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#if DIORAMA_COMPILES_MP3
#include <dr_mp3.h>
#else
#include <mpg123.h>
#endif

namespace diorama {

inline constexpr std::size_t most_mp3_samples = 2304;

#if DIORAMA_COMPILES_MP3

class Mp3Library {
 public:
  /// Forgets the packets so far.
  void restart() { drmp3dec_init(&decoder_); }

  /// Says how many samples it wrote.
  std::size_t decode(std::string_view packet, std::span<float, most_mp3_samples> samples) {
    drmp3dec_frame_info info{};
    const std::size_t frames = drmp3dec_decode_frame(&decoder_, reinterpret_cast<const std::uint8_t*>(packet.data()),
                                                     static_cast<int>(packet.size()), samples.data(), &info);
    return frames * info.channels;
  }

 private:
  drmp3dec decoder_{};
};

#else

class Mp3Library {
 public:
  Mp3Library() {
    if (!decoder_) throw std::bad_alloc{};
    mpg123_param(decoder_.get(), MPG123_FLAGS,
                 MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_IGNORE_INFOFRAME | MPG123_NO_READAHEAD, 0);
  }

  void restart() { mpg123_open_feed(decoder_.get()); }

  std::size_t decode(std::string_view packet, std::span<float, most_mp3_samples> samples) {
    mpg123_feed(decoder_.get(), reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size());
    std::size_t bytes = 0;
    while (mpg123_read(decoder_.get(), samples.data(), samples.size_bytes(), &bytes) == MPG123_NEW_FORMAT) continue;
    return bytes / sizeof(float);
  }

 private:
  std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> decoder_{mpg123_new(nullptr, nullptr), mpg123_delete};
};

#endif

}  // namespace diorama
