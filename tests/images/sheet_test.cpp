#include <fmt/core.h>

#include "images/image_files.hpp"
#include "support/problem_lines.hpp"

namespace diorama::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(AsepriteClip, ReadsTheJsonExportAsAHashOrAnArray) {
  const Folder folder;
  save_png(image_of(3, {red, green, blue}), folder / "sheet.png").value();
  const auto sheet = [&](const std::string& frames) {
    return folder.write("sheet.json", R"({"frames": )" + frames + R"(, "meta": {"image": "sheet.png", "frameTags": [
      {"name": "back", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}]}})");
  };
  const std::string plain = R"({"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 50})";
  const std::string trimmed = R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "trimmed": true, "duration": 250,
    "spriteSourceSize": {"x": 3, "y": 4, "w": 2, "h": 1}, "sourceSize": {"w": 8, "h": 9}})";

  const Art hash = load_clip(sheet(R"({"z 9": )" + plain + R"(, "z 10": )" + trimmed + "}")).value();
  ASSERT_THAT(colors_of(hash), ElementsAre(blue, red));
  EXPECT_EQ(hash.frames()[1].seconds, 0.25);
  EXPECT_EQ(hash.frames()[1].offset, (Point{3, 4}));
  EXPECT_EQ(hash.frames()[1].size(), (Size{8, 9}));

  const Art back = load_clip(sheet("[" + plain + "," + trimmed + "]"), "back").value();
  EXPECT_THAT(colors_of(back), ElementsAre(red, blue));
  EXPECT_EQ(back.loop(), Loop::once);

  EXPECT_THAT(load_clip(sheet("[]")).error().message, HasSubstr("frames"));
}

TEST(AsepriteClip, LeavesOutTheExportsInnerPadding) {
  const Folder folder;
  save_png(ramp({6, 6}).sheet_image(), folder / "sheet.png").value();
  const Art clip = load_clip(folder.write("sheet.json", R"({"meta": {"image": "sheet.png"}, "frames": [
    {"frame": {"x": 0, "y": 0, "w": 6, "h": 5}, "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1},
     "sourceSize": {"w": 2, "h": 1}}]})"))
                       .value();
  EXPECT_EQ(clip.at(0).image.region(), (Region{2, 2, 2, 1}));
  EXPECT_EQ(clip.at(0).size(), (Size{2, 1}));
}

/// Sheets of `ramp`, played by a scene so that their warnings are reported.
class Sheet : public testing::Test {
 protected:
  Sheet() { save_png(ramp({8, 8}).sheet_image(), folder / "sheet.png").value(); }

  Result<Scene> open(const std::string& frames, const std::string& meta = R"("image": "sheet.png")",
                     const std::string& tag = "") {
    folder.write("sheet.json", fmt::format(R"({{"frames": [{}], "meta": {{{}}}}})", frames, meta));
    LoadReport report;
    Result<Scene> scene = load(folder.write("scene.json", fmt::format(R"({{"diorama": 1, "nodes": [{{"name": "hero",
      "sprite": {{"image": {{"aseprite": "sheet.json", "tag": "{}"}}}}}}]}})",
                                                                      tag)),
                               {}, &report);
    warnings = problem_lines(report.warnings);
    return scene;
  }
  static Art clip_of(const Scene& scene) { return scene.get<Sprite>(scene.find("hero"))->image; }

  /// The places in a sheet of the frames that `tag` plays, as digits, or else the error.
  std::string played(const std::vector<std::string>& names, const std::string& tags, const std::string& tag) {
    std::string frames;
    for (std::size_t x = 0; x < names.size(); ++x) {
      frames += fmt::format(R"({{"filename": "{}", "frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}}},)", names[x], x);
    }
    const Result<Scene> scene = open(frames, R"("image": "sheet.png", "frameTags": [)" + tags + "]", tag);
    if (!scene) return scene.error().message;
    std::string places;
    for (const Color color : colors_of(clip_of(*scene))) places += std::to_string(color.r);
    return places;
  }

  Folder folder;
  std::string warnings;
};

std::string sheet_tag(std::string_view name, int from, int to, std::string_view more = "") {
  return fmt::format(R"({{"name": "{}", "from": {}, "to": {}, {}}},)", name, from, to, more);
}

TEST_F(Sheet, OfOneTagPlaysThatTagAndNoOther) {
  const std::string tags = sheet_tag("idle", 0, 0) + sheet_tag("run", 1, 3) + sheet_tag("jump", 4, 6);
  const std::vector<std::string> named{"hero #run 0.ase", "hero #run 1.ase", "hero #run 2.ase"};
  for (const auto& names : {named, {"hero 1.aseprite", "hero 2.aseprite", "hero 3.aseprite"}}) {
    EXPECT_EQ(played(names, tags, "run"), "012");
    EXPECT_EQ(warnings, "");
    EXPECT_THAT(played(names, tags, "idle"), HasSubstr("the file has none of those"));
    EXPECT_THAT(played(names, tags, "jump"), HasSubstr("the file has none of those"));
  }
  EXPECT_EQ(played({"hero #hit2.ase"}, sheet_tag("hit2", 5, 5) + sheet_tag("hit3", 6, 6), "hit2"), "0");
  EXPECT_EQ(warnings, "");
}

