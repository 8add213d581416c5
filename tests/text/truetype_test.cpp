#include <gmock/gmock.h>

#include <thread>

#include "support/files.hpp"
#include "support/pictures.hpp"
#include "text/font_files.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

class TrueType : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT(DIORAMA_FREETYPE); }

  static Font with_tables(std::map<std::string, std::string> more, double size = 1000) {
    more.merge(truetype_tables());
    return font_from(truetype_file(more), size).value();
  }
  static int kerning(const Font& font, const std::string& pair) { return font.measure(pair).width - 2000; }
  static double ink_in(const Image& image) {
    double ink = 0;
    for (int i = 0; i < image.width() * image.height(); ++i) ink += (image.row(0)[i] >> 24) / 255.0;
    return ink;
  }
};

TEST_F(TrueType, ASizeIsPixelsToTheEm) {
  Font font = font_from(truetype_file()).value();
  EXPECT_EQ(font.measure("A T"), (Size{40, 16}));
  font.size = 50;
  EXPECT_EQ(font.measure("AT\nO"), (Size{100, 100}));
  EXPECT_THAT(font_from(truetype_file(), 0).error().message, HasSubstr("size must be a number from 1 to 1024"));
}

TEST_F(TrueType, AGlyphOnTheGridHasNoGrey) {
  EXPECT_EQ(as_art(picture_of({"T", with_tables({}, 10)})), R"(
..........
.#######..
....#.....
....#.....
....#.....
....#.....
....#.....
....#.....
..........
..........
)");
}

TEST_F(TrueType, TheInkOfAGlyphIsItsArea) {
  // A quadratic spline in a rectangle leaves out a third of each corner's triangle: a sixth of the whole.
  const double ring = (895 * 784 - 499 * 403) * 5 / 6.0, triangle = 940 * 770 / 2.0;
  for (const double size : {13.0, 40.5, 300.0}) {
    const double pixels_in_a_unit = size * size / 1e6;
    EXPECT_NEAR(ink_in(picture_of({"A", with_tables({}, size)}, 2)) / pixels_in_a_unit, triangle, triangle / 1000);
    EXPECT_NEAR(ink_in(picture_of({"O", with_tables({}, size)}, 2)) / pixels_in_a_unit, ring, ring / 200);
  }
}

TEST_F(TrueType, CrispTextHasNoGreyAndLosesNoStroke) {
  for (const double size : {6, 7, 9, 11, 23}) {
    Font font = with_tables({}, size);
    font.crisp = true;
    EXPECT_THAT(as_art(picture_of({"TOAV", font})), testing::Not(HasSubstr("+")));
    const Image letter = picture_of({"T", font});
    const int foot = static_cast<int>(std::round(size * 0.8)) - 1;
    EXPECT_EQ(letter.at(static_cast<int>(size * 0.45), foot), white) << as_art(letter);
  }
}

TEST_F(TrueType, KernsByTheOldTable) {
  const Font font = with_tables({{"kern", shorts({0, 1, 0, 20, 1, 1, 6, 0, 0, letter_a, letter_v, -250})}});
  EXPECT_EQ(kerning(font, "AV"), -250);
  EXPECT_EQ(kerning(font, "VA"), 0);
  EXPECT_EQ(kerning(font, "A\u0301V"), -250);
}

TEST_F(TrueType, KernsByPairsAndByClassesInGpos) {
  constexpr int pairs = 2, extension = 9;
  const std::string gpos = gpos_table({
      {pairs,
       {kerned_pair(letter_a, letter_v, -100), kerned_classes(letter_a, letter_v, -999),
        kerned_classes(letter_t, letter_o, -60), kerned_pair(letter_t, letter_a, -999)}},
      {extension, {shorts({1, pairs, 0, 8}) + kerned_pair(letter_a, letter_v, -20)}},
  });
  const std::string old_table = shorts({0, 1, 0, 20, 1, 1, 6, 0, 0, letter_v, letter_a, -999});
  const Font font = with_tables({{"GPOS", gpos}, {"kern", old_table}});
  EXPECT_EQ(kerning(font, "AV"), -120) << "lookups add up, and in each the first subtable decides";
  EXPECT_EQ(kerning(font, "TO"), -60);
  EXPECT_EQ(kerning(font, "TA"), 0) << "classes decide for all that they cover";
  EXPECT_EQ(kerning(font, "VA"), 0);
  EXPECT_EQ(kerning(with_tables({{"GPOS", gpos_table({{pairs, {kerned_pair(letter_a, letter_v, 9)}}}, "cpsp")}}), "AV"),
            0);
}

TEST_F(TrueType, AnAccentThatIsNotComposedStandsOverItsLetter) {
  const Font font = with_tables({}, 10);
  const Text text{"Á", font};
  EXPECT_EQ(text.measure().missing, "");
  EXPECT_EQ(text.measure().size, font.measure("A"));
  EXPECT_EQ(picture_of(text, 1).at(5, 0), white) << "it reaches above the box";
}

