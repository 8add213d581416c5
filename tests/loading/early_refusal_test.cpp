// Too much is refused before its price is paid.

#include <gmock/gmock.h>

#include "support/pictures.hpp"

namespace diorama::test {
namespace {

std::string first_error(const MemoryFiles& files, const char* name, const Limits& limits) {
  const Result<Scene> scene = load(name, {.files = &files, .limits = limits});
  return scene ? "" : to_string(scene.error());
}

std::string times(int count, const std::string& text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

// Each of these files ends too soon, which a parser would have said.
TEST(EarlyRefusal, NodesAreCountedBeforeTheFileIsParsed) {
  MemoryFiles files;
  files.add("scene.json", R"({"diorama": 1, "nodes": [{"children": [)" + times(20, "{},"));
  files.add("map.tmj", R"({"type": "map", "layers": [{"objects": [)" + times(20, R"({"x": 1},)"));
  files.add("map.tmx", "<map><objectgroup>" + times(20, R"(<object x="1"/>)"));
  for (const char* name : {"scene.json", "map.tmj", "map.tmx"}) {
    EXPECT_THAT(first_error(files, name, {.nodes = 10}), testing::HasSubstr("(Limits::nodes)"));
    EXPECT_THAT(first_error(files, name, {.nodes = 30}), testing::HasSubstr("ends too soon"));
  }
}

TEST(EarlyRefusal, WhatOnlyLooksLikeANodeIsNotCounted) {
  MemoryFiles files;
  files.add("scene.json", R"({"diorama": 1, "nodes": [{"properties": {"children": [)" + times(20, "{},") + "]}}]}");
  files.add("map.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><tile id="0"><objectgroup>)" +
                           times(20, R"(<object x="1"/>)") + "</objectgroup></tile></tileset><!--" +
                           times(20, "<object />") + "--></map>");
  EXPECT_EQ(first_error(files, "scene.json", {.nodes = 10}), "");
  EXPECT_EQ(first_error(files, "map.tmx", {.nodes = 10}), "");
}

TEST(EarlyRefusal, PixelsAreAddedUpBeforeAnyLargeImageIsDecoded) {
  constexpr int side = 4100;
  constexpr std::uint64_t each = std::uint64_t{side} * side;
  MemoryFiles files;
  const std::string cut_short = encode_png(Image{side, side}).value().substr(0, 200);  // To decode it is an error.
  for (const char* name : {"a.png", "b.png", "c.png"}) files.add(name, cut_short);
  files.add("scene.json", R"({"diorama": 1, "nodes": [{"sprite": {"image": "a.png"}}, {"sprite": {"image": "./a.png"}},
                                                      {"sprite": {"image": "b.png"}}, {"sprite": {"image": "c.png"}}]})");
  EXPECT_THAT(first_error(files, "scene.json", {.total_pixels = 3 * each - 1}),
              testing::AllOf(testing::StartsWith("c.png"), testing::HasSubstr("(Limits::total_pixels)")));
  EXPECT_THAT(first_error(files, "scene.json", {.total_pixels = 3 * each}), testing::StartsWith("a.png"));
}

}  // namespace
}  // namespace diorama::test
