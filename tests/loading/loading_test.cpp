#include "support/loading.hpp"

#include <gmock/gmock.h>

#include "core/utf8.hpp"
#include "formats/common/compression.hpp"
#include "formats/common/failure.hpp"
#include "formats/common/text.hpp"
#include "formats/common/text_file.hpp"
#include "paths.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size()) text.replace(at, from.size(), to);
  return text;
}

std::string utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const auto high = static_cast<char>(character >> 8), low = static_cast<char>(character);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

/// A file of the samples, and a level that needs it.
struct Sample {
  const char *file, *level;
};

class EachSample : public testing::TestWithParam<Sample> {
 protected:
  /// The level's picture, with `bytes` in place of the file.
  Result<Image> picture_with(const std::string& bytes) {
    files_.add(GetParam().file, bytes);
    const Result<Scene> scene = load(GetParam().level, {.files = &files_});
    if (!scene) return scene.error();
    return picture(*scene, 0.2);
  }

  MemoryFiles files_ = sample_files();
  std::string text_ = read_file(samples() / GetParam().file);
};

TEST_P(EachSample, DrawsTheSameHoweverItIsSaved) {
  EXPECT_EQ(problems(GetParam().level, {.files = &files_}), "");
  const Image clean = picture_with(text_).value();
  const std::string mark = "\xef\xbb\xbf";
  const std::map<std::string, std::string> variants{{"a byte-order mark", mark + text_},
                                                    {"UTF-16 LE", utf16(mark + replaced(text_, "\n", "\r\n"), false)},
                                                    {"UTF-16 BE", utf16(mark + text_, true)},
                                                    {"UTF-16 with no mark", utf16(text_, false)},
                                                    {"CRLF", replaced(text_, "\n", "\r\n")},
                                                    {"CR", replaced(text_, "\n", "\r")},
                                                    {"blank lines", std::string(300, '\n') + text_ + "\n \n"},
                                                    {"tabs", replaced(text_, "\n ", "\n\t")},
                                                    {"no final newline", text_.substr(0, text_.size() - 1)}};
  for (const auto& [name, bytes] : variants) {
    const Result<Image> drawn = picture_with(bytes);
    EXPECT_TRUE(drawn && *drawn == clean) << name << ": " << (drawn ? "" : to_string(drawn.error()));
  }
}