TEST_F(Sheet, WhoseNamesSayNothingGoesByTheTagsLength) {
  const std::vector<std::string> names{"hero 0.ase", "hero 1.ase", "hero 2.ase"};
  EXPECT_EQ(played(names, sheet_tag("idle", 0, 0) + sheet_tag("run", 1, 3, R"("direction": "reverse")"), "run"), "210");
  EXPECT_EQ(warnings, "");
  EXPECT_EQ(played({"a", "b"}, sheet_tag("run", 4, 5) + sheet_tag("jump", 6, 7), "jump"), "01");
  EXPECT_THAT(warnings, HasSubstr(R"(may not be those of the tag "jump")"));
}

TEST_F(Sheet, ThatIsWholeGoesByPlace) {
  const std::string tags = sheet_tag("all", 0, 3) + sheet_tag("middle", 1, 2);
  EXPECT_EQ(played({"hero1", "hero2", "hero3", "hero4"}, tags, "middle"), "12");
  EXPECT_EQ(played({"h #all 0", "h #middle 1", "h #middle 2", "h #all 3"}, tags, "all"), "0123");
  EXPECT_EQ(warnings, "");
}

TEST_F(Sheet, MayBeSplitOrLackItsEmptyFrames) {
  const std::string tags = sheet_tag("a", 0, 1) + sheet_tag("b", 1, 2);
  EXPECT_EQ(played({"h #a 0.ase", "h #a 1.ase", "h #b 0.ase", "h #b 1.ase"}, tags, "b"), "23");
  EXPECT_EQ(played({"h 0.ase", "h 2.ase", "h 3.ase"}, tags, "b"), "1");
  EXPECT_THAT(warnings, HasSubstr("has only 1 of those"));
  EXPECT_EQ(played({"h (body) 0.ase", "h (body) 1.ase", "h (hat) 0.ase", "h (hat) 1.ase"}, tags, "a"), "01");
  EXPECT_THAT(warnings, HasSubstr("layers apart"));
}

TEST_F(Sheet, PlaysWhatItCanOfABadTag) {
  const std::string tags = R"({"name": "broken"},)" + sheet_tag("odd", 9, 1, R"("direction": "up", "repeat": "x")");
  EXPECT_EQ(played({"a", "b", "c"}, tags, "odd"), "12");
  for (const char* words : {"tag is left out", "plays forward", "plays for ever", "swapped", "only 2 of those"}) {
    EXPECT_THAT(warnings, HasSubstr(words));
  }
}

TEST_F(Sheet, MayHoldUserDataOfSeveralLines) {
  EXPECT_EQ(played({"a", "b"}, sheet_tag("hit", 1, 1, "\"data\": \"\\\"one\n\ttwo\""), "hit"), "1");
  EXPECT_THAT(warnings, HasSubstr("each is read as a space"));
}

TEST_F(Sheet, StandsTurnedFramesUpAndSavesThemSo) {
  const Scene scene = open(R"({"frame": {"x": 1, "y": 2, "w": 3, "h": 2}, "rotated": true},
    {"frame": {"x": 5, "y": 0, "w": 5, "h": 3}, "rotated": true, "trimmed": true,
     "spriteSourceSize": {"x": 4, "y": 1, "w": 3, "h": 1}, "sourceSize": {"w": 9, "h": 4}})")
                          .value();
  EXPECT_EQ(warnings, "");
  save_scene(scene, folder / "saved.json").value();
  for (const Art& clip : {clip_of(scene), clip_of(load(folder / "saved.json").value())}) {
    const Frame &whole = clip.frames()[0], &trimmed = clip.frames()[1];
    EXPECT_EQ(whole.image.sheet_image(), paint({3, 2}, [](int x, int y) {
                return Color{std::uint8_t(2 - y), std::uint8_t(2 + x), 0};
              }));
    EXPECT_EQ(trimmed.image.sheet_image(), image_of(3, {{6, 1, 0}, {6, 2, 0}, {6, 3, 0}}));
    EXPECT_EQ(trimmed.offset, (Point{4, 1}));
    EXPECT_EQ(trimmed.size(), (Size{9, 4}));
  }
}

TEST_F(Sheet, LeavesClearWhatLiesOutsideIt) {
  const Scene scene = open(R"({"frame": {"x": 7, "y": 0, "w": 2, "h": 1}}, {"frame": {"x": 9, "y": 9, "w": 2, "h": 1}},
                              {"frame": {"x": 7, "y": 7, "w": 2, "h": 2}, "rotated": true})")
                          .value();
  EXPECT_THAT(warnings, HasSubstr("does not fit in the sheet, which is 8x8"));
  save_scene(scene, folder / "saved.json").value();
  const Art clip = clip_of(load(folder / "saved.json").value());
  EXPECT_THAT(colors_of(clip), ElementsAre(Color{7, 0, 0}, transparent, transparent));
  EXPECT_EQ(clip.frames()[0].size(), (Size{2, 1}));
  EXPECT_EQ(clip.frames()[2].image.at(0, 1), (Color{7, 7, 0}));
}

TEST_F(Sheet, MayBeSplitByItsGridAndNameNoImage) {
  const Art clip = clip_of(open(R"({"frame": {"x": 2, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 2, "h": 2},
                                    "spriteSourceSize": {"x": 6, "y": 4, "w": 2, "h": 2}})",
                                "")
                               .value());
  EXPECT_EQ(clip.at(0).image.region(), (Region{2, 0, 2, 2}));
  EXPECT_EQ(clip.at(0).offset, Point{});
  EXPECT_THAT(warnings, HasSubstr(R"(looking for "sheet.png")"));
}

}  // namespace
}  // namespace diorama::test
