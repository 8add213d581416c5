// The player with scripted input, and no window.

#include "player/player.hpp"

#include "levels.hpp"
#include "player/overlay.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

constexpr Size window_size{480, 330};
constexpr const char* flat_map = R"(
  <map orientation="orthogonal" width="3" height="3" tilewidth="32" tileheight="32">
    <tileset firstgid="1" name="art" tilewidth="32" tileheight="32" tilecount="1" columns="1">
      <image source="art.png" width="32" height="32"/>
    </tileset>
    <layer name="walls" width="3" height="3"><data encoding="csv">1,1,1,1,0,1,1,1,1</data></layer>
    <objectgroup name="things">
      <object id="1" name="player" x="48" y="48"/><object id="2" name="zone" x="-60" y="20" width="40" height="40"/>
    </objectgroup>
  </map>)";

class Playing : public testing::Test {
 protected:
  Playing() { save_png(ramp({32, 32}, 200).sheet_image(), folder / "art.png").value(); }

  void open(const std::string& text, const char* name = "level.json", bool placeholders = true) {
    const app::Request request{
        .file = folder.write(name, text), .load = {.placeholders = placeholders}, .renderer = {.threads = 1}};
    player = std::make_unique<app::Player>(request, app::open_level(request));
    step({});
  }

  bool step(const Input& input) { return player->step(input, window_size); }
  void press(Key key) { step({.pressed = {key}}); }
  void play(Input input, double seconds, int rate = 60) {
    input.seconds = 1.0 / rate;
    for (int i = 0; i < seconds * rate; ++i) step(input);
  }
  void let_messages_fade() { play({}, 7, 4); }
  Image shot() {
    Image frame{window_size};
    player->draw(frame);
    return frame;
  }

  [[nodiscard]] const app::Viewer& viewer() const { return player->file().viewer(); }
  [[nodiscard]] const FirstPersonCamera& eye() const { return viewer().first_person; }

  Folder folder;
  std::unique_ptr<app::Player> player;
};

TEST_F(Playing, MotionIsTheSameAtAnyFrameRate) {
  std::vector<FirstPersonCamera> ends;
  for (const int rate : {20, 240}) {
    open(R"({"diorama": 1, "camera": {"type": "first_person"}})");
    play({.held = {Key::w, Key::right}}, 1, rate);
    ends.push_back(eye());
  }
  EXPECT_GT(length(ends[0].position), 100);
  EXPECT_LT(length(ends[0].position - ends[1].position), 0.2);
  EXPECT_NEAR(ends[0].angle, ends[1].angle, 1e-9);
}

TEST_F(Playing, WalksFromFreedoomsStartThroughTwoDoorsAndUpALift) {
  SKIP_WITHOUT_FREEDOOM();
  const app::Request request{.file = freedoom("freedoom2.wad"), .renderer = {.threads = 1}};
  player = std::make_unique<app::Player>(request, app::open_level(request));
  const auto walk_to = [&](Vec2 goal) {
    for (int frame = 0; frame < 600 && length(goal - eye().position) > 8; ++frame) {
      const Vec2 way = (goal - eye().position) / length(goal - eye().position);
      const double turn = std::remainder(heading(way) - eye().angle, 360);
      step({.seconds = 1.0 / 30,
            .pressed = frame % 10 == 0 ? Keys{Key::space} : Keys{},
            .left_stick = {0, std::abs(turn) < 5 ? -1.0 : 0.0},
            .right_stick = {std::clamp(turn / 10, -1.0, 1.0), 0}});
    }
    return length(goal - eye().position) <= 8;
  };
  ASSERT_TRUE(walk_to({1088, 160}));
  ASSERT_TRUE(walk_to({1088, -530}));
  EXPECT_EQ(eye().feet, -64);
  ASSERT_TRUE(walk_to({1088, -700}));
  EXPECT_EQ(eye().feet, 104);
}

TEST_F(Playing, JumpsOntoALedge) {
  open(R"({"diorama": 1, "camera": {"type": "first_person", "position": [32, 32]},
           "nodes": [{"grid": {"rows": [".^^^^^"], "legend": {"^": {"floor_height": 40}}}}]})");
  play({.held = {Key::w}}, 1);
  EXPECT_EQ(eye().feet, 0);
  press(Key::q);
  play({.held = {Key::w}}, 1);
  EXPECT_EQ(eye().feet, 40);
}

