#include "formats/wolfenstein/maps.hpp"

#include <fmt/core.h>

#include "core/utf8.hpp"

namespace diorama::wolfenstein {
namespace {

MapHeader read_header(ByteReader reader, std::size_t slot) {
  MapHeader header{.slot = slot, .place = reader.place()};
  header.plane_start = {reader.u32(), reader.u32()};
  reader.skip(4);  // The game never uses the third plane.
  header.plane_bytes = {reader.u16(), reader.u16()};
  reader.skip(2);
  header.size = {reader.u16(), reader.u16()};
  const std::string_view name = reader.bytes(16);
  header.name = replace_invalid_utf8(trim(name.substr(0, name.find('\0'))));
  return header;
}

Words plain_words(ByteReader reader) {
  Words words(reader.remaining() / 2);
  for (std::uint16_t& word : words) word = reader.u16();
  return words;
}

/// A plane of MAPTEMP starts with its final size. One of GAMEMAPS has that size second, as Carmack's first word.
bool is_carmack(ByteReader plane, std::size_t final_bytes, const File& file) {
  if (plane.u16() != final_bytes) return true;
  return plane.u16() == final_bytes && !is_maptemp(file);
}

}  // namespace

std::vector<MapHeader> read_headers(const DataSet& data) {
  constexpr std::size_t slots = 100;
  ByteReader offsets{data.maphead};
  offsets.skip(2);
  std::vector<MapHeader> headers;
  for (std::size_t slot = 0; slot < slots && offsets.remaining() > 0; ++slot) {
    const std::uint32_t offset = offsets.u32();
    if (offset == 0 || offset == 0xffffffff) continue;
    if (offset >= data.gamemaps.bytes.size()) {
      fail(data.gamemaps.place(data.gamemaps.bytes.size()),
           fmt::format("the file ends before level {}, which MAPHEAD puts at byte {}", headers.size(), offset));
    }
    ByteReader reader{data.gamemaps};
    reader.seek(offset);
    headers.push_back(read_header(reader, slot));
  }
  if (headers.empty()) fail(data.maphead.place(2), "the file lists no level");
  return headers;
}

MapPlane read_plane(const DataSet& data, const MapHeader& header, std::size_t plane) {
  const Size size = header.size;
  const std::size_t cells = static_cast<std::size_t>(size.width) * size.height;
  if (cells == 0 || cells > 0xffff / 2) {
    fail(header.place, fmt::format("a level has from 1 to 32767 cells, not {}x{}", size.width, size.height));
  }

  ByteReader file{data.gamemaps};
  file.seek(header.plane_start[plane]);
  const ByteReader packed = file.part(header.plane_bytes[plane]);
  const Words runs = is_carmack(packed, 2 * cells, data.gamemaps) ? expand_carmack(packed) : plain_words(packed);
  Words codes = expand_rlew(runs, ByteReader{data.maphead}.u16(), packed.place());
  if (codes.size() != cells) {
    fail(packed.place(),
         fmt::format("the plane has {} cells, but its level is {}x{}", codes.size(), size.width, size.height));
  }
  return {size.width, std::move(codes), packed.place()};
}

Words expand_carmack(ByteReader reader) {
  constexpr int near_copy = 0xa7, far_copy = 0xa8;
  const std::size_t size = reader.u16() / 2;
  Words words;
  while (words.size() < size) {
    const ByteReader pair = reader;
    const std::size_t low = reader.u8(), high = reader.u8();
    const bool tagged = high == near_copy || high == far_copy;
    if (!tagged || low == 0) {
      words.push_back(high << 8 | (tagged ? reader.u8() : low));
      continue;
    }
    const std::size_t from = high == near_copy ? words.size() - reader.u8() : reader.u16();
    if (from >= words.size()) fail(pair.place(), "the compressed plane copies words that it has not written");
    if (words.size() + low > size) fail(pair.place(), "the compressed plane copies past its end");
    for (std::size_t i = 0; i < low; ++i) words.push_back(words[from + i]);  // A copy may overlap itself.
  }
  return words;
}

Words expand_rlew(const Words& words, std::uint16_t tag, const Place& place) {
  std::size_t taken = 0;
  const auto take = [&] {
    if (taken == words.size()) fail(place, "the plane ends before its last cell");
    return words[taken++];
  };
  const std::size_t size = take() / 2;
  Words codes;
  while (codes.size() < size) {
    const std::uint16_t word = take();
    const std::size_t count = word == tag ? take() : 1;
    if (codes.size() + count > size) fail(place, "a run of cells goes past the end of the plane");
    codes.insert(codes.end(), count, word == tag ? take() : word);
  }
  return codes;
}

}  // namespace diorama::wolfenstein
