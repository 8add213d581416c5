// Each test holds in a build with the library, and in one without.

#include <gmock/gmock.h>

#include "support/loading.hpp"

namespace diorama::test {
namespace {

using namespace std::string_literals;

void expect_left_out(const Result<Scene>& scene, const std::string& file, const std::string& option) {
  ASSERT_FALSE(scene);
  EXPECT_EQ(scene.error().code, Problem::Code::not_built);
  EXPECT_EQ(scene.error().place.file, file);
  EXPECT_THAT(scene.error().message, testing::EndsWith("built without it; build with -D" + option + "=ON"));
}

TEST(OptionalLibraries, AGifNeedsGiflib) {
  MemoryFiles files;
  files.add("dot.gif", "GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"s);
  const Result<Scene> scene = load("dot.gif", {.files = &files});
  if (DIORAMA_GIFLIB == 0) return expect_left_out(scene, "dot.gif", "DIORAMA_GIFLIB");
  EXPECT_EQ(picture(*scene, 0, {1, 1}).at(0, 0), rgb(0xff0000));
}

TEST(OptionalLibraries, AWebpNeedsLibwebp) {
  MemoryFiles files;
  files.add(
      "dots.webp",
      "RIFF \0\0\0WEBPVP8L\x13\0\0\0\x2f\x01\x00\x00\x10\x0f\x30\xff\xfb\x1f\x0f\xfc\x0f\x07\x15\x88\xe8\x7f\x00\0"s);
  const Result<Scene> scene = load("dots.webp", {.files = &files});
  if (DIORAMA_WEBP == 0) return expect_left_out(scene, "dots.webp", "DIORAMA_WEBP");
  EXPECT_EQ(picture(*scene, 0, {2, 1}).at(0, 0), rgb(0xff0000));
}

TEST(OptionalLibraries, ACompressedLayerNeedsZstd) {
  MemoryFiles files = sample_files();
  files.add("one.tmx", R"(<map width="1" height="1" tilewidth="4" tileheight="4" orientation="orthogonal">
    <tileset firstgid="1" source="tiles.tsx"/>
    <layer name="l" width="1" height="1"><data encoding="base64" compression="zstd">KLUv/SAEIQAAAgAAAA==</data></layer>
  </map>)");
  const Result<Scene> scene = load("one.tmx", {.files = &files});
  if (DIORAMA_ZSTD == 0) return expect_left_out(scene, "one.tmx", "DIORAMA_ZSTD");
  const TileLayer& layer = *scene->get<TileLayer>(scene->find("l"));
  EXPECT_EQ(layer.tile(layer.at({0, 0}))->id, 1);
}

TEST(OptionalLibraries, OnlyAWorldWithPatternsNeedsPcre2) {
  const MemoryFiles files = sample_files();
  const Image listed = picture(load("land.world", {.files = &files}).value());
  const Result<Scene> scene = load("patterns.world", {.files = &files});
  if (DIORAMA_PCRE2 == 0) return expect_left_out(scene, "patterns.world", "DIORAMA_PCRE2");
  EXPECT_EQ(picture(*scene), listed);
}

}  // namespace
}  // namespace diorama::test