TEST_F(TrueType, WhatItLacksShowsAsItsOwnBox) {
  const Text text{"é?é", with_tables({}, 10)};
  EXPECT_EQ(text.measure().missing, "é?");
  EXPECT_EQ(ink_in(picture_of(text)), 3 * 8 * 7);
}

TEST_F(TrueType, TheSameBytesEverywhere) {
  std::uint64_t hash = hash_of_pixels({});
  for (const double size : {9.0, 16.0, 27.3, 140.0}) {
    const Font font = with_tables({{"GPOS", gpos_table({{2, {kerned_pair(letter_a, letter_v, -313)}}})}}, size);
    const Image image =
        picture_of({.text = "AVO TÓO VOA", .font = font, .wrap_width = size * 7, .outline_width = 2}, 3);
    hash = hash_of_pixels(image, hash);
  }
  EXPECT_EQ(hash, 0x5d8777398a301feaU);
}

TEST_F(TrueType, ThreadsShareAFont) {
  const auto at_many_sizes = [](Font font) {
    std::vector<Image> pictures;
    for (font.size = 5; font.size < 400; *font.size *= 1.25) pictures.push_back(picture_of({"AVOTO", font}));
    return pictures;
  };
  const Font shared = with_tables({});
  std::vector<Image> theirs;
  std::thread other{[&] { theirs = at_many_sizes(shared); }};
  const std::vector<Image> ours = at_many_sizes(shared);
  other.join();
  EXPECT_TRUE(ours == theirs);
  EXPECT_TRUE(ours == at_many_sizes(with_tables({})));
}

TEST_F(TrueType, ABadFileGetsOneClearError) {
  const std::string file = truetype_file();
  EXPECT_THAT(font_from(file.substr(0, file.size() - 40)).error().message, HasSubstr("the font ends too soon"));
  auto tables = truetype_tables();
  tables.erase("cmap");
  EXPECT_FALSE(font_from(truetype_file(tables)));
  tables.erase("head");
  EXPECT_THAT(font_from(truetype_file(tables)).error().message, HasSubstr("the font is damaged"));
}

TEST_F(TrueType, AGlyphOfBillionsOfPartsCountsAsMissing) {
  // Each of the first glyphs is made of 400 of the next, and the last is empty.
  std::string glyf, loca = shorts({0});
  for (int glyph = 0; glyph < letter_count; ++glyph) {
    constexpr int parts = 400, more_follow = 0x20, has_offset = 2;
    if (glyph + 1 < letter_count) {
      glyf += shorts({-1, 0, 0, 0, 0});
      for (int part = 1; part <= parts; ++part)
        glyf += shorts({has_offset | (part < parts ? more_follow : 0), glyph + 1, 0});
    }
    loca += shorts({static_cast<int>(glyf.size() / 2)});
  }
  EXPECT_EQ((Text{"AV", with_tables({{"glyf", glyf}, {"loca", loca}})}.measure().missing), "A");
}

TEST_F(TrueType, DamageAnywhereIsSurvived) {
  auto tables = truetype_tables();
  tables["GPOS"] = gpos_table({{2, {kerned_pair(letter_a, letter_v, -100), kerned_classes(letter_t, letter_o, -60)}}});
  const std::string sound = truetype_file(tables);
  int loaded = 0;
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string damaged = sound;
    damaged[at] = static_cast<char>(~damaged[at]);
    const Result<Font> font = font_from(damaged, 4);
    if (!font) continue;
    ++loaded;
    Scene scene;
    if (scene.add({.drawable = Text{"AVTÓ x", *font}})) scene.update(0);
  }
  EXPECT_GT(loaded, std::ssize(sound) / 2);
}

TEST_F(TrueType, TextThatIsTooLargeIsRefused) {
  EXPECT_THAT(Scene{}.add({.drawable = Text{std::string(100, 'O'), with_tables({})}}).error().message,
              HasSubstr("at most 33,554,432 pixels"));
}

TEST_F(TrueType, DebiansFontsMeasureAsHarfBuzzDoes) {
  const char* const truetype = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
  const char* const cff = "/usr/share/fonts/opentype/cantarell/Cantarell-Regular.otf";
  if (!std::filesystem::exists(truetype) || !std::filesystem::exists(cff)) {
    GTEST_SKIP() << "fonts-dejavu-core and fonts-cantarell are not installed";
  }
  EXPECT_EQ(load_font(truetype, 1024)->measure("AVATAR To Łódź").width, 7968);
  EXPECT_EQ(load_font(cff, 1000)->measure("AVATAR To Łódź").width, 7347);
  EXPECT_EQ(picture_of({"e\u0301", load_font(cff, 20).value()}), picture_of({"é", load_font(cff, 20).value()}));
}

}  // namespace
}  // namespace diorama::test
