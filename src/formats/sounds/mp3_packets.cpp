#include "formats/sounds/mp3_packets.hpp"

#include <algorithm>

#include "formats/sounds/codecs.hpp"

namespace diorama {
namespace {

struct Mp3Header {
  int rate = 0, channels = 0, frames = 0;
  std::size_t size = 0;
  std::size_t side_info_end = 0;

  [[nodiscard]] bool matches(const Mp3Header& other) const { return rate == other.rate && channels == other.channels; }
};

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

/// None unless a whole packet starts here.
std::optional<Mp3Header> read_mp3_header(std::string_view bytes) {
  constexpr int rates[] = {44100, 48000, 32000};
  constexpr int kilobits[2][15] = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
                                   {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
  const std::uint32_t word = big_endian(bytes.substr(0, 4));
  const auto field = [&](int shift, int bits) { return static_cast<int>(word >> shift & ((1U << bits) - 1)); };
  const int version = field(19, 2), bit_rate = field(12, 4), rate = field(10, 2);
  const bool layer_3 = field(21, 11) == 0x7ff && version != 1 && field(17, 2) == 1;
  if (!layer_3 || bit_rate == 0 || bit_rate == 15 || rate == 3) return std::nullopt;

  const bool mpeg_1 = version == 3, mono = field(6, 2) == 3;
  Mp3Header header{rates[rate] / (mpeg_1 ? 1 : version == 2 ? 2 : 4), mono ? 1 : 2, mpeg_1 ? 1152 : 576};
  header.size = header.frames * 125 * kilobits[mpeg_1 ? 1 : 0][bit_rate] / header.rate + field(9, 1);
  header.side_info_end = 4 + (mpeg_1 ? (mono ? 17 : 32) : (mono ? 9 : 17));
  if (header.size > bytes.size()) return std::nullopt;
  return header;
}

/// Other bytes can look like one header, but hardly like several in a row.
bool starts_run_of_packets(std::string_view bytes) {
  const std::optional<Mp3Header> first = read_mp3_header(bytes);
  for (int count = 0; count < 3; ++count) {
    const std::optional<Mp3Header> header = read_mp3_header(bytes);
    if (!first || !header) return count > 1 && (bytes.size() < 4 || bytes.starts_with("TAG"));
    if (!header->matches(*first)) return false;
    bytes.remove_prefix(header->size);
  }
  return true;
}

/// An encoder may begin with a packet of no sound, which says what it added at each end. See the LAME tag's
/// specification. Leaving those samples out is what lets a loop join.
void apply_info_packet(Mp3Packets& mp3, const Mp3Header& header) {
  std::string_view info = mp3.packets.front();
  const auto take = [&](std::size_t count) {
    const std::string_view taken = info.substr(0, count);
    info.remove_prefix(taken.size());
    return taken;
  };
  take(header.side_info_end);
  if (const std::string_view name = take(4); name != "Xing" && name != "Info") return;
  mp3.packets.erase(mp3.packets.begin());
  mp3.frames -= mp3.frames_each;

  const std::uint32_t flags = big_endian(take(4));
  const auto optional = [&](int bit, std::size_t size) { return take((flags >> bit & 1) * size); };
  const std::uint32_t promised = big_endian(optional(0, 4));
  optional(1, 4);
  optional(2, 100);
  optional(3, 4);
  if (info.size() < 24 || info[0] == '\0') return;

  constexpr int decoder_delay = 529;
  const std::uint32_t ends = big_endian(info.substr(21, 3));
  const bool cut_short = mp3.packets.size() < promised;
  const std::int64_t padding = cut_short ? 0 : ends & 0xfff;
  mp3.delay = (ends >> 12) + decoder_delay;
  mp3.frames = std::max<std::int64_t>(0, mp3.frames - mp3.delay - std::max<std::int64_t>(0, padding - decoder_delay));
}

}  // namespace

std::optional<Mp3Packets> find_mp3_packets(std::string_view bytes) {
  constexpr std::size_t longest_lead_in = 8192;
  bytes.remove_prefix(std::min(bytes.find_first_not_of('\0'), bytes.size()));
  for (std::size_t passed = 0; !starts_run_of_packets(bytes); ++passed) {
    if (bytes.empty() || passed == longest_lead_in) return std::nullopt;
    bytes.remove_prefix(1);
  }
  const Mp3Header first = read_mp3_header(bytes).value();
  Mp3Packets mp3{first.rate, first.channels, first.frames};
  for (bool in_step = true; !bytes.empty();) {
    const std::optional<Mp3Header> header = read_mp3_header(bytes);
    in_step = header && ((in_step && header->matches(first)) || starts_run_of_packets(bytes));
    if (in_step) {
      mp3.changes_format |= !header->matches(first);
      mp3.packets.push_back(bytes.substr(0, header->size));
    }
    bytes.remove_prefix(in_step ? header->size : std::max<std::size_t>(id3_size(bytes), 1));
  }
  mp3.frames = static_cast<std::int64_t>(mp3.packets.size()) * mp3.frames_each;
  apply_info_packet(mp3, first);
  return mp3;
}

}  // namespace diorama
