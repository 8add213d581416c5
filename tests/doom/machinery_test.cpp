#include "doom/wads.hpp"

namespace diorama::test {
namespace {

class WadMachinery : public testing::Test {
 protected:
  void open(const Lumps& lumps) {
    scene = open_wad(lumps).scene;
    movers = Movers{};
  }
  bool use() {
    const Walker player{.position = {100, -64}};
    const std::optional<LevelPart> part = usable_part(scene, player, 0);
    return part && movers.use(scene, *part, player.position);
  }
  Storey room_after(int tics, int room = 1) {
    for (int i = 0; i < tics; ++i) movers.advance(scene, tic);
    scene.update();
    return storey_at(scene, {128.0 * room + 64, -64});
  }

  Scene scene;
  Movers movers;
};

TEST_F(WadMachinery, ADoorRunsOnDoomsClockInEveryLayout) {
  TestMap doom{{{0, 128}, {0, 0}, {0, 104}}}, boom = doom, hexen = doom;
  doom.lines[0].special = 1;
  boom.lines[0].special = 0x3c00 | 1 << 8 | 7;
  hexen.lines[0] = {hexen.lines[0].from, hexen.lines[0].to, hexen.lines[0].front, hexen.lines[0].back, 0x600, 12, 0,
                    {0, 16, 150}};
  for (const Lumps& lumps :
       {doom.doom(), boom.doom(), hexen.hexen(), udmf_lumps(doom.udmf()), udmf_lumps(hexen.udmf("zdoom"))}) {
    open(lumps);
    ASSERT_TRUE(use());
    EXPECT_NEAR(must(room_after(10).ceiling), 20, 1e-6);
    EXPECT_NEAR(must(room_after(189).ceiling), 100, 1e-6);
    EXPECT_NEAR(must(room_after(11).ceiling), 80, 1e-6);
  }
}

TEST_F(WadMachinery, ASwitchLowersEveryLiftWithItsTag) {
  TestMap map{{{0}, {.floor = 60, .tag = 3}, {-20}, {.floor = 40, .tag = 3}}};
  map.lines[0].special = 62;
  map.lines[0].tag = 3;
  map.lines[0].front.lower = "SW1A";
  open(map.doom());
  ASSERT_TRUE(use());
  EXPECT_EQ(texel(scene.get<Sectors>(scene.find("sectors"))->lines()[0].front.value().lower.art), green);
  EXPECT_NEAR(room_after(10).floor, 20, 1e-6);
  EXPECT_NEAR(room_after(0, 3).floor, 0, 1e-6);
  EXPECT_NEAR(room_after(114).floor, -20, 1e-6);
  EXPECT_NEAR(room_after(22).floor, 60, 1e-6);
}

TEST_F(WadMachinery, ACrossedLineBuildsStairs) {
  TestMap map{{{0}, {.tag = 1}, {0}, {0, 128, "RED"}}};
  map.lines[0].special = 100;
  map.lines[0].tag = 1;
  open(map.doom());
  EXPECT_FALSE(use());
  ASSERT_TRUE(movers.cross(scene, {120, -64}, {.position = {136, -64}}));
  EXPECT_EQ(room_after(20).floor, 16);
  EXPECT_EQ(room_after(0, 2).floor, 32);
  EXPECT_EQ(room_after(0, 3).floor, 0);
}

}  // namespace
}  // namespace diorama::test
