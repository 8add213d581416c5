#pragma once

#include "first_person_formats/levels.hpp"

namespace diorama::test {

// The tiles are 2x2: red, green, blue, four colours, a grate, an animation, a start, a door and a low dim wall.
inline constexpr std::string_view tileset = R"(
  <tileset firstgid="1" name="tiles" tilewidth="2" tileheight="2"><image source="tiles.xpm"/>
    <tile id="5"><animation><frame tileid="3" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
    <tile id="6" type="PlayerStart"><properties><property name="angle" value="90"/></properties></tile>
    <tile id="7" type="door"><properties><property name="key" value="gold"/></properties></tile>
    <tile id="8"><properties><property name="height" type="float" value="0.5"/>
                             <property name="light" type="float" value="0.25"/></properties></tile>
  </tileset>)";

inline std::string layer(const std::string& name, const std::string& cells, const std::string& attributes = {},
                         const std::string& properties = {}) {
  return R"(<layer width="3" height="3" name=")" + name + "\" " + attributes + "><properties>" + properties +
         R"(</properties><data encoding="csv">)" + cells + "</data></layer>";
}

inline std::string objects(const std::string& name, const std::string& content) {
  return "<objectgroup name=\"" + name + "\">" + content + "</objectgroup>";
}

inline Loaded raise_tmx(const std::string& layers, const std::map<std::string, std::string>& roles = {},
                        const std::string& shape = R"(orientation="orthogonal" tileheight="2")") {
  MemoryFiles files;
  files.add("tiles.xpm", xpm({"RRGGBBRGW.WWWWYYWW", "RRGGBBBY..WWWWYYWW"}));
  files.add("map.tmx", R"(<map version="1.8" width="3" height="3" tilewidth="2" )" + shape + '>' +
                           std::string{tileset} + layers + "</map>");
  return {files, "map.tmx", {.view = View::first_person, .roles = roles}};
}

inline const std::string ring = "1,1,1, 1,0,1, 1,1,1", all_green = "2,2,2, 2,2,2, 2,2,2",
                         all_blue = "3,3,3, 3,3,3, 3,3,3";

}  // namespace diorama::test
