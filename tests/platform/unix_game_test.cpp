#include <cstdlib>
#include <diorama/game.hpp>

#include "support/files.hpp"

namespace diorama::test {
namespace {

TEST(Game, SavesAreWhereTheDesktopKeepsData) {
  const Folder home;
  setenv("HOME", home.path().c_str(), 1);
  setenv("XDG_DATA_HOME", "relative, and so ignored", 1);
  EXPECT_EQ(save_folder("Hop").value(), home / ".local/share/Hop");
  EXPECT_TRUE(std::filesystem::is_directory(home / ".local/share/Hop"));

  setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
  EXPECT_EQ(save_folder("Hop").value(), home / "data/Hop");
  home.write("data/Taken", "a file");
  EXPECT_EQ(save_folder("Taken").error().code, Problem::Code::unwritable);

  for (const char* name : {"HOME", "XDG_DATA_HOME"}) unsetenv(name);
  EXPECT_EQ(save_folder("Hop").error().code, Problem::Code::unwritable);
}

}  // namespace
}  // namespace diorama::test
