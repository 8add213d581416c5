// Sums and products that pass 32 bits, which is all that a `size_t` has in WebAssembly.

#include <limits>
#include <new>

#include "formats/common/compression.hpp"
#include "images/image_files.hpp"
#include "support/loading.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
constexpr Limits lifted{
    .image_pixels = no_limit, .total_pixels = no_limit, .decompressed_bytes = no_limit, .cells = no_limit};
constexpr int largest_int = std::numeric_limits<int>::max();

/// The errors and warnings of a file named "level".
std::string problems_of(std::string bytes, const Limits& limits = {}) {
  MemoryFiles files;
  files.add("level", std::move(bytes));
  return problems("level", {.files = &files, .limits = limits});
}

/// The first 33 bytes of an RGBA image.
std::string png_start(Size size) {
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR", big_endian(size.width) + big_endian(size.height) + u8({8, 6, 0, 0, 0}));
}

/// One pixel.
std::string png_end() { return png_chunk("IDAT", zlib(u8({0, 1, 2, 3, 255}))) + png_chunk("IEND", ""); }

std::string tiled_map(const std::string& content) {
  return R"(<map width="1" height="1" tilewidth="8" tileheight="8">)" + content + "</map>";
}

std::string tiled_layer(Size size, const std::string& data) {
  return tiled_map("<layer width=\"" + std::to_string(size.width) + "\" height=\"" + std::to_string(size.height) +
                   "\">" + data + "</layer>");
}

TEST(Sizes, APngChunkCannotWrapRoundToAnEarlierByte) {
  ASSERT_EQ(problems_of(png_start({1, 1}) + png_end()), "");
  for (const std::int64_t length : {0xfffffff4, 0xffffffff, 0xffffffdb, 0x80000000}) {
    const std::string bytes = png_start({1, 1}) + big_endian(length) + "tEXt" + zeros(3) + png_end();
    EXPECT_EQ(problems_of(bytes), "level:" + std::to_string(bytes.size()) + ": the PNG image is cut short\n") << length;
  }
}

TEST(Sizes, AWidePngIsOverTheLimitAndNotCorrupt) {
  for (const int width : {1 << 27, 1 << 29, largest_int}) {
    EXPECT_EQ(problems_of(png_start({width, 4}) + png_end()),
              "level:16: an image of " + std::to_string(width) +
                  "x4 pixels is over the limit of 268435456 (Limits::image_pixels)\n");
  }
}

TEST(Sizes, AnXpmRowIsMeasuredInWholePixels) {
  const std::string code(65536, 'a');
  EXPECT_THAT(
      problems_of(R"(/* XPM */ static char* a[] = {"65536 1 1 65536", ")" + code + R"( c red", ")" + code + "\"};"),
      HasSubstr("this row has 1 pixels, not 65536"));
}

TEST(Sizes, ATiledLayerCountsAllItsCells) {
  EXPECT_THAT(problems_of(tiled_layer({65536, 65536}, R"(<data encoding="csv">0</data>)"), lifted),
              HasSubstr("has 1 cells, where 65536 by 65536 needs 4294967296"));
  EXPECT_THAT(problems_of(tiled_layer({641, 6700417}, "<data><tile/></data>"), lifted),
              HasSubstr("has 1 cells, where 641 by 6700417 needs 4294967297"));
}

TEST(Sizes, ATiledLayerCountsAllItsBytes) {
  EXPECT_THAT(problems_of(tiled_layer({32768, 32768}, R"(<data encoding="base64">AAAA</data>)"), lifted),
              HasSubstr("has 3 bytes, where its 1073741824 cells take 4294967296"));
  const std::string packed =
      tiled_layer({32768, 32768}, R"(<data encoding="base64" compression="zlib">eJwDAAAAAAE=</data>)");
  EXPECT_THAT(problems_of(packed, lifted), HasSubstr("holds 0 bytes, and should hold 4294967296"));
  EXPECT_THAT(problems_of(packed, {.cells = no_limit}), HasSubstr("block of 4294967296 bytes is over the limit"));
}

TEST(Sizes, AWolfensteinLevelCountsAllItsCells) {
  MemoryFiles files;
  files.add("MAPHEAD.WL1", u16({0xabcd}) + u32({8}));
  files.add("GAMEMAPS.WL1", "TED5v1.0" + u32({8, 8, 8}) + u16({4, 4, 4, 65535, 32769}) + zeros(16));
  files.add("VSWAP.WL1", zeros(6));
  EXPECT_EQ(problems("GAMEMAPS.WL1", {.files = &files}),
            "GAMEMAPS.WL1:8: a level has from 1 to 32767 cells, not 65535x32769\n");
}

