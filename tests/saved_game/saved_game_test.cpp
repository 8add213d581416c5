#include <gmock/gmock.h>

#include <diorama/game.hpp>

#include "storeys/levels.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

constexpr double tick = 1.0 / 20;

/// A grid with a door and a push wall; a corridor of sectors with a lift, a rising door, two switches and a tripwire;
/// and a platform that goes to and fro. A removed node makes the loaded scene's ids differ.
SavedGame busy_game() {
  SavedGame game{
      .state = {.movers = Movers{{.wait_seconds = 1}}, .doors = Doors{{.wait_seconds = 0.5, .push_cells = 3}}}};
  Scene& scene = game.scene;
  const NodeId removed = put(scene, {});
  const Grid grid{{"#########", "#..X....#", "#..D....#", "#########"},
                  {{'#', {.wall = grey}}, {'X', {.wall = red, .pushable = true}}, {'D', {.door = blue}}}};
  const NodeId first = put(scene, {.position = {0, 1000}, .drawable = grid});
  scene.remove(removed);

  const Mover lift{.to = 40, .speed = 30, .wait = 0.7, .tag = "lift"};
  const Mover door{.moves = Mover::Moves::ceiling, .to = 100, .speed = 90, .tag = "door"};
  const auto button = [](const char* tag, bool once) {
    return Sectors::Edge{.middle = {.art = red, .switched = green}, .trigger = Trigger{.tags = {tag}, .once = once}};
  };
  const Sectors::Edge tripwire{.trigger = Trigger{{"lift"}, Trigger::When::crossed, true}};
  const Sectors::Plan plan{
      .wall = grey,
      .areas = {{.points = stretch(0, 64),
                 .ceiling_height = 128,
                 .edges = {{0, button("lift", false)}, {2, button("door", true)}}},
                {.points = stretch(64, 192), .ceiling_height = 128, .edges = {{3, tripwire}}, .movers = {lift}},
                {.points = stretch(192, 256), .ceiling_height = 0, .movers = {door}}}};
  const NodeId corridor = put(scene, {.drawable = Sectors{plan}});
  const NodeId second = put(scene, {.position = {0, 2000}, .drawable = grid});
  put(scene, {.position = {170, 20}, .drawable = Sprite{yellow}});
  const Track sway{.channel = Channel::x, .keys = {{0, 0}, {1.3, 70}}, .loop = Loop::ping_pong};
  put(scene, {.position = {0, -500}, .solid = true, .drawable = Rectangle{{40, 8}}, .animation = {.tracks = {sway}}});
  scene.update(100);

  game.state.walkers = {{.position = {32, 32}, .radius = 12, .node = put(scene, {.drawable = Sprite{.radius = 12}})}};
  game.state.bodies = {{.box = scene.bounds(scene.children(Scene::root())[4]).value(), .mask = 5}};
  game.state.bodies[0].box = {game.state.bodies[0].box.x + 10, -510, 8, 8};
  game.state.nodes = {first, corridor, second, removed};
  game.state.data = Value::Object{{"score", 7}, {"keys", Value::Array{"gold"}}};
  return game;
}

void play_frame(SavedGame& game, int frame) {
  auto& [scene, state] = game;
  Walker& hero = state.walkers[0];
  const auto press = [&](double angle) {
    if (const auto part = usable_part(game.scene, hero, angle)) game.state.movers.use(game.scene, *part, hero.position);
  };
  if (frame == 2 || frame == 50) press(90);
  if (frame == 110) press(-90);
  if (frame == 70) state.movers.use(scene, {.node = state.nodes[1], .area = 2}, {});
  if (frame == 4) state.movers.use(scene, {state.nodes[0], Point{3, 1}}, {96, 1096});
  if (frame == 6) state.movers.use(scene, {state.nodes[0], Point{3, 2}}, {});
  if (frame == 9) state.doors.use(scene, {state.nodes[2], {3, 1}}, {96, 2096});
  if (frame == 11) state.doors.use(scene, {state.nodes[2], {3, 2}}, {});
  hero.velocity.x = frame < 10                   ? 100
                    : frame >= 40 && frame < 50  ? -100
                    : frame >= 95 && frame < 103 ? (frame < 99 ? 200 : -200)
                                                 : 0;
  state.doors.advance(scene, tick);
  advance(scene, state.movers, hero, tick);
  state.bodies[0].velocity.y += 50;
  move(scene, state.bodies[0], tick);
}

