// Small files that ask for much.

#include "command.hpp"

namespace diorama::test {
namespace {

class Costly : public Command {
 protected:
  /// n0.json is one node, and each of the rest places the last ten times.
  void multiply(const std::string& node, int powers) const {
    write_scene(R"("nodes": [)" + node + ']', "n0.json");
    for (int power = 1; power <= powers; ++power) {
      std::string nodes;
      for (int i = 0; i < 10; ++i) nodes += R"({"instance": "n)" + std::to_string(power - 1) + R"(.json"},)";
      write_scene(R"("nodes": [)" + nodes + ']', ("n" + std::to_string(power) + ".json").c_str());
    }
  }
};

TEST_F(Costly, AFrameOverTheLimitFailsUntilItsFlagRaisesThat) {
  multiply(R"({"rectangle": {"size": [4000, 4000], "anchor": [0.5, 0.5], "color": "#ff000010"}})", 1);
  EXPECT_TRUE(fails_with(run({"render", "n1.json", "--max-overdraw=5", "-o", "a.png"}), 1,
                         "n1.json: the work of drawing this frame is over the limit of 5 layers (Limits::overdraw); "
                         "--max-overdraw raises it"));
  EXPECT_FALSE(std::filesystem::exists(folder / "a.png"));
  succeed({"render", "n1.json", "--max-overdraw=50", "-o", "a.png"});
  succeed({"check", "n1.json", "--max-overdraw=5"});
}

TEST_F(Costly, AMillionCopiesAreRefusedBeforeTheyAreMadeButOnlyToDrawThem) {
  multiply(R"({"rectangle": {"size": [4, 4]}})", 6);
  EXPECT_TRUE(fails_with(run({"render", "n6.json"}), 1, "--max-generated-bytes raises it"));
  EXPECT_TRUE(fails_with(run({"render", "n2.json", "--max-generated-bytes=1000"}), 1, "limit of 1000"));
  succeed({"render", "n2.json", "--size=8x8"});

  // Cells make up the same bytes in far less time than nodes do.
  std::string rows;
  for (int y = 0; y < 512; ++y) rows += y == 0 ? '"' + std::string(512, '.') + "\"," : R"(".",)";
  multiply(R"({"grid": {"rows": [)" + rows + "]}}", 2);
  EXPECT_TRUE(fails_with(run({"bench", "n2.json"}), 1, "--max-generated-bytes"));
  succeed({"check", "n2.json"});
}

TEST_F(Costly, ACamerasResolutionBuysNoMoreWork) {
  write_scene(R"("camera": {"resolution": [16000, 16000]}, "nodes": [{"rectangle": {"size": [9, 9]}}])");
  EXPECT_TRUE(fails_with(run({"render", "scene.json"}), 1, "--max-overdraw"));
}

TEST_F(Costly, PicturesOfTextCountAsGenerated) {
  write_scene(R"("nodes": [{"text": {"text": "WWWW", "font": {"size": 200}}}])");
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--max-generated-bytes=100000"}), 1, "--max-generated-bytes"));
  succeed({"render", "scene.json", "--size=8x8"});
}

TEST_F(Costly, OneCopyOfAFileIsFree) {
  multiply(R"({"rectangle": {"size": [4, 4]}})", 0);
  write_scene(R"("nodes": [{"instance": "n0.json"}])");
  succeed({"render", "scene.json", "--size=8x8", "--max-generated-bytes=1"});
}

TEST_F(Costly, TwoTilesFarApartMakeNoVastGrid) {
  folder.write("far.tmx",
               R"(<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32" infinite="1">
    <tileset firstgid="1" name="t" tilewidth="32" tileheight="32"><image source="art.png"/></tileset>
    <layer name="walls" width="1" height="1"><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
      <chunk x="16000" y="16000" width="1" height="1">1</chunk></data></layer></map>)");
  EXPECT_TRUE(fails_with(run({"render", "far.tmx", "--view=first-person"}), 1, "--max-cells raises it"));
  succeed({"render", "far.tmx", "--size=8x8"});
}

}  // namespace
}  // namespace diorama::test