TEST(Sizes, WhatTiledCopiesCostsTheSameEverywhere) {
  std::string objects;
  for (int i = 0; i < 100; ++i) objects += R"(<object id="1"/>)";
  const std::string map = tiled_map("<objectgroup>" + objects + "</objectgroup>");
  // The layer's empty properties, and each object's "object_id" and shape.
  constexpr std::uint64_t cost = 40 + 100 * (40 + (32 + 9 + 40) + (176 + 40));
  EXPECT_EQ(problems_of(map, {.file_bytes = cost}), "");
  EXPECT_THAT(problems_of(map, {.file_bytes = cost - 1}), HasSubstr("Limits::file_bytes"));
}

TEST(Sizes, WhatLdtkCopiesCostsTheSameEverywhere) {
  const std::string project = R"({
    "defs": {"layers": [{"uid": 1, "intGridValues": [{"identifier": "wall", "color": "#ffffff"}]}]},
    "levels": [{"identifier": "a", "pxWid": 8, "pxHei": 8, "layerInstances": [{"__identifier": "b", "layerDefUid": 1,
      "__type": "IntGrid", "__gridSize": 8, "__cWid": 1, "__cHei": 1, "intGridCsv": [1]}]}]})";
  constexpr std::uint64_t cost = 1 + (40 + 4) + 40;  // The cell, and its tile's name and class.
  EXPECT_EQ(problems_of(project, {.cells = cost}), "");
  EXPECT_THAT(problems_of(project, {.cells = cost - 1}), HasSubstr("Limits::cells"));
}

TEST(Sizes, NoMachineHoldsTheLargestImageOrGrid) {
  EXPECT_THROW(Image(largest_int, largest_int), std::bad_alloc);
  EXPECT_THROW(Grid(Size{largest_int, largest_int}), std::bad_alloc);
  const std::string bmp = "BM" + u32({0, 0, 54, 40, largest_int, largest_int}) + u16({1, 32}) + zeros(28);
  EXPECT_EQ(problems_of(bmp, lifted), "level: there is not enough memory to load this\n");
}

/// With 64 bits these are only large, and would take gigabytes.
class SizesOf32Bits : public testing::Test {
  void SetUp() override {
    if (sizeof(std::size_t) > 4) GTEST_SKIP();
  }
};

TEST_F(SizesOf32Bits, AnImageOrAGridIsNeverShort) {
  for (const Size size : {Size{65536, 65536}, {32768, 32768}, {32768, 16384}, {(1 << 30) - 1, 1}, {641, 6700417}}) {
    EXPECT_THROW(Image{size}, std::bad_alloc) << size.width;
    EXPECT_THROW(Grid{size}, std::bad_alloc) << size.width;
  }
}

TEST_F(SizesOf32Bits, AnImageThatNoMemoryHoldsIsOneError) {
  for (const Size size : {Size{32768, 32768}, {1 << 28, 1}}) {
    EXPECT_EQ(problems_of(png_start(size) + png_end(), lifted), "level: there is not enough memory to load this\n");
  }
}

TEST_F(SizesOf32Bits, AGridThatNoMemoryHoldsIsOneError) {
  std::string rows = '"' + std::string(65536, '.') + '"';
  for (int y = 1; y < 65536; ++y) rows += R"(,"")";
  EXPECT_EQ(problems_of(R"({"diorama": 1, "nodes": [{"grid": {"rows": [)" + rows + "]}}]}", lifted),
            "level: there is not enough memory to load this\n");
}

TEST_F(SizesOf32Bits, ACompressedBlockIsNeverShort) {
  EXPECT_THROW(decompress(zeros(1 << 17), Compression::zstd, (1ULL << 32) + 4, lifted, {}), std::bad_alloc);
}

TEST_F(SizesOf32Bits, AResolutionThatNoMemoryHoldsIsOneError) {
  Renderer renderer{{.threads = 1, .simd = Simd::none, .limits = {.frame_pixels = no_limit, .overdraw = no_limit}}};
  Scene scene;
  scene.update(0);
  Image frame{4, 4};
  const Result<> drawn = renderer.draw(scene, SideCamera{.resolution = Size{32768, 32768}}, frame);
  ASSERT_FALSE(drawn);
  EXPECT_EQ(drawn.error().message, "there is not enough memory to draw the frame");
}

}  // namespace
}  // namespace diorama::test
