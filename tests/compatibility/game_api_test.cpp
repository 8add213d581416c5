#include <gtest/gtest.h>

#include <concepts>
#include <diorama/game.hpp>
#include <diorama/window.hpp>

namespace {

// A concept, because a test of the library alone has no window to open.
template <class Window>
concept RunsFrames = requires(Window window) {
  window.run([](const diorama::Input& input) { return !input.quit; });
};
static_assert(RunsFrames<diorama::Window>);

TEST(GameApi, FindsAssetsAndSavesAndShowsErrors) {
  const std::filesystem::path asset = diorama::asset_path("art/fox.png");
  EXPECT_TRUE(asset.is_absolute());
  EXPECT_EQ(asset, diorama::asset_path("") / "art/fox.png");

  const diorama::Result<std::filesystem::path> saves = diorama::save_folder("not/one");
  ASSERT_FALSE(saves);
  testing::internal::CaptureStderr();
  diorama::show_error("The fox is lost.");
  EXPECT_NE(testing::internal::GetCapturedStderr().find("The fox is lost."), std::string::npos);
}

}  // namespace
