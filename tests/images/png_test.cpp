#include "images/image_files.hpp"
#include "support/dice.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

enum PngType { grey = 0, truecolor = 2, indexed = 3, grey_alpha = 4, truecolor_alpha = 6 };

/// Each of `rows` starts with its filter's number.
std::string png(Size size, PngType type, int depth, std::string_view rows, const std::string& chunks = {},
                bool interlaced = false) {
  const std::string header = big_endian(size.width) + big_endian(size.height) + u8({depth, type, 0, 0, interlaced});
  return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + chunks + png_chunk("IDAT", zlib(rows)) +
         png_chunk("IEND", "");
}

TEST(Png, ReadsGreyOfEveryDepth) {
  const Image black_white = image_of(2, {black, white});
  EXPECT_EQ(decode(png({2, 1}, grey, 1, u8({0, 0x40}))), black_white);
  EXPECT_EQ(decode(png({2, 1}, grey, 2, u8({0, 0x70}))), image_of(2, {rgb(0x555555), white}));
  EXPECT_EQ(decode(png({2, 1}, grey, 4, u8({0, 0x2f}))), image_of(2, {rgb(0x222222), white}));
  EXPECT_EQ(decode(png({2, 1}, grey, 8, u8({0, 0, 255}))), black_white);
  EXPECT_EQ(decode(png({2, 1}, grey, 16, u8({0, 0x40, 0x40, 255, 255}))), image_of(2, {rgb(0x404040), white}));
}

TEST(Png, ReadsColourWithAndWithoutAlpha) {
  EXPECT_EQ(decode(png({1, 1}, truecolor, 8, u8({0, 1, 2, 3}))), image_of(1, {{1, 2, 3}}));
  EXPECT_EQ(decode(png({1, 1}, truecolor, 16, u8({0, 1, 1, 2, 2, 3, 3}))), image_of(1, {{1, 2, 3}}));
  EXPECT_EQ(decode(png({1, 1}, grey_alpha, 8, u8({0, 200, 99}))), image_of(1, {{200, 200, 200, 99}}));
  EXPECT_EQ(decode(png({1, 1}, truecolor_alpha, 16, u8({0, 9, 9, 80, 80, 200, 200, 99, 99}))),
            image_of(1, {{9, 80, 200, 99}}));
}

TEST(Png, AppliesEveryKindOfTransparencyChunk) {
  const std::string palette =
      png_chunk("PLTE", u8({255, 0, 0, 0, 255, 0, 0, 0, 255})) + png_chunk("tRNS", u8({0, 128}));
  EXPECT_EQ(decode(png({3, 1}, indexed, 2, u8({0, 0x18}), palette)),
            image_of(3, {transparent, {0, 255, 0, 128}, blue}));
  EXPECT_EQ(decode(png({2, 1}, grey, 4, u8({0, 0x2f}), png_chunk("tRNS", u8({0, 2})))),
            image_of(2, {transparent, white}));
  EXPECT_EQ(decode(png({2, 1}, truecolor, 8, u8({0, 1, 2, 3, 1, 2, 4}), png_chunk("tRNS", u8({0, 1, 0, 2, 0, 3})))),
            image_of(2, {transparent, {1, 2, 4}}));
}

TEST(Png, ReadsInterlacedRows) {
  EXPECT_EQ(decode(png({2, 2}, grey, 8, u8({0, 1, 0, 2, 0, 3, 4}), {}, true)),
            image_of(2, {{1, 1, 1}, {2, 2, 2}, {3, 3, 3}, {4, 4, 4}}));
}

TEST(Png, IgnoresGammaAndBrokenMetadata) {
  std::string chunks = png_chunk("gAMA", big_endian(100000)) + png_chunk("iCCP", "nonsense") + png_chunk("eXIf", "");
  for (int i = 0; i < 2000; ++i) chunks += png_chunk("tEXt", u8({'a', 0, 'b'}));
  EXPECT_EQ(decode(png({1, 1}, grey, 8, u8({0, 100}), chunks)), image_of(1, {{100, 100, 100}}));
}

