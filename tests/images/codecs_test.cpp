#include <array>
#include <cstdio>

// This needs <cstdio> before it.
#include <jpeglib.h>

#include "images/image_files.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

TEST(Images, SaysWhatAFileIsNot) {
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(refusal("BMX bikes are not pictures"), HasSubstr("not a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite"));
  EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1\n"), HasSubstr("git lfs pull"));
}

TEST(Images, NamesTheFormatsThatItDoesNotRead) {
  const auto expect_named = [](const std::string& bytes, const std::string& kind) {
    const auto message = HasSubstr("this is " + kind + " image, which Diorama does not read; save it as PNG");
    EXPECT_THAT(refusal(bytes), message);
    const Folder folder;
    EXPECT_THAT(load(folder.write("level", bytes)).error().message, message);
  };
  expect_named(R"(<svg xmlns="http://www.w3.org/2000/svg"/>)", "an SVG");
  expect_named("\xef\xbb\xbf<?xml version='1.0'?>\n<!-- a > <b> -->\n<!DOCTYPE svg>\n<svg/>", "an SVG");
  expect_named("II*" + zeros(9), "a TIFF");
  expect_named("MM" + u8({0, '*'}) + zeros(8), "a TIFF");
  expect_named(u8({0, 0, 2}) + zeros(9) + u16({1, 1}) + u8({24, 0, 1, 2, 3}), "a TGA");
  expect_named(u8({0, 1, 9, 0, 0, 1, 0, 24}) + u16({0, 0, 1, 1}) + u8({8, 0, 1, 2, 3, 0, 0}), "a TGA");
  EXPECT_THAT(refusal("<map><!-- <svg/> --></map>"), HasSubstr("not a PNG"));
}

/// 24 by 16 pixels of one colour.
std::string jpeg(J_COLOR_SPACE given, J_COLOR_SPACE stored, const std::string& pixel, bool progressive = false) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  std::array<unsigned char, 8192> buffer{};
  unsigned char* start = buffer.data();
  unsigned long size = buffer.size();
  jpeg_mem_dest(&info, &start, &size);
  info.image_width = 24;
  info.image_height = 16;
  info.input_components = static_cast<int>(pixel.size());
  info.in_color_space = given;
  jpeg_set_defaults(&info);
  jpeg_set_colorspace(&info, stored);
  jpeg_set_quality(&info, 100, TRUE);
  if (progressive) jpeg_simple_progression(&info);
  jpeg_start_compress(&info, TRUE);
  std::string row;
  for (unsigned x = 0; x < info.image_width; ++x) row += pixel;
  auto* samples = reinterpret_cast<JSAMPROW>(row.data());
  while (info.next_scanline < info.image_height) jpeg_write_scanlines(&info, &samples, 1);
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  return {start, start + size};
}

testing::AssertionResult is_all(const std::string& file, Color color) {
  return agrees(decode(file), solid({24, 16}, color).sheet_image(), {0, 0});
}

TEST(Jpeg, ReadsEveryColourSpace) {
  EXPECT_TRUE(is_all(jpeg(JCS_RGB, JCS_YCbCr, u8({200, 100, 30})), {200, 100, 30}));
  EXPECT_TRUE(is_all(jpeg(JCS_RGB, JCS_YCbCr, u8({200, 100, 30}), true), {200, 100, 30}));
  EXPECT_TRUE(is_all(jpeg(JCS_RGB, JCS_RGB, u8({200, 100, 30})), {200, 100, 30}));
  EXPECT_TRUE(is_all(jpeg(JCS_GRAYSCALE, JCS_GRAYSCALE, u8({90})), {90, 90, 90}));
  EXPECT_TRUE(is_all(jpeg(JCS_CMYK, JCS_CMYK, u8({200, 100, 30, 128})), {100, 50, 15}));
  EXPECT_TRUE(is_all(jpeg(JCS_CMYK, JCS_YCCK, u8({200, 100, 30, 128})), {100, 50, 15}));
}

