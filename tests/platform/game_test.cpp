#include <diorama/game.hpp>

#include "support/files.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

TEST(Game, AssetsAreBesideTheProgramWhereverItRuns) {
  const fs::path start = fs::current_path(), expected = fs::canonical(DIORAMA_TESTS_FOLDER) / "art/fox.png";
  const Folder elsewhere;
  fs::current_path(elsewhere.path());
  const fs::path found = asset_path("art/fox.png");
  fs::current_path(start);
  EXPECT_EQ(found, expected);
}

TEST(Game, TheNameOfItsSavesMustSuitEverySystem) {
  for (const char* name : {"", ".", "..", "a/b", "a\\b", "Hop: the game", "Hop?", "Hop ", "a\nb", "\xff"}) {
    EXPECT_FALSE(save_folder(name)) << name;
  }
}

}  // namespace
}  // namespace diorama::test
