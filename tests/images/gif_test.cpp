#include "images/image_files.hpp"

#if DIORAMA_GIFLIB

#include <gif_lib.h>

#include <array>

namespace diorama::test {
namespace {

using testing::HasSubstr;

/// Two frames of red, green, blue and clear. The second is all red.
std::string gif(Size screen, Region frame, std::vector<GifPixelType> indices, bool interlaced = false) {
  std::string bytes;
  GifFileType* out = EGifOpen(
      &bytes,
      [](GifFileType* self, const GifByteType* data, int count) {
        static_cast<std::string*>(self->UserData)->append(data, data + count);
        return count;
      },
      nullptr);
  std::array<GifColorType, 4> colors{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {9, 9, 9}}};
  const ColorMapObject map{4, 2, false, colors.data()};
  EGifSetGifVersion(out, true);
  EGifPutScreenDesc(out, screen.width, screen.height, 2, 0, &map);
  EGifPutComment(out, "first");
  EGifPutExtension(out, GRAPHICS_EXT_FUNC_CODE, 4, u8({1, 0, 0, 3}).data());
  for (int count = 0; count < 2; ++count) {
    EGifPutImageDesc(out, frame.x, frame.y, frame.width, frame.height, interlaced, nullptr);
    EGifPutLine(out, indices.data(), static_cast<int>(indices.size()));
    indices.assign(indices.size(), 0);
  }
  EGifCloseFile(out, nullptr);
  return bytes;
}

TEST(Gif, ShowsTheFirstFrameInItsPlace) {
  EXPECT_EQ(decode(gif({2, 2}, {0, 0, 2, 2}, {0, 1, 2, 3})), image_of(2, {red, green, blue, transparent}));
  EXPECT_EQ(decode(gif({3, 1}, {1, 0, 1, 1}, {2})), image_of(3, {transparent, blue, transparent}));
  EXPECT_EQ(decode(gif({0, 0}, {1, 0, 1, 1}, {2})), image_of(2, {transparent, blue}));
  EXPECT_EQ(decode(gif({1, 5}, {0, 0, 1, 5}, {0, 1, 2, 3, 0}, true)),
            image_of(1, {red, transparent, blue, red, green}));
}

TEST(Gif, OpensIfItsFirstFrameIsWhole) {
  const std::string file = gif({2, 1}, {0, 0, 2, 1}, {1, 2});
  const std::string first = file.substr(0, file.rfind(','));
  for (const std::string& damaged :
       {file.substr(0, file.size() - 3), first + "junk", first.substr(0, first.size() - 1)}) {
    expect_mended(damaged, image_of(2, {green, blue}), "is whole");
  }
}

TEST(Gif, RefusesBadFiles) {
  const std::string file = gif({2, 2}, {0, 0, 2, 2}, {0, 1, 2, 3});
  expect_refused_when_cut(file.substr(0, file.rfind(',')), 1);
  EXPECT_THAT(refusal(file.substr(0, file.rfind(',') - 3)), HasSubstr("cut short"));
  EXPECT_THAT(refusal(gif({65535, 65535}, {0, 0, 1, 1}, {0})), HasSubstr("image_pixels"));
}

}  // namespace
}  // namespace diorama::test

#else

TEST(Gif, IsRead) { SKIP_WITHOUT(DIORAMA_GIFLIB); }

#endif
