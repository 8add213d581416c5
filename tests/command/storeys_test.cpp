#include "command/command.hpp"

namespace diorama::test {
namespace {

constexpr const char* two_rooms = R"("camera": {"type": "first_person", "position": [96, 96]},
  "nodes": [{"grid": {"rows": ["########", "#.D.P.##", "########", "########", "########"], "legend": {
    "#": {"wall": "art.png"}, "D": {"door": "art.png"}, "P": {"wall": "art.png", "pushable": true}}}},
    {"base": 100, "grid": {"rows": ["", " ^"], "legend": {"^": {"floor": "#ff0000"}}}}])";

TEST_F(Command, APlanShowsRoomsDoorsSecretsAndTheStartInPlainRock) {
  write_scene(two_rooms);
  succeed({"render", "scene.json", "--whole", "--plan", "-o", "plan.png"});
  const Image plan = picture("plan.png");
  const auto cell = [&](int x, int y) { return plan.at(64 * x + 32, 64 * y + 32); };
  const std::set<std::string> inks{to_string(cell(0, 1)), to_string(cell(1, 1)), to_string(cell(2, 1)),
                                   to_string(cell(3, 1)), to_string(cell(4, 1)), to_string(cell(4, 4))};
  EXPECT_EQ(inks.size(), 6U);
  EXPECT_EQ(plan.at(64 * 4 + 3, 64 * 4 + 9), cell(4, 4));
}

TEST_F(Command, APlanNeedsAFirstPersonLevel) {
  EXPECT_TRUE(
      fails_with(run({"render", "scene.json", "--plan", "-o", "plan.png"}), 1, "--plan needs a grid or sectors"));
}

TEST_F(Command, FeetChooseTheStorey) {
  write_scene(two_rooms);
  succeed({"render", "scene.json", "--feet", "100", "--pitch=-70", "--size", "9x9", "-o", "up.png"});
  succeed({"render", "scene.json", "--pitch=-70", "--size", "9x9", "-o", "down.png"});
  EXPECT_EQ(picture("up.png").at(4, 4), rgb(0xff0000));
  EXPECT_EQ(picture("down.png").at(4, 4), black);
}

TEST_F(Command, APwadFindsItsIwadByFlagOrByVariable) {
  SKIP_WITHOUT_FREEDOOM();
  folder.write("empty.wad", std::string{"PWAD\0\0\0\0\14\0\0\0", 12});
  std::filesystem::create_directory(folder / "games");
  std::filesystem::copy_file(freedoom("freedoom2.wad"), folder / "games/mine.wad");
  const auto says = [](const Outcome& outcome, const char* text) {
    return outcome.output.find(text) != std::string::npos;
  };
  EXPECT_TRUE(says(run({"info", "empty.wad", "--base", freedoom("freedoom1.wad").string()}), "E4M9"));
  EXPECT_TRUE(says(run({"info", "empty.wad"}, {.environment = {"DOOMWADDIR=games"}}), "mine.wad"));
  EXPECT_TRUE(says(run({"info", "empty.wad"}, {.environment = {"DOOMWADPATH=games"}}), "mine.wad"));
}

TEST_F(Command, ACameraLeftInAWallMovesUnlessItWasPutThere) {
  const std::string level = R"("environment": {"floor": "#404040"},
    "nodes": [{"grid": {"rows": ["###", "#.#", "#.#", "#.#", "###"], "legend": {"#": {"wall": "art.png"}}}}])";
  const auto shot = [&](const Words& flags) {
    Words arguments{"render", "scene.json", "--size=40x30", "-o", "-"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return run(arguments);
  };
  write_scene(R"("camera": {"type": "first_person"}, )" + level);
  const Outcome freed = shot({}), placed = shot({"--at=96,96", "--angle=90"});
  EXPECT_THAT(freed.errors,
              HasSubstr("warning: the camera at 0,0 is in a wall or outside the level, so it stands at 96,96"));
  EXPECT_EQ(placed.errors, "");
  EXPECT_TRUE(freed.output == placed.output);
  EXPECT_TRUE(shot({"--at=96,96"}).output == shot({"--at=96,96", "--angle=0"}).output);

  write_scene(R"("camera": {"type": "first_person", "position": [32, 96]}, )" + level);
  EXPECT_EQ(shot({}).errors, "");
  EXPECT_THAT(shot({"--angle=180"}).errors, HasSubstr("so it stands at 96,96"));
}

}  // namespace
}  // namespace diorama::test
