#include <gmock/gmock.h>

#include "core/utf8.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"
#include "text/font_files.hpp"

namespace diorama::test {
namespace {

/// In the built-in font, a text wraps to so many characters as `broken` has it.
void expect_wrapped(const std::string& text, int columns, const std::string& broken) {
  const Text wrapped{.text = text, .align = Align::right, .wrap_width = 6.0 * columns};
  EXPECT_EQ(as_art(picture_of(wrapped)), as_art(picture_of({.text = broken, .align = Align::right}))) << text;
  EXPECT_EQ(wrapped.measure().characters, Text{text}.measure().characters) << text;
}

TEST(Wrapping, BreaksAtSpacesWhichThenTakeNoRoom) {
  expect_wrapped("one two three", 7, "one two\nthree");
  expect_wrapped("one two three", 6, "one\ntwo\nthree");
  expect_wrapped("one    two  \n\n  six ", 5, "one\ntwo\n\n  six");
  expect_wrapped("one \r\ntwo\n", 3, "one\ntwo\n");
  expect_wrapped("go 10\u00a0km", 6, "go\n10 km");
  expect_wrapped("one\u200btwo", 5, "one\ntwo");
}

TEST(Wrapping, BreaksAfterHyphensButNotSigns) {
  expect_wrapped("a well-known fact", 9, "a well-\nknown\nfact");
  expect_wrapped("at -50", 5, "at\n-50");
  expect_wrapped("so no--yes", 6, "so\nno--\nyes");
}

TEST(Wrapping, CutsAWordThatIsTooLong) {
  expect_wrapped("a lighthouse b", 4, "a\nligh\nthou\nse b");
  expect_wrapped("abe\u0301c", 3, "abé\nc");
  EXPECT_EQ((Text{.text = "abc", .wrap_width = 0.5}.measure().size), (Size{6, 30}));
}

TEST(Wrapping, BreaksChineseAndJapaneseAnywhereButAtTheirMarks) {
  expect_wrapped("a 森の中で", 4, "a 森の\n中で");
  expect_wrapped("森の中。山", 3, "森の\n中。山");
  expect_wrapped("森の「山」", 3, "森の\n「山」");
  expect_wrapped("森のabc", 4, "森の\nabc");
}

TEST(Wrapping, NoLineIsTooWideAndNoLetterIsLost) {
  const auto ink_of = [](const Text& text) { return std::ranges::count(as_art(picture_of(text, 1)), '#'); };
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Text text{.text = "M", .font = {.spacing = {dice.below(3), 0}, .proportional = true}};
    for (int i = 0; i < 40; ++i) append_utf8(text.text, U"MWil.é-   \n"[dice.below(11)]);
    const auto ink = ink_of(text);
    text.wrap_width = dice.between(6, 70);
    EXPECT_LE(text.measure().size.width, text.wrap_width) << seed;
    EXPECT_EQ(ink_of(text), ink) << seed;
  }
}

TEST(Typewriter, CharactersAppearWhereTheyWillStay) {
  Text text{.text = "Ce\u0301 one\r\nlongword", .anchor = {0.5, 1}, .align = Align::center, .wrap_width = 40};
  const std::u32string_view characters = U"Cé one\nlongword";
  ASSERT_EQ(text.measure().characters, std::ssize(characters));
  ASSERT_EQ(text.measure().lines, 3);
  Scene scene;
  const NodeId id = scene.add({.position = {0, 15}, .drawable = text}).value();
  const auto frame = [&] { return as_art(draw(scene, SideCamera{}, {50, 40})); };
  const std::string whole = frame();
  const Rect bounds = scene.bounds(id).value();

  scene.edit<Text>(id)->visible_characters = -3;
  std::string before = frame();
  EXPECT_EQ(std::ranges::count(before, '#'), 0);
  for (std::size_t count = 1; count <= characters.size(); ++count) {
    scene.edit<Text>(id)->visible_characters = static_cast<double>(count) + 0.9;
    const std::string now = frame();
    EXPECT_EQ(now != before, characters[count - 1] > ' ') << count;
    for (std::size_t i = 0; i < now.size(); ++i) ASSERT_TRUE(now[i] != '#' || whole[i] == '#') << count;
    EXPECT_EQ(scene.bounds(id), bounds);
    before = now;
  }
  EXPECT_EQ(before, whole);
}

TEST(Typewriter, ATrackDrivesItUnderBothCameras) {
  const Track typing{Channel::visible_characters, {{0, 0}, {1, 10}}};
  for (const Camera& camera : {Camera{SideCamera{}}, Camera{FirstPersonCamera{.position = {-70, 0}}}}) {
    const auto frame = [&](std::optional<double> visible, const Animation& animation, double seconds) {
      Scene scene;
      const Text text{
          .text = "0123456789", .outline_width = 1, .outline_color = rgb(0xff0000), .visible_characters = visible};
      scene.add({.elevation = 28, .drawable = text, .animation = animation}).value();
      scene.update(1 - seconds);
      scene.update(seconds);
      Image image{160, 60};
      Renderer{{.threads = 1}}.draw(scene, camera, image).value();
      return image;
    };
    EXPECT_EQ(frame({}, {{typing}}, 0.3), frame(3, {}, 0));
    EXPECT_NE(frame(4, {}, 0), frame(3, {}, 0));
  }
}

TEST(Outline, SurroundsTheLettersAndLeavesTheirBox) {
  const Font dot{solid({1, 1}, white), {1, 1}, "."};
  EXPECT_EQ(as_art(picture_of({.text = ".", .font = dot, .outline_width = 1}, 1)), "\nooo\no#o\nooo\n");
  EXPECT_EQ(as_art(picture_of({.text = "..", .font = dot, .outline_width = 3}, 3)), R"(
..oooo..
.oooooo.
oooooooo
ooo##ooo
oooooooo
.oooooo.
..oooo..
)");
}

TEST(Outline, KeepsItsOwnColourAndFadesWithTheText) {
  const Font dot{solid({1, 1}, white), {1, 1}, "."};
  Scene scene;
  const Text text{.text = ".", .font = dot, .color = rgb(0xff0000), .outline_width = 1, .outline_color = rgb(0x00ff00)};
  const NodeId id = scene.add({.position = {1, 1}, .screen = true, .drawable = text}).value();
  scene.settings().background = black;
  EXPECT_EQ(draw(scene, SideCamera{}, {3, 3}).at(0, 1), rgb(0x00ff00));
  scene.edit<Text>(id)->color = {0, 0, 255, 128};
  const Image faded = draw(scene, SideCamera{}, {3, 3});
  EXPECT_EQ(faded.at(0, 1), rgb(0x008000));
  EXPECT_EQ(faded.at(1, 1), rgb(0x000080));
}

TEST(Outline, IsSolidAroundAFaintStroke) {
  const Font faint{solid({1, 1}, {255, 255, 255, 60}), {1, 1}, "."};
  const Image image = picture_of({.text = ".", .font = faint, .outline_width = 2}, 2);
  EXPECT_EQ(image.at(1, 2), black);
  EXPECT_EQ(image.at(0, 2).a, 60);
}

TEST(BuiltInFont, KeepsTheAsciiOfTheFirstRelease) {
  Text ascii;
  for (char32_t code = ' '; code < 0x80; ++code) append_utf8(ascii.text, code);
  EXPECT_EQ(hash_of_pixels(picture_of(ascii)), 0x43c9deafd709d1bbU);
}

TEST(BuiltInFont, HasEachLatinLetterAndNoTwoAlike) {
  std::map<std::string, char32_t> seen;
  for (char32_t code = U'!'; code <= U'ſ'; code = code == U'~' ? U'¡' : code + 1) {
    if (code == U'\u00ad' || code == U'Đ') continue;  // The soft hyphen does not show, and Đ is drawn as Ð is.
    Text text, apart;
    append_utf8(text.text, code);
    for (const char32_t part : decomposed({&code, 1})) append_utf8(apart.text, part);
    EXPECT_EQ(text.measure().missing, "");
    EXPECT_TRUE(seen.emplace(as_art(picture_of(text)), code).second) << text.text;
    EXPECT_EQ(picture_of(apart), picture_of(text)) << text.text;
  }
  EXPECT_EQ(Text{"‘’‚“”„‹›–—…•†‡‰€™←↑→↓ȘșȚț"}.measure().missing, "");
}

TEST(BuiltInFont, ShowsABoxForWhatItLacksAndSaysWhich) {
  EXPECT_EQ(Text{"森 Ω\t\u2003\u00ad森\r\n"}.measure().missing, "森Ω");
  EXPECT_EQ(picture_of({"Ω"}), picture_of({"\ufffd"}));
}

TEST(Sheet, ProportionalCharactersAreAsWideAsTheirInk) {
  EXPECT_EQ(as_art(picture_of({"!i .", {.proportional = true}})), R"(
............
#..#........
#...........
#.##........
#..#........
#..#........
...#.....##.
#.###....##.
............
............
)");
}

TEST(Sheet, ItsOwnSpellingOfACharacterStillCounts) {
  const Font font{ramp({3, 1}), {1, 1}, "e\u0301\u212b"};
  EXPECT_EQ(picture_of({"e\u0301\u212b", font}), font.sheet.sheet_image());
  EXPECT_EQ(picture_of({"é\u212b", font}), font.sheet.sheet_image());
}

}  // namespace
}  // namespace diorama::test