/// All that can be seen of a game, with no node ids.
std::string describe(const SavedGame& game) {
  std::ostringstream out;
  out << std::hexfloat << game.scene.time() << game.state.movers.busy() << game.state.doors.busy();
  game.scene.walk([&](NodeId id, const Affine& world, int level) {
    out << '\n' << level << ' ' << world.tx << ' ' << world.ty << ' ' << game.scene.base(id);
    if (const auto* grid = game.scene.get<Grid>(id)) {
      for (int x = 0; x < 9; ++x) out << grid->at({x, 1}).is_wall() << grid->at({x, 2}).open;
    }
    if (const auto* sectors = game.scene.get<Sectors>(id)) {
      for (const auto& area : sectors->areas()) out << area.floor_height.value_or(0) << area.ceiling_height.value_or(0);
      for (const auto& line : sectors->lines()) {
        if (line.front && line.front->middle.art) out << to_string(line.front->middle.art.at(0).image.at(0, 0));
      }
    }
  });
  const Walker& hero = game.state.walkers[0];
  const Body& body = game.state.bodies[0];
  out << '\n' << hero.position.x << hero.feet << hero.ground.has_value() << body.box.x << body.box.y << body.mask;
  return out.str() + game.state.data.to_json();
}

TEST(SavedGames, GoOnExactlyAsTheUnsavedOneDoes) {
  constexpr int frames = 150;
  const Folder folder;
  SavedGame game = busy_game();
  std::vector<std::string> seen;
  for (int frame = 0; frame < frames; ++frame) {
    save_game(game.scene, game.state, folder / (std::to_string(frame) + ".json")).value();
    play_frame(game, frame);
    seen.push_back(describe(game));
  }
  for (int moment = 0; moment < frames; moment += 3) {
    SavedGame resumed = load_game(folder / (std::to_string(moment) + ".json")).value();
    EXPECT_TRUE(resumed.state.nodes[3] && !resumed.scene.contains(resumed.state.nodes[3]));
    for (int frame = moment; frame < frames; ++frame) {
      play_frame(resumed, frame);
      ASSERT_EQ(describe(resumed), seen[frame]) << "saved before frame " << moment << ", at frame " << frame;
    }
  }
}

TEST(SavedGames, APlainSceneFileInMidPushLeavesNoWallStuck) {
  const Folder folder;
  for (const int frames : {5, 10, 24, 40}) {
    SavedGame game = busy_game();
    for (int frame = 0; frame < frames; ++frame) play_frame(game, frame);
    save_scene(game.scene, folder / "scene.json").value();
    Scene scene = load(folder / "scene.json").value();
    EXPECT_EQ(scene.time(), 0);
    Doors doors;
    for (int frame = 0; frame < 80; ++frame) doors.advance(scene, tick);
    const NodeId grid = scene.children(Scene::root()).front();
    EXPECT_TRUE(scene.children(grid).empty()) << frames;
    EXPECT_TRUE(scene.get<Grid>(grid)->at({5, 1}).is_wall()) << frames;
  }
}

std::string error_of(std::string text) {
  MemoryFiles files;
  files.add("save.json", std::move(text));
  Result<SavedGame> saved = load_game("save.json", {.files = &files});
  if (!saved) return to_string(saved.error());
  for (int frame = 0; frame < 3; ++frame) {
    saved->state.doors.advance(saved->scene, 1);
    advance(saved->scene, saved->state.movers, saved->state.walkers, 1);
    advance(saved->scene, saved->state.bodies, 1);
  }
  return "";
}

std::string replaced(std::string text, std::string_view old, std::string_view by) {
  return text.replace(text.rfind(old), old.size(), by);
}

std::string save_at(int frames) {
  const Folder folder;
  SavedGame game = busy_game();
  for (int frame = 0; frame < frames; ++frame) play_frame(game, frame);
  save_game(game.scene, game.state, folder / "save.json").value();
  EXPECT_EQ(problems(folder / "save.json"), "");
  return read_file(folder / "save.json");
}