TEST(Jpeg, AllowsStrayBytesButNotMissingOnes) {
  std::string file = jpeg(JCS_GRAYSCALE, JCS_GRAYSCALE, u8({90}));
  file.insert(file.find("\xff\xdb"), "stray");
  EXPECT_TRUE(is_all(file, {90, 90, 90}));
  EXPECT_THAT(refusal(file.substr(0, file.size() - 4)), HasSubstr("cut short"));
  expect_refused_when_cut(file, 2);
  expect_refused_when_cut(jpeg(JCS_RGB, JCS_YCbCr, u8({200, 100, 30}), true), 2);
  EXPECT_THAT(refusal(file, {.image_pixels = 100}), HasSubstr("image_pixels"));
}

TEST(Jpeg, NeedsEveryScanButNoEndMarker) {
  for (const bool progressive : {false, true}) {
    const std::string file = jpeg(JCS_RGB, JCS_YCbCr, u8({200, 100, 30}), progressive);
    expect_mended(file.substr(0, file.size() - 2), decode(file), "is whole");
    EXPECT_THAT(refusal(file.substr(0, file.rfind("\xff\xda"))), HasSubstr("cut short"));
  }
}

/// `tables` is what lies between the 40 bytes that every Windows header has and the pixels.
std::string bmp(Size size, int bits, int coding, const std::string& tables, const std::string& pixels,
                int header = 40) {
  return "BM" + u32({0, 0, 54 + std::ssize(tables), header, size.width, size.height}) + u16({1, bits}) +
         u32({coding, 0, 0, 0, 0, 0}) + tables + pixels;
}

std::string bmp_palette() { return u32({0xff0000, 0x00ff00, 0x0000ff}); }

TEST(Bmp, ReadsRowsEitherWayUp) {
  const std::string rows = u32({0xff0000, 0x0000ff});
  EXPECT_EQ(decode(bmp({1, 2}, 24, 0, "", rows)), image_of(1, {blue, red}));
  EXPECT_EQ(decode(bmp({1, -2}, 24, 0, "", rows)), image_of(1, {red, blue}));
}

TEST(Bmp, ReadsPalettes) {
  EXPECT_EQ(decode(bmp({3, 1}, 1, 0, bmp_palette(), u32({0x40}))), image_of(3, {red, green, red}));
  EXPECT_EQ(decode(bmp({3, 1}, 4, 0, bmp_palette(), u8({0x21, 0x00, 0, 0}))), image_of(3, {blue, green, red}));
  EXPECT_EQ(decode(bmp({3, 1}, 8, 0, bmp_palette(), u8({2, 1, 200, 0}))), image_of(3, {blue, green, black}));
  const std::string os2 = "BM" + u32({0, 0, 32, 12}) + u16({2, 1, 1, 1}) + u8({255, 0, 0, 0, 255, 0}) + u32({0x80});
  EXPECT_EQ(decode(os2), image_of(2, {green, blue}));
}

TEST(Bmp, ReadsMasksAndTakesAlphaOnlyFromOne) {
  EXPECT_EQ(decode(bmp({2, 1}, 16, 0, "", u16({0x7c00, 0x03e0}))), image_of(2, {red, green}));
  EXPECT_EQ(decode(bmp({2, 1}, 16, 3, u32({0xf800, 0x7e0, 0x1f}), u16({0x07e0, 0x001f}))), image_of(2, {green, blue}));
  EXPECT_EQ(decode(bmp({1, 1}, 32, 0, "", u32({0x00ff0000}))), image_of(1, {red}));
  const std::string masks = u32({0xff000000, 0xff0000, 0xff00, 0xff}) + zeros(68);
  EXPECT_EQ(decode(bmp({1, 1}, 32, 3, masks, u32({0xff000080}), 124)), image_of(1, {{255, 0, 0, 128}}));
  const std::string only_alpha = u32({0, 0, 0, 0xff000000}) + zeros(68);
  EXPECT_EQ(decode(bmp({2, 1}, 32, 0, only_alpha, u32({0xffff0000, 0xff}), 124)), image_of(2, {red, transparent}));
  EXPECT_EQ(decode(bmp({2, 1}, 32, 0, only_alpha, u32({0xff0000, 0xff}), 124)), image_of(2, {red, blue}));
}