TEST_F(Playing, AGamepadWalksUpToADoorAndThroughIt) {
  open(corridor());
  play({.left_stick = {0, -1}}, 3);
  EXPECT_NEAR(eye().position.x, 5.5 * 64 - 16, 0.5);
  press(Key::pad_a);
  play({.left_stick = {0, -1}}, 3);
  EXPECT_NEAR(eye().position.x, 8 * 64 - 16, 0.5);
  play({.right_stick = {-1, 0}}, 0.5);
  EXPECT_LT(eye().angle, -45);
}

TEST_F(Playing, PushesAWall) {
  Scene scene;
  scene.settings().view = View::first_person;
  scene.settings().first_person_camera.position = {32, 32};
  scene.add({.drawable = Grid{{".P..."}, {{'P', {.wall = white, .pushable = true}}}}}).value();
  save_scene(scene, folder / "level.json").value();
  open(read_file(folder / "level.json"));
  press(Key::e);
  play({.held = {Key::up}}, 4);
  EXPECT_NEAR(eye().position.x, 3 * 64 - 16, 0.5);
}

TEST_F(Playing, RestsWhenNothingChanges) {
  open(corridor());
  let_messages_fade();
  EXPECT_FALSE(step({.seconds = 0.15, .mouse = {5, 5}, .mouse_motion = {5, 5}}));
  EXPECT_TRUE(step({.seconds = 0.15, .held = {Key::w}}));
}

TEST_F(Playing, TheWheelZoomsAboutThePointerAndADragCarriesThePlayfield) {
  open(one_sprite);
  play({.held = {Key::e}}, 0.5);
  EXPECT_GT(viewer().side.dolly, 0.1);
  const auto under = [&](Vec2 pixel) { return unproject(viewer().side, window_size, pixel).value_or(Vec2{}); };
  const Vec2 grabbed = under({400, 50});
  step({.mouse = {400, 50}, .wheel = 4});
  EXPECT_DOUBLE_EQ(viewer().side.zoom, 2);
  step({.held = {Key::mouse_left}, .mouse = {100, 70}, .mouse_drag = {-300, 20}});
  EXPECT_LT(length(under({100, 70}) - grabbed), 1e-9);
  press(Key::home);
  EXPECT_EQ(viewer().side, SideCamera{});
}

TEST_F(Playing, FollowsAnAnimatedCameraUntilPaused) {
  Scene scene;
  scene.settings().camera_animation.velocity = {10, 0};
  save_scene(scene, folder / "level.json").value();
  open(read_file(folder / "level.json"));
  step({.held = {Key::mouse_left}, .mouse_drag = {0, -7}});
  play({}, 2);
  press(Key::p);
  play({}, 2);
  EXPECT_LT(length(viewer().side.position - Vec2{20, 7}), 1e-6);
}

TEST_F(Playing, WalkingTakesOverFromAnAnimatedCamera) {
  Scene scene;
  scene.settings().view = View::first_person;
  scene.settings().camera_animation.velocity = {0, 10};
  save_scene(scene, folder / "level.json").value();
  open(read_file(folder / "level.json"));
  play({}, 1);
  step({.seconds = 0.001, .held = {Key::w}});
  play({}, 1);
  EXPECT_NEAR(eye().position.y, 10, 0.1);
}

TEST_F(Playing, TabShowsTheMapOrRaisesAFlatOne) {
  open(corridor());
  press(Key::tab);
  EXPECT_EQ(viewer().view(), View::side);
  EXPECT_EQ(viewer().side.position, eye().position);

  open(flat_map, "map.tmx");
  play({.held = {Key::d}}, 0.1);
  const Camera flat = viewer().camera();
  press(Key::tab);
  EXPECT_EQ(viewer().view(), View::first_person);
  EXPECT_EQ(shot().at(240, 165).b, 200);
  press(Key::tab);
  EXPECT_TRUE(viewer().camera() == flat);
}

TEST_F(Playing, StepsThroughLevelsPastABrokenOne) {
  open(R"({"__header__": {"fileType": "LDtk Project JSON"}, "jsonVersion": "1.5.3",
    "defs": {"layers": [], "entities": [], "tilesets": [], "enums": []}, "levels": [
      {"identifier": "One", "pxWid": 16, "pxHei": 16, "layerInstances": []},
      {"identifier": "Two", "pxWid": 16, "pxHei": 16, "layerInstances": null, "externalRelPath": "two.ldtkl"},
      {"identifier": "Three", "pxWid": 16, "pxHei": 16, "layerInstances": []}]})",
       "game.ldtk", false);
  press(Key::right_bracket);
  EXPECT_EQ(player->file().title(), "game.ldtk: Three - Diorama");
  EXPECT_NE(player->message().find("two.ldtkl"), std::string::npos);
  press(Key::page_down);
  EXPECT_EQ(player->file().title(), "game.ldtk: One - Diorama");
  press(Key::left_bracket);
  EXPECT_EQ(player->file().title(), "game.ldtk: Three - Diorama");
}

