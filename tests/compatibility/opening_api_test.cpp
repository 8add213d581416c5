// Limits on drawing and on copies, a folder for a saved scene's images, and freeing a camera.

#include <diorama/diorama.hpp>

#include "support/files.hpp"

namespace {

TEST(OpeningApi, LimitsOnWorkAndCopies) {
  using namespace diorama;
  MemoryFiles files;
  files.add("one.json", R"({"diorama": 1, "nodes": [{"rectangle": {"size": [4000, 4000], "color": "#ff000010"}}]})");
  files.add("two.json", R"({"diorama": 1, "nodes": [{"instance": "one.json"}, {"instance": "one.json"}]})");
  EXPECT_EQ(load("two.json", {.files = &files, .limits = {.generated_bytes = 1}}).error().code,
            Problem::Code::over_limit);

  const Scene scene = load("two.json", {.files = &files}).value();
  const SideCamera camera{.position = {2000, 2000}};
  Image frame{1024, 1024};
  EXPECT_EQ(Renderer{{.limits = {.overdraw = 1}}}.draw(scene, camera, frame).error().code, Problem::Code::over_limit);
  EXPECT_TRUE(Renderer{{.limits = {.overdraw = UINT64_MAX}}}.draw(scene, camera, frame));
}

TEST(OpeningApi, ImagesGoInTheFolderThatIsNamed) {
  using namespace diorama;
  const test::Folder folder;
  Scene scene;
  scene.add({.drawable = Sprite{Texture{Image{2, 2}}}}).value();
  save_scene(scene, folder / "a.json", SaveOptions{.image_folder = "pictures"}).value();
  EXPECT_FALSE(std::filesystem::is_empty(folder / "pictures"));
  EXPECT_TRUE(load(folder / "a.json"));
}

TEST(OpeningApi, ACameraLeavesAWall) {
  using namespace diorama;
  Scene scene;
  scene.add({.drawable = Grid{{"#..#"}, {{'#', {.wall = white}}}}}).value();
  scene.update();
  const std::optional<FirstPersonCamera> freed = out_of_wall(scene, FirstPersonCamera{});
  ASSERT_TRUE(freed);
  EXPECT_TRUE((Rect{64, 0, 64, 64}).contains(freed->position));
  EXPECT_FALSE(out_of_wall(scene, *freed));
}

}  // namespace
