#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/pictures.hpp"
#include "text/font_files.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

const std::string as_text = R"(info face="Some Sans" size=-4 bold=0 charset="" unicode=1 padding=0,0,0,0 spacing=1,1
common lineHeight=5 base=4 scaleW=8 scaleH=4 pages=2 packed=0
page id=0 file="a page.png"
page id=1 file="grey.png"
chars count=4
char id=32   x=0 y=0 width=0 height=0 xoffset=0  yoffset=4 xadvance=2 page=0 chnl=15 letter="space"
char id=65   x=0 y=0 width=3 height=4 xoffset=0  yoffset=0 xadvance=4 page=0 chnl=15
char letter=""" id=34 x=4 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
char id=233  x=1 y=1 width=2 height=2 xoffset=-1 yoffset=2 xadvance=2 page=1 chnl=15
kernings count=1
kerning first=65 second=233 amount=1
)";

const std::string as_xml = R"(<?xml version="1.0"?>
<font><info face="Some Sans" size="4"/><common lineHeight="5" base="4" scaleW="8" scaleH="4" pages="2"/>
<pages><page id="0" file="a page.png"/><page id="1" file="grey.png"/></pages>
<chars count="3"><char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="4" xadvance="2" page="0"/>
<char id="65" x="0" y="0" width="3" height="4" xoffset="0" yoffset="0" xadvance="4" page="0"/>
<char id="233" x="1" y="1" width="2" height="2" xoffset="-1" yoffset="2" xadvance="2" page="1"/></chars>
<kernings count="1"><kerning first="65" second="233" amount="1"/></kernings></font>)";

std::string as_binary() {
  const auto little = [](std::initializer_list<int> numbers) {
    std::string bytes = shorts(numbers);
    for (std::size_t i = 0; i < bytes.size(); i += 2) std::swap(bytes[i], bytes[i + 1]);
    return bytes;
  };
  const auto block = [&](char kind, const std::string& bytes) {
    return kind + little({static_cast<int>(bytes.size()), 0}) + bytes;
  };
  return "BMF\3" + block(1, little({-4, 0, 100, 1, 0, 0, 0}) + '\0') + block(2, little({5, 4, 8, 4, 2, 0, 0}) + '\0') +
         block(3, std::string{"a page.png"} + '\0' + "grey.png" + '\0') +
         block(4, little({32, 0, 0, 0, 0, 0, 0, 4, 2, 0xf00}) + little({65, 0, 0, 0, 3, 4, 0, 0, 4, 0xf00}) +
                      little({233, 0, 1, 1, 2, 2, -1, 2, 2, 0xf01})) +
         block(5, little({65, 0, 233, 0, 1}));
}

class Bmfont : public testing::Test {
 protected:
  Bmfont() {
    files_.add("a page.png",
               *encode_png(paint({8, 4}, [](int x, int y) { return x == 1 && y > 0 ? transparent : white; })));
    files_.add("grey.png", *encode_png(paint({8, 4}, [](int x, int y) { return x == y ? white : black; })));
  }

  Result<Font> read(const std::string& description) {
    files_.add("font.fnt", description);
    return load_font("font.fnt", {}, {.files = &files_});
  }
  std::string error_with(const std::string& before, const std::string& after) {
    return to_string(read(std::string{as_text}.replace(as_text.find(before), before.size(), after)).error());
  }

  MemoryFiles files_;
};

TEST_F(Bmfont, EverySyntaxGivesTheSameKernedLetters) {
  std::string from_windows = "\xef\xbb\xbf";
  for (const char byte : as_text) from_windows += byte == '\n' ? "\r\n" : std::string{byte};
  for (const std::string& description : {as_text, from_windows, as_xml, as_binary()}) {
    EXPECT_EQ(as_art(picture_of({"Aé éA", read(description).value()})), R"(
###........###.
#.#........#.#.
#.#.#...#..#.#.
#.#..#...#.#.#.
...............
)");
  }
}

TEST_F(Bmfont, AQuoteMayBeQuoted) { EXPECT_EQ((Text{"\"B", read(as_text).value()}.measure().missing), "B"); }

TEST_F(Bmfont, AWholeMultipleOfItsSizeIsExact) {
  Font font = read(as_text).value();
  const Image small = picture_of({"Aé", font});
  font.size = 12;
  EXPECT_EQ(picture_of({"Aé", font}), paint({21, 15}, [&](int x, int y) { return small.at(x / 3, y / 3); }));
  font.size = 7;
  EXPECT_THAT(as_art(picture_of({"Aé", font})), HasSubstr("+"));
  font.crisp = true;
  EXPECT_THAT(as_art(picture_of({"Aé", font})), testing::Not(HasSubstr("+")));
}

TEST_F(Bmfont, AMistakeHasItsPlace) {
  EXPECT_EQ(error_with("width=3", "width=9"),
            "font.fnt:7:1: the character 65 does not lie within any of the font's pages");
  EXPECT_THAT(error_with("page=1", "page=2"), HasSubstr("font.fnt:9:1: the character 233"));
  EXPECT_THAT(error_with("amount=1", "amount=x"), HasSubstr(R"(font.fnt:11:29: "amount" must be a number)"));
  EXPECT_THAT(error_with("grey.png", "gone.png"), HasSubstr(R"(font.fnt:4:11: cannot find "gone.png")"));
  EXPECT_THAT(error_with("packed=0", "packed=1"), HasSubstr("font.fnt:2:1: the font has characters packed"));
  EXPECT_THAT(error_with("common", "rare"), HasSubstr(R"(has no "common")"));
  EXPECT_THAT(error_with("chars count", "distanceField range"),
              HasSubstr("font.fnt:5:1: the font is a distance field"));
}

TEST_F(Bmfont, ABinaryFileThatIsCutShortIsRefused) {
  const std::string whole = as_binary();
  const std::size_t without_kerning = whole.size() - 15;
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_EQ(static_cast<bool>(read(whole.substr(0, size))), size == without_kerning) << size;
  }
}

TEST_F(Bmfont, ItsPagesKeepToTheRootAndTheLimits) {
  files_.add("fonts/font.fnt", std::string{as_text}.replace(as_text.find("a page"), 0, "../"));
  EXPECT_THAT(load_font("fonts/font.fnt", {}, {.root = "fonts", .files = &files_}).error().message,
              HasSubstr("outside the root"));
  EXPECT_EQ(load_font("fonts/font.fnt", {}, {.files = &files_, .limits = {.image_pixels = 31}}).error().code,
            Problem::Code::over_limit);
}

TEST_F(Bmfont, ASceneIsSavedWithItsFonts) {
  std::vector<Font> fonts{read(as_text).value()};
  if (DIORAMA_FREETYPE != 0) fonts.push_back(font_from(truetype_file(), 9).value());
  for (const Font& font : fonts) {
    const Folder folder;
    Scene scene;
    scene.add({.position = {-9, -9}, .drawable = Text{.text = "Aé AV", .font = font, .outline_width = 1}}).value();
    const auto count_files = [&] { return std::distance(std::filesystem::directory_iterator{folder.path()}, {}); };
    save_scene(scene, folder / "a&b.json").value();
    const auto written = count_files();
    save_scene(scene, folder / "a&b.json").value();
    EXPECT_EQ(count_files(), written);

    const Scene again = load(folder / "a&b.json").value();
    EXPECT_EQ(picture(again), picture(scene));
    save_scene(again, folder / "again.json").value();
    EXPECT_EQ(count_files(), written + 1) << "a font that has a file is only named";
    EXPECT_EQ(read_file(folder / "again.json"), read_file(folder / "a&b.json"));
  }
}

TEST_F(Bmfont, ASceneReportsEachProblemOfAFontOnce) {
  const auto problems_with = [&](const std::string& font, bool placeholders = false) {
    files_.add("scene.json", R"({"diorama": 1, "nodes": [{"text": {"text": "AΩ", "font": )" + font + "}}]}");
    return problems("scene.json", {.placeholders = placeholders, .files = &files_});
  };
  files_.add("font.fnt", as_text);
  EXPECT_EQ(problems_with(R"({"file": "font.fnt"})"),
            "warning: scene.json:1:44: the font has no glyph for \"Ω\" (U+03A9)\n");
  EXPECT_THAT(problems_with(R"({"file": "font.fnt", "cell": [1, 1]})"), HasSubstr(R"("cell" is ignored)"));
  EXPECT_EQ(problems_with(R"({"file": "grey.png"})"), "grey.png:0: this is not a TrueType, OpenType or BMFont font\n");
  EXPECT_EQ(problems_with(R"({"file": "gone.ttf"})", true),
            "warning: scene.json:1:67: cannot find \"gone.ttf\": looked for \"gone.ttf\"\n");
  EXPECT_TRUE(load("scene.json", {.placeholders = true, .files = &files_}));
  EXPECT_FALSE(load("scene.json", {.files = &files_}));
}

TEST(FontFile, SaysWhatElseItIs) {
  EXPECT_EQ(font_from("").error().code, Problem::Code::unknown_format);
  EXPECT_THAT(font_from("wOF2....").error().message, HasSubstr("WOFF"));
  EXPECT_EQ(load_font("no such font.ttf").error().code, Problem::Code::unreadable);
  if (DIORAMA_FREETYPE == 0) {
    EXPECT_EQ(font_from(truetype_file()).error().code, Problem::Code::not_built);
  }
}

}  // namespace
}  // namespace diorama::test