TEST(Bmp, ReadsRuns) {
  const std::string runs_of_8 =
      u8({9, 1, 0, 0, /* literals */ 0, 3, 0, 1, 2, 0, /* jump */ 0, 0, 0, 2, 2, 0, 1, 2, 0, 1});
  EXPECT_EQ(decode(bmp({3, 3}, 8, 1, bmp_palette(), runs_of_8)),
            image_of(3, {transparent, transparent, blue, red, green, blue, green, green, green}));
  EXPECT_EQ(decode(bmp({6, 1}, 4, 2, bmp_palette(), u8({3, 0x12, 0, 3, 0x01, 0x20, 0, 1}))),
            image_of(6, {green, blue, green, red, green, blue}));
}

TEST(Bmp, NeedsNoOffsetAndNoPaddingAtTheEnd) {
  EXPECT_EQ(decode(bmp({1, 1}, 24, 0, "", u8({0, 0, 255})).replace(10, 4, zeros(4))), image_of(1, {red}));
  const std::string two_colors = bmp_palette().substr(0, 8);
  EXPECT_EQ(decode(bmp({2, 1}, 1, 0, two_colors, u8({0x80})).replace(10, 4, zeros(4))), image_of(2, {green, red}));
}

TEST(Bmp, RefusesBadFiles) {
  expect_refused_when_cut(bmp({1, 2}, 24, 0, "", u32({1, 2})), 1);
  expect_refused_when_cut(bmp({6, 1}, 4, 2, bmp_palette(), u8({3, 0x12, 0, 3, 0x01, 0x20, 0, 1})));
  EXPECT_THAT(refusal(bmp({1, 1}, 7, 0, "", u32({0}))), HasSubstr("7 bits"));
  EXPECT_THAT(refusal(bmp({1, INT32_MIN}, 24, 0, "", "")), HasSubstr("image_pixels"));
  EXPECT_THAT(refusal(bmp({-1, 1}, 24, 0, "", u32({0}))), HasSubstr("-1x1"));
}

constexpr std::string_view xpm = R"(/* XPM */
static char *wall[] = {
/* columns rows "colors" chars-per-pixel */
"4 2 8 2 ",
"   c None",
".. c #F00",
"/*	c #00ff00",
"// c #00000000FFFF",
"a  s shadow m black c Dark Slate Grey",
"b  c gray50",
"c  m white",
"c. c DarkOliveGreen3",
// pixels
"  ../*//",
"a b c c."};
)";

TEST(Xpm, ReadsColoursInEveryForm) {
  const Image expected =
      image_of(4, {transparent, red, green, blue, rgb(0x2f4f4f), rgb(0x7f7f7f), white, rgb(0xa2cd5a)});
  EXPECT_EQ(decode(xpm), expected);
  EXPECT_EQ(decode(xpm.substr(xpm.find("static"))), expected);
  EXPECT_EQ(decode("/*XPM*/ static const " + std::string{xpm.substr(xpm.find("char"))}), expected);
  EXPECT_EQ(decode("\xef\xbb\xbf\r\n" + std::string{xpm}), expected);
}

TEST(Xpm, RefusesBadFilesWithThePlace) {
  const auto with = [](std::string_view from, std::string_view to) {
    return refusal(std::string{xpm}.replace(xpm.find(from), from.size(), to));
  };
  expect_refused_when_cut(xpm, 3);
  EXPECT_THAT(with("gray50", "gray500"), HasSubstr(R"(:10:2: "gray500" is not)"));
  EXPECT_THAT(with("a b c c.", "a ?? c c."), HasSubstr(R"(:15:4: "??" has no colour)"));
  EXPECT_THAT(with("a b c c.", "a b "), HasSubstr("2 pixels, not 4"));
  EXPECT_THAT(with("4 2 8", "400000 200000 8"), HasSubstr("image_pixels"));
  EXPECT_THAT(with("4 2 8", "4 x 8"), HasSubstr("must start with its width"));
}

}  // namespace
}  // namespace diorama::test