TEST_P(EachSample, IsRefusedWhenCutShort) {
  // A cub3D map that is cut among its rows is a smaller map.
  const std::size_t end = GetParam().file == std::string_view{"maze.cub"} ? text_.find("1111") : text_.size() * 9 / 10;
  for (std::size_t size = 0; size < end; size += 1 + end / 20) {
    const Result<Image> drawn = picture_with(text_.substr(0, size));
    if (GetParam().file == std::string_view{"crate.tx"}) {  // A map goes without its template, as in Tiled.
      EXPECT_THAT(problems(GetParam().level, {.files = &files_}), StartsWith("warning: crate.tx:"));
      continue;
    }
    ASSERT_FALSE(drawn) << "cut to " << size << " bytes";
    EXPECT_EQ(drawn.error().place.file, GetParam().file);
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, EachSample,
                         testing::Values(Sample{"scene.json", "scene.json"}, Sample{"room.json", "room.json"},
                                         Sample{"walk.json", "scene.json"}, Sample{"map.tmx", "map.tmx"},
                                         Sample{"tiles.tsx", "map.tmx"}, Sample{"crate.tx", "map.tmx"},
                                         Sample{"map.tmj", "map.tmj"}, Sample{"tiles.tsj", "map.tmj"},
                                         Sample{"land.world", "land.world"}, Sample{"project.ldtk", "project.ldtk"},
                                         Sample{"project/Second.ldtkl", "project/Second.ldtkl"},
                                         Sample{"maze.cub", "maze.cub"}, Sample{"sheet.xpm", "sheet.xpm"}),
                         [](const auto& sample) {
                           return replaced(fs::path{sample.param.file}.filename().string(), ".", "_");
                         });

class EachNumber : public testing::TestWithParam<std::tuple<const char*, const char*>> {};

TEST_P(EachNumber, MayBeExtremeAndIsDrawnOrRefused) {
  const auto [name, extreme] = GetParam();
  const std::string text = read_file(samples() / name);
  MemoryFiles files = sample_files();
  Renderer renderer{{.threads = 1}};
  int drawn = 0;
  for (std::size_t start = 0, end = 0; (start = text.find_first_of("0123456789", end)) != text.npos;) {
    end = text.find_first_not_of("0123456789.", start);
    files.add(name, std::string{text}.replace(start, end - start, extreme));
    Result<Scene> scene = load(name, {.files = &files, .limits = {.total_pixels = 1 << 20, .cells = 1 << 20}});
    if (!scene) {
      EXPECT_NE(scene.error().place.file, "") << "at offset " << start;
      continue;
    }
    scene->update(0.7);
    Image frame{start % 2 == 0 ? Size{1, 1} : Size{17, 9}};
    for (const Camera& camera : {scene->camera(), Camera{SideCamera{.zoom = 1e-9}}}) {
      const Result<> done = renderer.draw(*scene, camera, frame);
      EXPECT_TRUE(done) << "at offset " << start << ": " << done.error().message;
    }
    ++drawn;
  }
  EXPECT_GT(drawn, 0);
}

INSTANTIATE_TEST_SUITE_P(Samples, EachNumber,
                         testing::Combine(testing::Values("scene.json", "room.json", "map.tmx", "hexagons.tmx",
                                                          "project.ldtk"),
                                          testing::Values("0", "1e-9", "16777216", "1e30")));

TEST(Loading, GoesByContentAndNotByExtension) {
  MemoryFiles files = sample_files();
  const std::map<std::string, std::string> formats{
      {"scene.json", "scene file"},  {"map.tmx", "Tiled map"},         {"map.tmj", "Tiled map"},
      {"land.world", "Tiled world"}, {"project.ldtk", "LDtk project"}, {"maze.cub", "cub3D map"},
      {"sheet.xpm", "image"}};
  for (const auto& [name, format] : formats) {
    for (const char* alias : {"LEVEL.PNG", "level.cub", "level"}) {
      files.add(alias, read_file(samples() / name));
      LoadReport report;
      EXPECT_TRUE(load(alias, {.files = &files}, &report)) << name << " as " << alias;
      EXPECT_EQ(report.format, format);
    }
  }
}

TEST(Loading, SaysWhatAFileThatIsNoLevelIs) {
  for (const char* name : {"tiles.tsx", "tiles.tsj"})
    EXPECT_THAT(problems(samples() / name), HasSubstr("Tiled tileset"));
  EXPECT_THAT(problems(samples() / "crate.tx"), HasSubstr("Tiled template"));
  EXPECT_THAT(problems(samples() / "walk.json"), HasSubstr("Aseprite sheet"));
  EXPECT_THAT(problems(samples()), HasSubstr("this is a folder"));
  EXPECT_THAT(problems(samples() / "absent"), HasSubstr("absent: cannot read the file"));
  EXPECT_THAT(problems(samples() / "map.tmx", {.level = "1"}), HasSubstr(R"(there is no level "1")"));
}

TEST(Loading, EachKindOfProblemHasItsCode) {
  using enum Problem::Code;
  MemoryFiles files = sample_files();
  files.add("prose", "Call me Ishmael.");
  files.add("lost.json", scene_showing("absent.png"));
  files.add("odd.json", scene_showing("prose"));
  files.add("range.json", R"({"diorama": 1, "nodes": [{"depth": 0}]})");
  const auto code = [&](const char* file, const Limits& limits = {}) {
    return load(file, {.files = &files, .limits = limits}).error().code;
  };
  for (const char* file : {"absent", "lost.json"}) EXPECT_EQ(code(file), unreadable) << file;
  for (const char* file : {"prose", "odd.json", "tiles.tsx", "walk.json"})
    EXPECT_EQ(code(file), unknown_format) << file;
  EXPECT_EQ(code("map.tmx", {.file_bytes = 9}), over_limit);
  EXPECT_EQ(code("map.tmx", {.cells = 1}), over_limit);
  EXPECT_EQ(code("range.json"), other);
}

TEST(Loading, AnyDepthOfJsonIsRefusedWithoutRecursion) {
  const auto nested = [](const std::string& opening, const std::string& closing) {
    std::string json;
    for (int level = 0; level < 100'000; ++level) json += opening;
    for (int level = 0; level < 100'000; ++level) json += closing;
    return json;
  };
  const std::string map = R"({"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, )";
  MemoryFiles files;
  for (const std::string& json :
       {map + R"("layers": [)" + nested(R"({"type": "group", "layers": [)", "]}") + "]}",
        map + R"("properties": [)" + nested(R"({"type": "list", "value": [)", "]}") + "]}",
        map + R"("properties": [{"type": "class", "value": )" +
            nested(R"({"a": )", R"(, "b": 0})").insert(6 * 100'000, "0") + "}]}",
        R"({"diorama": 1, "nodes": [{"sprite": {"image": {"views": [)" + nested(R"({"views": [)", "]}") + "]}}}]}"}) {
    files.add("deep", json);
    EXPECT_THAT(problems("deep", {.files = &files}), HasSubstr("(Limits::nesting)")) << json.substr(0, 120);
  }
  files.add("deep", std::string(100'000, '['));
  EXPECT_THAT(problems("deep", {.files = &files, .limits = {.nodes = 1000}}),
              HasSubstr("the depth of nesting is over"));
}

/// The name of the only layer of a map, and the load's warnings.
std::pair<std::string, std::vector<Problem>> layer_named(const std::string& map) {
  MemoryFiles files;
  files.add("m", map);
  LoadReport report;
  const Scene scene = load("m", {.files = &files}, &report).value();
  return {scene.name(scene.children(Scene::root())[0]), report.warnings};
}

std::string map_with_layer(const std::string& name, const std::string& encoding = "UTF-8") {
  return R"(<?xml version="1.0" encoding=")" + encoding + "\"?>\r\n" +
         R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)" + "\r\n" +
         R"(<objectgroup name=")" + name + R"("/></map>)";
}

TEST(Text, BytesThatAreNotUtf8AreReplacedWithAWarningAtTheFirst) {
  struct Saved {
    const char *encoding, *bytes, *read_as;
    int column;
  };
  for (const Saved& saved : {Saved{"ISO-8859-1", "caf\xe9", "caf\ufffd", 23},
                             {"windows-1252", "Bob\x92s 5\x80", "Bob\ufffds 5\ufffd", 23},
                             {"windows-1251", "\xcf\xf0\xe8", "\ufffd\ufffd\ufffd", 20},
                             {"Shift_JIS", "\x90X\x82\xcc", "\ufffdX\ufffd\ufffd", 20},
                             {"UTF-8", "é\ufffd\xed\xa0\x80", "é\ufffd\ufffd\ufffd\ufffd", 22}}) {
    SCOPED_TRACE(saved.encoding);
    const auto [name, warnings] = layer_named(map_with_layer(saved.bytes, saved.encoding));
    EXPECT_EQ(name, saved.read_as);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings[0].code, Problem::Code::not_utf8);
    EXPECT_THAT(to_string(warnings[0]), testing::AllOf(StartsWith("m:3:" + std::to_string(saved.column) + ": "),
                                                       HasSubstr("save the file as UTF-8")));
  }
}

TEST(Text, EveryTextFormatWarnsOfSuchBytes) {
  for (const auto& [file, comment] : {std::pair{"scene.json", "// \xe9\n"},
                                      {"project.ldtk", "// \xe9\n"},
                                      {"map.tmx", "<!-- \xe9 -->"},
                                      {"maze.cub", "// \xe9\n"},
                                      {"sheet.xpm", "/* \xe9 */"}}) {
    MemoryFiles files = sample_files();
    files.add(file, read_file(samples() / file) + comment);
    EXPECT_THAT(problems(file, {.files = &files}), testing::AllOf(StartsWith("warning: "), HasSubstr("as UTF-8")))
        << file;
  }
}

TEST(Text, UnicodeInAnyFormIsReadWithNoWarning) {
  const std::string name = "Привет 森の看板 5€ \ufffd", map = "\ufeff" + map_with_layer(name);
  for (const std::string& bytes : {map, "\ufeff" + map, utf16(map, false), utf16("\ufeff" + map, true)}) {
    const auto [found, warnings] = layer_named(bytes);
    EXPECT_EQ(found, name);
    EXPECT_TRUE(warnings.empty());
  }
  EXPECT_EQ(decode_text({"\xff\xfe\x3d\xd8\x00\xde!\0", 8}), "😀!");
  EXPECT_EQ(decode_text({"\xff\xfe\0\0\x00\xf6\x01\0", 8}), "😀");
}

TEST(Text, HalfASurrogatePairIsReplacedWithAWarning) {
  std::string bytes = utf16("\ufeff" + map_with_layer("a#"), false);
  bytes[bytes.find('#') + 1] = '\xdc';
  const auto [name, warnings] = layer_named(bytes);
  EXPECT_EQ(name, "a\ufffd");
  EXPECT_EQ(warnings.size(), 1U);
  EXPECT_EQ(Value::from_json(R"("\udc00")").error().code, Problem::Code::not_utf8);
}

TEST(Text, ColumnsCountCharacters) {
  const std::string far_in = std::string(200, '\n') + '"' + replaced(std::string(200, 'e'), "e", "é") + "\"!";
  EXPECT_THAT(to_string(Value::from_json(far_in).error()), StartsWith("201:203: "));
}

TEST(Text, SuggestsOnlyWhatIsNear) {
  const std::array<std::string_view, 3> known{"color", "keep_size", "x"};
  EXPECT_THAT(suggestion("colour", known), HasSubstr("color"));
  EXPECT_THAT(suggestion("keepSize", known), HasSubstr("keep_size"));
  EXPECT_EQ(suggestion("velocity", known) + suggestion("z", known), "");
}

TEST(Compression, HoldsDataToItsStatedSize) {
  const std::string packed = decode_base64(" eJxLTEpO\nAQAD2AGL ", {});
  EXPECT_EQ(decompress(packed, Compression::zlib, 4, {}, {}), "abcd");
  for (const int size : {3, 5, 1 << 28}) EXPECT_THROW(decompress(packed, Compression::zlib, size, {}, {}), Failure);
  EXPECT_THROW(decompress(packed, Compression::zstd, 4, {}, {}), Failure);
  EXPECT_THROW(decode_base64("ab=cd", {}), Failure);
}

TEST_F(Paths, MayHaveBackslashesSpacesAndAccents) {
  EXPECT_EQ(problems_with("../art/Héros du jeu.xpm"), "");
  EXPECT_EQ(problems_with(R"(..\\art\\Héros du jeu.xpm)"), "");
}

TEST_F(Paths, AreFoundWithAWarningIfSpelledOnAnotherMachine) {
  folder_.write("game/maps/inner/deep.xpm", read_file(samples() / "sheet.xpm"));
  std::vector<std::string> names{"../art/He\\u0301ros du jeu.xpm", "/home/zoe/art/Héros du jeu.xpm",
                                 R"(C:\\Users\\Zoe\\Game\\Art\\héros du jeu.xpm)", R"(\\\\server\\share\\deep.xpm)"};
  const bool case_matters = !fs::exists(folder_ / "GAME");
  if (case_matters) names.emplace_back("../ART/HÉROS DU JEU.XPM");
  for (const std::string& name : names) {
    EXPECT_THAT(problems_with(name), testing::AllOf(StartsWith("warning: "), HasSubstr("; using"))) << name;
  }
}

TEST_F(Paths, AreFoundInAnyScriptWhicheverWayTheirAccentsAreStored) {
  const std::pair<std::string, std::string> composed_and_not[]{{"caf\u00e9", "cafe\u0301"},
                                                               {"\u0159eka", "r\u030ceka"},
                                                               {"\u0142\u0105ka", "\u0142a\u0328ka"},
                                                               {"da\u011f", "dag\u0306"},
                                                               {"erd\u0151", "erdo\u030b"},
                                                               {"r\u1eebng", "ru\u031b\u0300ng"},
                                                               {"\u304c\u3051", "\u304b\u3099\u3051"},
                                                               {"\uc232", "\u1109\u116e\u11c1"},
                                                               {"ΟΔΌΣ", "οδός"}};
  for (const auto& [one, other] : composed_and_not) {
    for (const auto& [stored, named] : {std::pair{one, other}, {other, one}}) {
      MemoryFiles files;
      files.add(stored + ".xpm", read_file(samples() / "sheet.xpm"));
      files.add("s.json", scene_showing(named + ".xpm"));
      EXPECT_THAT(problems("s.json", {.files = &files}), testing::AllOf(StartsWith("warning: "), HasSubstr("; using")));
    }
  }
  EXPECT_THAT(problems_with("../art/Heros du jeu.xpm"), HasSubstr("cannot find")) << "an accent still counts";
}

TEST_F(Paths, AMissingImageListsWhereWeLooked) {
  const std::string report = problems_with("D:/art/gone.png");
  EXPECT_THAT(report, HasSubstr(native(folder_ / "game/maps/gone.png")));
  EXPECT_THAT(report, HasSubstr(native(folder_ / "game/art/gone.png")));

  LoadReport watched;
  const Scene scene = load(folder_ / "game/maps/level.json", {.placeholders = true}, &watched).value();
  EXPECT_EQ(watched.warnings.size(), 1);
  EXPECT_THAT(watched.files, testing::Contains(folder_ / "game/maps/gone.png"));
  EXPECT_EQ(picture(scene, 0, {64, 64}).at(0, 0), rgb(0xff00ff));
}

TEST_F(Paths, EveryFormatTakesPlaceholders) {
  fs::copy(samples(), folder_.path(), fs::copy_options::recursive);
  fs::remove(folder_ / "sheet.xpm");
  for (const char* name : {"scene.json", "room.json", "land.world", "project.ldtk", "maze.cub"}) {
    EXPECT_THAT(problems(folder_ / name), testing::Not(StartsWith("warning: "))) << name;
    EXPECT_THAT(problems(folder_ / name, {.placeholders = true}), StartsWith("warning: ")) << name;
  }
}

TEST_F(Paths, TheRootConfinesEveryWayOut) {
  const LoadOptions confined{.root = folder_ / "game/"};
  const fs::path outside = folder_.write("game-private/other.xpm", read_file(samples() / "sheet.xpm"));
  for (const std::string& name : {outside.generic_string(), std::string{"../../game-private/other.xpm"}}) {
    EXPECT_THAT(problems_with(name), testing::AnyOf("", StartsWith("warning: "))) << name;
    EXPECT_THAT(problems_with(name, confined), testing::AnyOf(HasSubstr("outside the root"), HasSubstr("cannot find")));
  }
  EXPECT_EQ(problems_with("../art/Héros du jeu.xpm", confined), "");
  EXPECT_THAT(problems(outside, confined), HasSubstr("outside the root"));
}

TEST_F(Paths, OddNamesStayText) {
  EXPECT_THAT(problems_with("../art/Héros du jeu.xpm\\u0000.png"), HasSubstr("is not a file's name"));
  EXPECT_THAT(problems_with(""), HasSubstr("is not a file's name"));
  EXPECT_THAT(problems_with("../art"), HasSubstr("is a folder"));
  EXPECT_EQ(problems_with("\\u001b[2J.png").find('\x1b'), std::string::npos);
}

TEST(Limits, EachOneBindsEachFormat) {
  const std::pair<Limits, const char*> tight[]{{{.file_bytes = 100}, "file_bytes"},
                                               {{.image_pixels = 127}, "image_pixels"},
                                               {{.total_pixels = 127}, "total_pixels"},
                                               {{.cells = 5}, "cells"},
                                               {{.nodes = 0}, "nodes"}};
  for (const char* name : {"scene.json", "room.json", "map.tmx", "map.tmj", "land.world", "project.ldtk", "maze.cub"}) {
    for (const auto& [limits, limit] : tight) {
      EXPECT_THAT(problems(samples() / name, {.limits = limits}), HasSubstr("(Limits::" + std::string{limit})) << name;
    }
  }
  EXPECT_THAT(problems(samples() / "map.tmx", {.limits = {.decompressed_bytes = 47}}), HasSubstr("decompressed_bytes"));
  EXPECT_EQ(problems(samples() / "map.tmx", {.limits = {.image_pixels = 600, .decompressed_bytes = 48}}), "");
}

TEST(Limits, LayersAreAddedUpBeforeAnyIsDecoded) {
  const std::string layer = R"(<layer width="10000" height="10000"><data encoding="base64">?</data></layer>)";
  MemoryFiles files;
  files.add("m",
            R"(<map width="1" height="1" tilewidth="1" tileheight="1">)" + layer + layer + '\n' + layer + "</map>");
  EXPECT_EQ(problems("m", {.files = &files}),
            "m:2:1: the number of cells is over the limit of 268435456 (Limits::cells)\n");
}

TEST(Limits, ProblemsAreCapped) {
  MemoryFiles files;
  std::string nodes;
  for (int n = 0; n < 3000; ++n) nodes += R"({"depht": 1, "depth": 0},)";
  files.add("s.json", R"({"diorama": 1, "nodes": [)" + nodes + "]}");
  LoadReport report;
  EXPECT_FALSE(load("s.json", {.files = &files}, &report));
  EXPECT_EQ(report.errors.size(), 1001);
  EXPECT_EQ(report.warnings.size(), 20);
}

TEST(Limits, RunningOutOfMemoryIsAnError) {
  struct Exhausted : FileSource {
    [[nodiscard]] Kind kind(const fs::path& /*path*/) const override { return Kind::file; }
    [[nodiscard]] Result<std::string> read(const fs::path&, std::uint64_t) const override { throw std::bad_alloc{}; }
    [[nodiscard]] std::vector<std::string> list(const fs::path& /*folder*/) const override { return {}; }
  } files;
  EXPECT_EQ(problems("big.tmx", {.files = &files}), "big.tmx: there is not enough memory to load this\n");
}

TEST(WriteFile, ALongStemIsCutBetweenCharacters) {
  const Folder folder;
  const std::string kept = replaced(std::string(67, 'x'), "x", "森");
  EXPECT_EQ(PendingFile::open(folder / (kept + "森森.json"))->path().stem(), kept);
}

TEST(WriteFile, NothingCanBeAddedAfterTheCommit) {
  const Folder folder;
  PendingFile file = PendingFile::open(folder / "out").value();
  file.commit().value();
  EXPECT_FALSE(file.write("late"));
  EXPECT_EQ(read_file(folder / "out"), "");
}

TEST(Checking, OneLoadCanReportEveryLevelOfAProject) {
  MemoryFiles files = sample_files();
  LoadOptions options{.files = &files, .check_other_levels = true};
  LoadReport report;
  EXPECT_TRUE(load("project.ldtk", options, &report));
  EXPECT_TRUE(report.other_levels_checked);

  LoadOptions raised = options;
  raised.view = View::first_person;
  EXPECT_TRUE(load("project.ldtk", raised, &report));
  EXPECT_TRUE(report.other_levels_checked);
  files.add("project/Second.ldtkl", R"({"identifier": "Second", "pxWid": 8, "pxHei": 8, "layerInstances": []})");
  EXPECT_THAT(problems("project.ldtk", raised), testing::HasSubstr("no layer has walls or a floor"));

  files.add("project/Second.ldtkl", "{");
  EXPECT_THAT(problems("project.ldtk", options), testing::HasSubstr("Second.ldtkl:1:"));
  options.check_other_levels = false;
  EXPECT_TRUE(load("project.ldtk", options, &report));
  EXPECT_FALSE(report.other_levels_checked);
}

}  // namespace
}  // namespace diorama::test
