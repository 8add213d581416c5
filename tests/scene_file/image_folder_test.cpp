#include <set>

#include "core/texture_data.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

/// A row of sprites, each with pixels of its own.
Scene sprites_named(const std::vector<std::string>& names) {
  Scene scene;
  for (const std::string& name : names) {
    const Image image = ramp({2, 2}, static_cast<std::uint8_t>(scene.size())).sheet_image();
    scene.add({.position = {2.0 * scene.size() - 20, 0}, .drawable = Sprite{TextureData::named(image, name)}}).value();
  }
  return scene;
}

std::set<std::string> all_files_in(const Folder& folder) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
    names.insert(entry.path().lexically_relative(folder.path()).generic_string());
  }
  return names;
}

TEST(ImageFolder, NamesAreKeptAndMadeSafe) {
  const Folder folder;
  const Scene scene =
      sprites_named({"DOOR3", "door3", "../../up", "/etc/x", "VILE\\1", "nul", "a:b?\n", "forêt", "end."});
  save_scene(scene, folder / "level.json", {.image_folder = "art"}).value();
  EXPECT_EQ(all_files_in(folder),
            (std::set<std::string>{"level.json", "art", "art/DOOR3.png", "art/door3-2.png", "art/_._.._up.png",
                                   "art/_etc_x.png", "art/VILE_1.png", "art/_nul.png", "art/a_b__.png", "art/forêt.png",
                                   "art/end_.png"}));
  EXPECT_EQ(picture(load(folder / "level.json").value()), picture(scene));
}

TEST(ImageFolder, NothingIsOverwrittenAndNothingIsWrittenTwice) {
  const Folder folder;
  folder.write("art", "a file in the way");
  folder.write("art-2/door.png", "someone's own");
  const Scene scene = sprites_named({"door"});
  for (int time = 0; time < 2; ++time) save_scene(scene, folder / "level.json", {.image_folder = "art"}).value();
  EXPECT_EQ(all_files_in(folder),
            (std::set<std::string>{"level.json", "art", "art-2", "art-2/door.png", "art-2/door-2.png"}));
  EXPECT_EQ(read_file(folder / "art-2/door.png"), "someone's own");
  EXPECT_EQ(picture(load(folder / "level.json").value()), picture(scene));
}

TEST(ImageFolder, AFailureLeavesNoFolder) {
  const Folder folder;
  std::filesystem::create_directory(folder / "level.json");
  EXPECT_FALSE(save_scene(sprites_named({"door", ""}), folder / "level.json", {.image_folder = "art"}));
  EXPECT_EQ(all_files_in(folder), std::set<std::string>{"level.json"});
}

TEST(ImageFolder, AFontFindsItsPagesThere) {
  MemoryFiles files = sample_files();
  files.add("font.fnt",
            "common lineHeight=8 base=8 pages=1\npage id=0 file=\"sheet.xpm\"\nchar id=65 x=0 y=0 width=4 height=4 "
            "xadvance=4 page=0\n");
  files.add("text.json", R"({"diorama": 1, "nodes": [{"text": {"text": "AA", "font": {"file": "font.fnt"}}}]})");
  const Scene scene = load("text.json", {.files = &files}).value();
  const Folder folder;
  save_scene(scene, folder / "level.json", {.image_folder = "art"}).value();
  EXPECT_TRUE(all_files_in(folder).contains("art/sheet.png"));
  EXPECT_EQ(problems(folder / "level.json"), "");
  EXPECT_EQ(picture(load(folder / "level.json").value()), picture(scene));
}

}  // namespace
}  // namespace diorama::test
