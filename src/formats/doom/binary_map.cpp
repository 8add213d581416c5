#include <fmt/core.h>

#include "formats/doom/map.hpp"

namespace diorama::doom {
namespace {

Vec2 read_point(ByteReader& reader) { return {1.0 * reader.i16(), 1.0 * reader.i16()}; }

std::optional<int> read_side_index(ByteReader& reader) {
  const int index = reader.u16();
  return index != 0xffff ? std::optional{index} : std::nullopt;
}

Args read_args(ByteReader& reader) { return {reader.u8(), reader.u8(), reader.u8(), reader.u8(), reader.u8()}; }

Linedef read_doom_line(ByteReader& reader) {
  return {.from = reader.u16(),
          .to = reader.u16(),
          .flags = reader.u16(),
          .special = reader.u16(),
          .tag = reader.u16(),
          .front = read_side_index(reader),
          .back = read_side_index(reader)};
}

Linedef read_hexen_line(ByteReader& reader) {
  return {.from = reader.u16(),
          .to = reader.u16(),
          .flags = reader.u16(),
          .special = reader.u8(),
          .args = read_args(reader),
          .front = read_side_index(reader),
          .back = read_side_index(reader)};
}

Sidedef read_side(ByteReader& reader) {
  Sidedef side{.offset = read_point(reader)};
  for (const Part part : {upper_part, lower_part, middle_part}) side.parts[part].texture = read_name(reader);
  side.sector = reader.u16();
  return side;
}

Sector read_sector(ByteReader& reader) {
  return {.floor = 1.0 * reader.i16(),
          .ceiling = 1.0 * reader.i16(),
          .floor_flat = read_name(reader),
          .ceiling_flat = read_name(reader),
          .light = reader.i16(),
          .special = reader.u16(),
          .tag = reader.u16()};
}

Thing read_doom_thing(ByteReader& reader) {
  constexpr int multiplayer_only = 16;
  Thing thing{
      .position = read_point(reader), .angle = 1.0 * reader.i16(), .number = reader.u16(), .flags = reader.u16()};
  thing.single_player = (thing.flags & multiplayer_only) == 0;
  return thing;
}

Thing read_hexen_thing(ByteReader& reader) {
  constexpr int in_single_player = 0x100;
  const int id = reader.u16();
  Thing thing{.position = read_point(reader),
              .z = 1.0 * reader.i16(),
              .angle = 1.0 * reader.i16(),
              .number = reader.u16(),
              .flags = reader.u16(),
              .id = id,
              .special = reader.u8(),
              .args = read_args(reader)};
  thing.single_player = (thing.flags & in_single_player) != 0;
  return thing;
}

template <class Record>
std::vector<Record> read_records(const MapLumps& map, std::string_view name, std::uint32_t size,
                                 Record (*read)(ByteReader&), LoadContext& context) {
  const Lump* lump = map.find(name);
  if (lump == nullptr) fail(map.lumps[0].place(), fmt::format("the map {} has no {} lump", map.marker->name, name));
  ByteReader reader = lump->reader();
  if (const std::uint32_t spare = lump->size % size; spare != 0) {
    context.warn(lump->place(), fmt::format("{} of {} ends with {} bytes of a record of {}; they are left out", name,
                                            map.marker->name, spare, size));
  }
  context.spend_nodes(lump->size / size, lump->place());
  std::vector<Record> records(lump->size / size);
  for (Record& record : records) record = read(reader);
  return records;
}

}  // namespace

void read_binary_map(const MapLumps& lumps, LoadContext& context, Map& map) {
  if (lumps.find("BEHAVIOR") != nullptr) {
    map.layout = Layout::hexen;
    map.hexen_specials = true;
    map.lines = read_records(lumps, "LINEDEFS", 16, read_hexen_line, context);
    map.things = read_records(lumps, "THINGS", 20, read_hexen_thing, context);
  } else {
    map.lines = read_records(lumps, "LINEDEFS", 14, read_doom_line, context);
    map.things = read_records(lumps, "THINGS", 10, read_doom_thing, context);
  }
  map.vertices = read_records(lumps, "VERTEXES", 4, read_point, context);
  map.sides = read_records(lumps, "SIDEDEFS", 30, read_side, context);
  map.sectors = read_records(lumps, "SECTORS", 26, read_sector, context);
}

}  // namespace diorama::doom
