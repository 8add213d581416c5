#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace diorama {

/// Where the packets of an MP3 file lie, and which of their samples are the sound. The standard calls a packet a frame.
struct Mp3Packets {
  int rate = 0, channels = 0;
  int frames_each = 0;
  std::vector<std::string_view> packets{};
  std::int64_t delay = 0;   ///< Frames that the encoder and the decoder put before the sound.
  std::int64_t frames = 0;  ///< Without those, or the padding that fills the last packet.
  bool changes_format = false;
};

/// None unless packets of Layer III follow one another near the start. Tags and other bytes among them are left out.
std::optional<Mp3Packets> find_mp3_packets(std::string_view bytes);

}  // namespace diorama