TEST_F(Playing, ADroppedFileOpensUnlessItIsBroken) {
  open(one_sprite);
  step({.dropped_file = folder.write("bad.json", "{").string()});
  EXPECT_EQ(player->file().title(), "level.json - Diorama");
  EXPECT_TRUE(player->message().starts_with("bad.json:"));
  step({.dropped_file = folder.write("good.json", corridor()).string()});
  EXPECT_EQ(shot().at(240, 165), door_color);
}

TEST_F(Playing, AMissingImageIsAPlaceholderUntilItIsSaved) {
  std::filesystem::remove(folder / "art.png");
  open(one_sprite);
  EXPECT_NE(player->message().find("art.png"), std::string::npos);
  save_png(solid({8, 8}, white).sheet_image(), folder / "art.png").value();
  play({}, 1);
  EXPECT_EQ(shot().at(240, 165), white);
}

TEST_F(Playing, ADeletedFileKeepsItsSceneUntilItReturns) {
  open(corridor());
  std::filesystem::remove(folder / "level.json");
  play({}, 1);
  EXPECT_TRUE(player->file().error().starts_with("level.json: "));
  EXPECT_EQ(shot().at(240, 165), door_color);
  folder.write("level.json", corridor());
  play({}, 1);
  EXPECT_EQ(player->file().error(), "");
}

TEST_F(Playing, EachSwitchChangesThePictureAndChangesItBack) {
  const auto try_keys = [&](std::initializer_list<Key> keys) {
    let_messages_fade();
    const Image plain = shot();
    for (const Key key : keys) {
      for (const bool on : {true, false}) {
        press(key);
        let_messages_fade();
        EXPECT_EQ(shot() != plain, on) << "key " << static_cast<int>(key);
      }
    }
  };
  open(corridor());
  play({.held = {Key::right}}, 0.1);
  try_keys({Key::h, Key::t, Key::m, Key::i, Key::f, Key::u, Key::c});
  open(flat_map, "map.tmx");
  step({.wheel = 1});
  try_keys({Key::h, Key::m, Key::c, Key::l});
}

TEST_F(Playing, TheCollisionOverlayOutlinesWallsAndDoors) {
  open(R"({"diorama": 1, "nodes": [
    {"grid": {"rows": ["##D"], "legend": {"#": {"wall": "#808080"}, "D": {"door": "#0000ff"}}}},
    {"wall": {"from": [-100, 0], "to": [-100, 64], "image": "#808080"}}]})");
  press(Key::c);
  let_messages_fade();
  const Image frame = shot();
  const auto outlined = [&](int x, int y) {
    const Point pixel{window_size.width / 2 + x, window_size.height / 2 + y};
    return frame.at(pixel.x, pixel.y) == app::ui_color::solid ||
           frame.at(pixel.x - 1, pixel.y - 1) == app::ui_color::solid;
  };
  EXPECT_TRUE(outlined(0, 24));
  EXPECT_TRUE(outlined(100, 64));
  EXPECT_FALSE(outlined(64, 24)) << "between two walls";
  EXPECT_TRUE(outlined(160, 24)) << "the door";
  EXPECT_TRUE(outlined(-100, 24)) << "the segment";
}

TEST_F(Playing, OverlaysFitAnyWindow) {
  for (const std::string& level : {corridor(), std::string{one_sprite}}) {
    open(level);
    step({.pressed = {Key::t, Key::m, Key::c, Key::i}});
    const std::string message = player->message();
    for (const Size size : {Size{1, 1}, Size{3, 400}, Size{400, 3}}) {
      Image frame{size};
      player->step({.pressed = {Key::h}, .resized = true}, size);
      player->draw(frame);
      EXPECT_EQ(player->message(), message);
    }
  }
}

TEST_F(Playing, AHighDpiWindowShowsAsMuchAsAPlainOne) {
  open(one_sprite);
  player->step({}, {960, 660}, 2);
  EXPECT_EQ(visible_rect(std::get<SideCamera>(viewer().camera()), {960, 660}), visible_rect({}, window_size));
}

}  // namespace
}  // namespace diorama::test
