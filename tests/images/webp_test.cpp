#include "images/image_files.hpp"

#if DIORAMA_WEBP

namespace diorama::test {
namespace {

using testing::HasSubstr;

std::string riff_chunk(std::string_view type, const std::string& data) {
  return std::string{type} + u32({std::ssize(data)}) + data + zeros(data.size() % 2);
}
std::string webp(const std::string& chunks) { return riff_chunk("RIFF", "WEBP" + chunks); }
std::string u24(std::initializer_list<std::int64_t> values) { return numbers(3, values); }

constexpr int is_animated = 0x02, has_alpha = 0x10;
std::string webp_canvas(Size size, int flags) {
  return riff_chunk("VP8X", u32({flags}) + u24({size.width - 1, size.height - 1}));
}

// Not every build has the encoder, so these two are as it wrote them.

constexpr Color half_green{0, 255, 0, 128};
/// One row: red, and then `half_green`.
std::string lossless_pixels() {
  return riff_chunk("VP8L", u8({0x2f, 0x01, 0x00, 0x00, 0x10, 0x0f, 0x30, 0xff, 0xfb, 0x1f, 0x0f, 0xfc, 0x0f, 0x07,
                                0x15, 0x88, 0xe8, 0x7f, 0x00}));
}

constexpr Color orange{200, 100, 30};
/// 4 by 2 pixels of `orange`.
std::string lossy_pixels() {
  return riff_chunk(
      "VP8 ", u8({0x10, 0x02, 0x00, 0x9d, 0x01, 0x2a, 0x04, 0x00, 0x02, 0x00, 0x00, 0xc0, 0x12, 0x25, 0xa0, 0x02, 0x74,
                  0xba, 0x01, 0xf8, 0x01, 0xfa, 0x00, 0x03, 0xc8, 0x00, 0xfe, 0xe2, 0xe0, 0xbf, 0xf8, 0xad, 0x61, 0xd6,
                  0x71, 0x7f, 0xe2, 0xb7, 0xff, 0xf2, 0x02, 0xed, 0xe3, 0x56, 0x7f, 0xe3, 0xc8, 0x00, 0x00, 0x00}));
}

TEST(Webp, ReadsLosslessPixelsWithAlpha) {
  EXPECT_EQ(decode(webp(lossless_pixels())), image_of(2, {red, half_green}));
  EXPECT_EQ(decode(webp(lossless_pixels()) + "trailing bytes"), image_of(2, {red, half_green}));
}

TEST(Webp, ReadsLossyPixelsWithAndWithoutAlpha) {
  EXPECT_TRUE(agrees(decode(webp(lossy_pixels())), solid({4, 2}, orange).sheet_image(), {0, 0}));
  const auto fading = [](int x, int /*y*/) { return Color{orange.r, orange.g, orange.b, std::uint8_t(85 * x)}; };
  const std::string alpha = riff_chunk("ALPH", u8({/* not compressed */ 0, 0, 85, 170, 255, 0, 85, 170, 255}));
  EXPECT_TRUE(
      agrees(decode(webp(webp_canvas({4, 2}, has_alpha) + alpha + lossy_pixels())), paint({4, 2}, fading), {0, 0}));
}

TEST(Webp, ShowsAnAnimationsFirstFrameInItsPlace) {
  const auto frame = [](Region area, const std::string& pixels) {
    return riff_chunk("ANMF", u24({area.x / 2, area.y / 2, area.width - 1, area.height - 1, 100}) + u8({0}) + pixels);
  };
  const std::string file = webp(webp_canvas({4, 3}, is_animated | has_alpha) + riff_chunk("ANIM", u16({-1, -1, 0})) +
                                frame({2, 2, 2, 1}, lossless_pixels()) + frame({0, 0, 4, 2}, lossy_pixels()));
  Image expected{4, 3};
  expected.set(2, 2, red);
  expected.set(3, 2, half_green);
  EXPECT_EQ(decode(file), expected);
  expect_mended(file.substr(0, file.size() - 9), expected, "is whole");
}

TEST(Webp, RefusesBadFiles) {
  expect_refused_when_cut(webp(lossless_pixels()));
  expect_refused_when_cut(webp(lossy_pixels()));
  EXPECT_THAT(refusal(webp(lossy_pixels()).substr(0, 40)), HasSubstr("the WebP image is cut short"));
  EXPECT_THAT(refusal(webp(riff_chunk("VP8L", std::string(20, 'x')))), HasSubstr("the WebP image is corrupt"));
  EXPECT_THAT(refusal(webp(lossy_pixels()), {.image_pixels = 7}), HasSubstr("image_pixels"));
}

TEST(Webp, IsATileset) {
  const Folder folder;
  folder.write("tiles.webp", webp(lossless_pixels()));
  const auto map =
      folder.write("map.tmx", R"(<map width="2" height="1" tilewidth="1" tileheight="1" orientation="orthogonal">
    <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="tiles.webp"/></tileset>
    <layer width="2" height="1"><data encoding="csv">2,1</data></layer></map>)");
  EXPECT_EQ(draw_whole(load(map).value()), image_of(2, {half_green, red}));
}

}  // namespace
}  // namespace diorama::test

#else

TEST(Webp, IsRead) { SKIP_WITHOUT(DIORAMA_WEBP); }

#endif
