#include <fmt/core.h>

#include "works/edits.hpp"

namespace diorama::bench {
namespace {

/// `part(i)` for each i below `count`, with `between` between them.
template <class Part>
std::string joined(int count, std::string_view between, const Part& part) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(i > 0 ? between : "").append(part(i));
  return text;
}

std::string ones(int count) {
  return joined(count, ",", [](int /*cell*/) { return "1"; });
}

Contender loader(std::string name, MemoryFiles files, const std::string& file, const LoadOptions& options, int rounds) {
  return {std::move(name), [=, files = std::move(files)](int /*frame*/) {
            LoadOptions from_memory = options;
            from_memory.files = &files;
            for (int round = 0; round < rounds; ++round) load(file, from_memory).value();
          }};
}

Contender world_loader(std::string name, int tiles_with_shapes) {
  constexpr int maps = 500;
  const auto tile = [](int id) {
    return fmt::format(R"(<tile id="{}"><objectgroup><object width="1" height="1"/></objectgroup></tile>)", id);
  };
  const auto row = [](int /*y*/) { return '"' + std::string(32, '#') + '"'; };
  const auto entry = [](int map) { return fmt::format(R"({{"fileName": "{}.tmx", "x": {}}})", map, map * 16); };
  MemoryFiles files;
  files.add("tiles.xpm",
            R"(/* XPM */ static char* tiles[] = {"32 32 1 1", "# c #808080", )" + joined(32, ",", row) + "};");
  files.add("tiles.tsx", R"(<tileset tilewidth="1" tileheight="1"><image source="tiles.xpm"/>)" +
                             joined(tiles_with_shapes, "", tile) + "</tileset>");
  for (int map = 0; map < maps; ++map) {
    files.add(fmt::format("{}.tmx", map),
              R"(<map orientation="orthogonal" width="16" height="16" tilewidth="1" tileheight="1">
                   <tileset firstgid="1" source="tiles.tsx"/><layer width="16" height="16"><data encoding="csv">)" +
                  ones(256) + "</data></layer></map>");
  }
  files.add("all.world", R"({"maps": [)" + joined(maps, ",", entry) + "]}");
  return loader(std::move(name), std::move(files), "all.world", {}, 1);
}

Contender project_checker(std::string name, int levels, int rounds) {
  const auto level = [](int number) {
    return fmt::format(R"({{"identifier": "L{}", "pxWid": 512, "pxHei": 512, "layerInstances": [
      {{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 32, "__cHei": 32, "__gridSize": 16, "layerDefUid": 1,
        "intGridCsv": [{}, 0]}}]}})",
                       number, ones(1023));
  };
  MemoryFiles files;
  files.add("all.ldtk", R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "color": "#806040"}]}]},
                            "levels": [)" +
                            joined(levels, ",", level) + "]}");
  return loader(std::move(name), std::move(files), "all.ldtk", {.view = View::first_person, .check_other_levels = true},
                rounds);
}

}  // namespace

Race shared_tileset(const Setup& setup) {
  Race race{.diorama = world_loader("Diorama", 1000)};
  if (setup.rivals) race.rivals = {world_loader("a bare tileset", 0)};
  return race;
}

Race check_levels(const Setup& setup) {
  Race race{.diorama = project_checker("Diorama", 200, 1)};
  if (setup.rivals) race.rivals = {project_checker("20 levels, 10 times", 20, 10)};
  return race;
}

}  // namespace diorama::bench
