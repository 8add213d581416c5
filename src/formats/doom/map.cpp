#include "formats/doom/map.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/doom/omissions.hpp"

namespace diorama::doom {
namespace {

bool is_binary_map_lump(const Lump& lump) {
  constexpr std::array names{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS",
                             "NODES",  "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};
  return std::ranges::find(names, lump.name) != names.end();
}

/// Those at the start of `rest` that make a map; none if it does not start with one.
std::span<const Lump> leading_map(std::span<const Lump> rest) {
  if (rest.empty()) return {};
  if (rest[0].name == "TEXTMAP") {
    const auto ends = [](const Lump& lump) { return lump.name == "ENDMAP" || lump.name == "TEXTMAP"; };
    return {rest.begin(), std::find_if(rest.begin() + 1, rest.end(), ends)};
  }
  if (rest[0].name == "BEHAVIOR" || rest[0].name == "SCRIPTS") return {};  // These also stand alone.
  return {rest.begin(), std::ranges::find_if_not(rest, is_binary_map_lump)};
}

/// Leaves each line in its place, so that it keeps its number, but without what it wrongly names.
void drop_bad_indices(Map& map, LoadContext& context) {
  std::string first;
  int count = 0;
  for (std::size_t number = 0; number < map.lines.size(); ++number) {
    const auto exists = [&](int index, const auto& all, std::string_view noun) {
      if (index >= 0 && index < std::ssize(all)) return true;
      if (count++ == 0) first = fmt::format("line {} names {} {}, of {}", number, noun, index, all.size());
      return false;
    };
    Linedef& line = map.lines[number];
    if (!exists(line.from, map.vertices, "vertex") || !exists(line.to, map.vertices, "vertex")) line = {};
    for (std::optional<int>* side : {&line.front, &line.back}) {
      if (!*side) continue;
      if (!exists(**side, map.sides, "side") || !exists(map.sides[**side].sector, map.sectors, "sector")) side->reset();
    }
  }
  if (count == 0) return;
  context.warn(map.place, fmt::format("{}: {}; lines and sides with such an index ({} in all) are left out", map.name,
                                      first, count));
}

}  // namespace

const Lump* MapLumps::find(std::string_view name) const {
  const auto found = std::ranges::find(lumps, name, &Lump::name);
  return found != lumps.end() ? &*found : nullptr;
}

std::vector<MapLumps> find_maps(const Wad& wad) {
  std::vector<MapLumps> maps;
  std::unordered_map<std::string, std::size_t> by_name;
  for (std::size_t at = 0; at < wad.size(); ++at) {
    const MapLumps map{&wad[at], leading_map(std::span{wad}.subspan(at + 1))};
    if (map.lumps.empty()) continue;
    at += map.lumps.size();
    const auto [entry, is_new] = by_name.try_emplace(map.marker->name, maps.size());
    if (is_new) maps.emplace_back();
    maps[entry->second] = map;
  }
  return maps;
}

Map read_map(const MapLumps& lumps, LoadContext& context) {
  constexpr std::uint32_t size_with_no_scripts = 16;
  Map map{.name = lumps.marker->name, .place = lumps.lumps[0].place()};
  if (const Lump* text = lumps.find("TEXTMAP")) {
    read_udmf_map(*text, context, map);
  } else {
    read_binary_map(lumps, context, map);
  }
  if (map.vertices.empty() || map.lines.empty() || map.sectors.empty()) {
    fail(map.place, fmt::format("{} has nothing to draw: {} vertices, {} lines and {} sectors", map.name,
                                map.vertices.size(), map.lines.size(), map.sectors.size()));
  }
  const Lump* behavior = lumps.find("BEHAVIOR");
  if (behavior != nullptr && behavior->size > size_with_no_scripts) map.omissions.insert(omitted::scripts);
  drop_bad_indices(map, context);
  return map;
}

}  // namespace diorama::doom