TEST(Png, PremultipliesEveryLevelAtEveryAlphaExactly) {
  const auto color_at = [](int x, int y) {
    return Color{std::uint8_t(x), std::uint8_t(255 - x), std::uint8_t(x * 7), std::uint8_t(y)};
  };
  std::string rows;
  for (int y = 0; y < 256; ++y) {
    rows += '\0';
    for (int x = 0; x < 256; ++x) rows += u8({color_at(x, y).r, color_at(x, y).g, color_at(x, y).b, y});
  }
  EXPECT_EQ(decode(png({256, 256}, truecolor_alpha, 8, rows)), paint({256, 256}, color_at));
}

TEST(Png, OpensWithADamagedEnd) {
  const std::string file = png({1, 1}, grey, 8, u8({0, 255}));
  const Image pixel = image_of(1, {white});
  for (const std::size_t lost : {5, 8, 12, 16}) expect_mended(file.substr(0, file.size() - lost), pixel, "is whole");
  expect_mended(file.substr(0, file.size() - 1) + '?', pixel, "is whole");
  EXPECT_EQ(decode(file + "trailing bytes"), pixel);
}

TEST(Png, PassesOverChunksThatNoPixelNeeds) {
  std::string text = png_chunk("tEXt", u8({'a', 0, 'b'}));
  text.back() ^= 1;
  EXPECT_EQ(decode(png({1, 1}, truecolor, 8, u8({0, 255, 0, 0}), text + png_chunk("PLTE", "1234"))),
            image_of(1, {red}));
  const std::string too_many = png_chunk("PLTE", u8({255, 0, 0, 0, 255, 0, 0, 0, 255}));
  EXPECT_EQ(decode(png({2, 1}, indexed, 1, u8({0, 0x40}), too_many)), image_of(2, {red, green}));
  expect_mended(png({1, 1}, grey, 8, u8({0, 0}), png_chunk("tRNS", u8({0}))), image_of(1, {black}), "tRNS");
}

TEST(Png, RefusesBadFiles) {
  std::string file = png({2, 1}, grey, 8, u8({0, 0, 255}));
  expect_refused_when_cut(file, 16);
  EXPECT_THAT(refusal(png({2, 9}, grey, 8, u8({0, 0, 255}))), HasSubstr("corrupt"));
  EXPECT_THAT(refusal(png({100000, 100000}, grey, 8, "")), HasSubstr("image_pixels"));
  EXPECT_THAT(refusal(file, {.total_pixels = 1}), HasSubstr("total_pixels"));
  file[file.size() - 22] ^= 1;
  EXPECT_THAT(refusal(file), HasSubstr("corrupt"));
}

Image noise(Size size, bool opaque) {
  Dice dice{7};
  return paint(size, [&](int, int y) {
    Color color = dice.color();
    if (!opaque && y % 3 != 0) color.a = dice.below(256);
    return color;
  });
}

TEST(SavePng, LosesNothingAndLeavesOutAlphaWhenOpaque) {
  const Folder folder;
  for (const Size size : {Size{1, 2}, Size{7, 5}, Size{600, 700}, Size{50000, 3}}) {
    for (const bool opaque : {true, false}) {
      const Image image = noise(size, opaque);
      save_png(image, folder / "out.png").value();
      const std::string file = read_file(folder / "out.png");
      EXPECT_EQ(file[25], opaque ? truecolor : truecolor_alpha);
      EXPECT_EQ(decode(file), image) << size.width << 'x' << size.height;
    }
  }
}

TEST(SavePng, WritesAStreamWhoseOwnChecksumHolds) {
  const Folder folder;
  save_png(image_of(1, {{255, 0, 0, 128}, {255, 0, 0, 130}}), folder / "out.png").value();
  const std::string file = read_file(folder / "out.png");
  const std::string_view stream = std::string_view{file}.substr(file.find("IDAT") + 4);
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
  std::string rows = zeros(10);
  ASSERT_EQ(libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(), rows.data(), rows.size(), nullptr),
            LIBDEFLATE_SUCCESS);
  EXPECT_EQ(rows, u8({2, 255, 0, 0, 128, 2, 0, 0, 0, 2}));
}

TEST(SavePng, FailsWithoutTouchingTheOldFile) {
  const Folder folder;
  const auto file = folder.write("out.png", "old");
  EXPECT_FALSE(save_png(Image{}, file));
  EXPECT_EQ(read_file(file), "old");
  EXPECT_FALSE(save_png(Image{1, 1}, file / "under-a-file.png"));
}

}  // namespace
}  // namespace diorama::test