TEST(SavedGames, DamageIsAnError) {
  const std::string text = save_at(15), unsigned_text = text.substr(0, text.rfind("\"checksum\"")) + '}';
  EXPECT_EQ(error_of(text), "");
  EXPECT_EQ(error_of("\xef\xbb\xbf" + replaced(text, "\n  \"game", "\r\n\t\"game")), "");
  EXPECT_EQ(error_of(unsigned_text), "");
  EXPECT_THAT(error_of(replaced(text, "7", "8")), HasSubstr("damaged or edited"));
  EXPECT_THAT(error_of(replaced(text, "gold", "golf")), HasSubstr("damaged or edited"));
  EXPECT_THAT(error_of(replaced(text, "checksum", "checksun")), HasSubstr("unknown key"));
  EXPECT_THAT(error_of(text.substr(0, text.size() / 2)), HasSubstr("save.json:"));
  for (const char* other : {"", "[]", "PNG", R"({"diorama": 1})"})
    EXPECT_THAT(error_of(other), HasSubstr("not a saved game"));
  EXPECT_THAT(error_of(replaced(unsigned_text, R"("block": )", R"("block": 9)")), HasSubstr(R"("block" must be)"));
  EXPECT_THAT(error_of(replaced(unsigned_text, R"("step": [1, 0])", R"("step": [0, 0])")),
              HasSubstr(R"("step" must be)"));
}

TEST(SavedGames, AnyNumberInAnyPlaceIsRefusedOrSafe) {
  const std::string whole = save_at(15), text = whole.substr(0, whole.rfind("\"checksum\"")) + '}';
  int refused = 0, played = 0;
  for (std::size_t at = text.find("\"game\""); (at = text.find_first_of("0123456789", at)) != std::string::npos;) {
    const std::size_t end = text.find_first_not_of("0123456789.e-", at);
    for (const char* number : {"0", "3", "1000000000", "1e308", "\"NaN\""}) {
      ++(error_of(text.substr(0, at) + number + text.substr(end)).empty() ? played : refused);
    }
    at = end;
  }
  EXPECT_GT(refused, 50);
  EXPECT_GT(played, 50);
}

TEST(SavedGames, AFailedSaveLeavesTheOldOne) {
  const Folder folder;
  SavedGame game = busy_game();
  save_game(game.scene, game.state, folder / "save.json").value();
  const std::string before = read_file(folder / "save.json");
  game.scene.settings().environment.unit = -1;
  EXPECT_FALSE(save_game(game.scene, game.state, folder / "save.json"));
  EXPECT_EQ(read_file(folder / "save.json"), before);
}

TEST(SavedGames, TheSampleResumes) {
  const SavedGame saved = load_game(samples() / "saved_game.json").value();
  EXPECT_NEAR(saved.scene.time(), 100.75, 1e-9);
  EXPECT_TRUE(saved.state.movers.busy() && saved.state.doors.busy());
  EXPECT_EQ(saved.state.data["score"].integer(), 7);
}

TEST(SavedGames, FindTheirAssetsAfterTheGameOrItsSavesHaveMoved) {
  const Folder folder;
  const std::filesystem::path asset = asset_path(folder.path().filename() += ".png");
  save_png(solid({3, 2}, red).sheet_image(), asset).value();
  Scene scene;
  scene.add({.name = "hero", .drawable = Sprite{*load_texture(asset)}}).value();
  save_game(scene, {}, folder / "save.json").value();
  const auto moved = folder.write("a/b/c/d/e/f/g/h/save.json", read_file(folder / "save.json"));

  const Result<SavedGame> found = load_game(moved), confined = load_game(moved, {.root = folder.path()});
  std::filesystem::remove(asset);
  ASSERT_TRUE(found) << to_string(found.error());
  EXPECT_EQ(found->scene.get<Sprite>(found->scene.find("hero"))->image.at(0).image.at(2, 1), red);
  EXPECT_FALSE(confined);
  EXPECT_FALSE(load_game(moved));
}

}  // namespace
}  // namespace diorama::test
