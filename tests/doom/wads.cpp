#include "doom/wads.hpp"

#include <fmt/core.h>

namespace diorama::test {
namespace {

std::string padded(std::string name) {
  name.resize(8);
  return name;
}

std::string bytes(std::initializer_list<int> numbers) {
  std::string text;
  for (const int number : numbers) text += static_cast<char>(number);
  return text;
}

std::string longs(std::initializer_list<std::size_t> numbers) {
  std::string text;
  for (const std::size_t number : numbers)
    text += words({static_cast<int>(number & 0xffff), static_cast<int>(number >> 16)});
  return text;
}

}  // namespace

Lumps operator+(Lumps first, const Lumps& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string words(std::initializer_list<int> numbers) {
  std::string text;
  for (const int number : numbers) text += bytes({number & 255, number >> 8 & 255});
  return text;
}

std::string wad_of(const Lumps& lumps, const std::string& kind) {
  std::string body, directory;
  for (const auto& [name, data] : lumps) {
    directory += longs({12 + body.size(), data.size()}) + padded(name);
    body += data;
  }
  return kind + longs({lumps.size(), 12 + body.size()}) + body + directory;
}

std::string patch(Size size, const std::function<int(int x, int y)>& index_at, Point origin) {
  std::string header = words({size.width, size.height, origin.x, origin.y}), columns;
  for (int x = 0; x < size.width; ++x) {
    header += longs({8 + 4 * static_cast<std::size_t>(size.width) + columns.size()});
    for (int y = 0; y < size.height; ++y) {
      if (index_at(x, y) != 0) columns += bytes({y < 255 ? y : 1, 1, 0, index_at(x, y), 0});
    }
    columns += bytes({255});
  }
  return header + columns;
}

std::string patch(Size size, int index, Point origin) {
  return patch(
      size, [&](int, int) { return index; }, origin);
}

std::string flat(int index) {
  std::string indices;
  indices.resize(4096, static_cast<char>(index));
  return indices;
}

Lumps textures(std::vector<TextureSpec> more) {
  const auto plain = [](const char* name, const char* patch) { return TextureSpec{name, {8, 8}, {{patch}}}; };
  more.insert(more.begin(), {plain("NONE", "P1"), plain("RED", "P1"), plain("GREEN", "P2"), plain("BLUE", "P3"),
                             plain("YELLOW", "P4"), plain("SW1A", "P1"), plain("SW2A", "P2")});
  more.push_back(plain("SKY1", "P5"));
  std::string names, positions, definitions;
  for (const TextureSpec& texture : more) {
    positions += longs({4 + 4 * more.size() + definitions.size()});
    definitions += padded(texture.name) + words({0, 0, texture.size.width, texture.size.height, 0, 0,
                                                 static_cast<int>(texture.patches.size())});
    for (const auto& [name, at] : texture.patches) {
      definitions += words({at.x, at.y, static_cast<int>(names.size() / 8), 0, 0});
      names += padded(name);
    }
  }
  return {{"PNAMES", longs({names.size() / 8}) + names}, {"TEXTURE1", longs({more.size()}) + positions + definitions}};
}

Lumps usual_art() {
  std::string palette = bytes({0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0, 255, 255, 255});
  palette.resize(768);
  Lumps lumps{{"PLAYPAL", palette},
              {"F_START", ""},
              {"RED", flat(1)},
              {"GREEN", flat(2)},
              {"BLUE", flat(3)},
              {"YELLOW", flat(4)},
              {"F_END", ""},
              {"S_START", ""},
              {"BAR1A0", patch({10, 60}, 5, {5, 60})},
              {"BAR1B0", patch({10, 60}, 4, {5, 60})},
              {"S_END", ""}};
  for (int index = 1; index <= 5; ++index) lumps.emplace_back(fmt::format("P{}", index), patch({8, 8}, index));
  return lumps + textures();
}

TestMap::TestMap(std::vector<Sector> rooms) : sectors(std::move(rooms)) {
  const auto count = static_cast<int>(sectors.size());
  const auto wall = [](int sector) { return Side{.sector = sector, .middle = "RED"}; };
  for (int room = 0; room < count; ++room) {
    const int x = 128 * (room + 1);
    lines.push_back({{x, 128}, {x, 0}, wall(room)});
    if (room + 1 == count) break;
    lines.back().front = {room, "YELLOW", "YELLOW"};
    lines.back().back = Side{room + 1, "YELLOW", "YELLOW"};
  }
  lines.push_back({{0, 0}, {0, 128}, wall(0)});
  for (int room = 0; room < count; ++room) {
    lines.push_back({{128 * room, 128}, {128 * room + 128, 128}, wall(room)});
    lines.push_back({{128 * room + 128, 0}, {128 * room, 0}, wall(room)});
  }
}

Lumps TestMap::binary(const std::string& name, bool hexen) const {
  std::string thing_data, line_data, side_data, vertex_data, sector_data;
  const auto add_side = [&](const Side& side) {
    side_data += words({side.offset.x, side.offset.y}) + padded(side.upper) + padded(side.lower) + padded(side.middle) +
                 words({side.sector});
    return static_cast<int>(side_data.size() / 30 - 1);
  };
  for (const Line& line : lines) {
    const auto vertex = static_cast<int>(vertex_data.size() / 4);
    vertex_data += words({line.from.x, line.from.y, line.to.x, line.to.y});
    line_data += words({vertex, vertex + 1, line.flags});
    line_data += hexen ? bytes({line.special, line.args[0], line.args[1], line.args[2], line.args[3], line.args[4]})
                       : words({line.special, line.tag});
    line_data += words({add_side(line.front), line.back ? add_side(*line.back) : -1});
  }
  for (const Sector& sector : sectors) {
    sector_data += words({sector.floor, sector.ceiling}) + padded(sector.floor_flat) + padded(sector.ceiling_flat) +
                   words({sector.light, sector.special, sector.tag});
  }
  for (const auto& [at, number, angle, flags] : things) {
    thing_data += hexen ? words({0, at.x, at.y, 0, angle, number, flags | 0x100, 0, 0, 0})
                        : words({at.x, at.y, angle, number, flags});
  }
  Lumps lumps{{name, ""},
              {"THINGS", thing_data},
              {"LINEDEFS", line_data},
              {"SIDEDEFS", side_data},
              {"VERTEXES", vertex_data},
              {"SECTORS", sector_data}};
  if (hexen) lumps.emplace_back("BEHAVIOR", "");
  return lumps;
}

std::string TestMap::udmf(const std::string& space) const {
  std::string text = "namespace = \"" + space + "\"; // Made for a test.\n";
  int vertices = 0, sides = 0;
  const auto add_vertex = [&](Point at) {
    text += fmt::format("vertex {{ x = {}.0; y = {}; }}\n", at.x, at.y);
    return vertices++;
  };
  const auto add_side = [&](const Side& side) {
    text += fmt::format(R"(sidedef {{ sector = {}; texturetop = "{}"; texturebottom = "{}"; TextureMiddle = "{}"; }})",
                        side.sector, side.upper, side.lower, side.middle);
    return sides++;
  };
  for (const Line& line : lines) {
    const int from = add_vertex(line.from), to = add_vertex(line.to), front = add_side(line.front);
    const std::string back = line.back ? fmt::format("sideback = {};", add_side(*line.back)) : "";
    text += fmt::format(
        "linedef /* a line */ {{ v1 = {}; v2 = {}; sidefront = {}; {} special = {:#x}; id = {}; playeruse = true;"
        " arg0 = {}; arg1 = {}; arg2 = {}; }}\n",
        from, to, front, back, line.special, line.tag, line.args[0], line.args[1], line.args[2]);
  }
  for (const Sector& sector : sectors) {
    text += fmt::format(R"(sector {{ heightfloor = {}; heightceiling = {}; texturefloor = "{}"; textureceiling = "{}";
                           lightlevel = {}; id = {}; }})",
                        sector.floor, sector.ceiling, sector.floor_flat, sector.ceiling_flat, sector.light, sector.tag);
  }
  for (const Thing& thing : things) {
    text += fmt::format("thing {{ x = {}; y = {}; type = {}; angle = {}; skill4 = true; single = true; }}\n",
                        thing.at.x, thing.at.y, thing.number, thing.angle);
  }
  return text;
}

Lumps udmf_lumps(const std::string& text) { return {{"MAP01", ""}, {"TEXTMAP", text}, {"ENDMAP", ""}}; }

Loaded open_wad(const Lumps& lumps, const LoadOptions& options) {
  MemoryFiles files;
  files.add("game.wad", wad_of(usual_art() + lumps, "IWAD"));
  return {files, "game.wad", options};
}

const Sectors& sectors_of(const Loaded& level) {
  if (const auto* found = level.scene.get<Sectors>(level.scene.find("sectors"))) return *found;
  throw std::runtime_error{"there are no sectors: " + level.errors};
}

Color seen_at(Loaded& level, double x, double z) {
  constexpr Size frame{201, 401};
  level.scene.settings().environment.glow = 1e6;  // So that every colour is whole.
  level.scene.update(level.scene.time());
  const Vec2 pixel = must(project(level.scene, level.camera(), frame, {x, -64}, z)).pixel;
  return draw(level.scene, level.camera(), frame).at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

}  // namespace diorama::test
