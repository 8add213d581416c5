#include <gmock/gmock.h>
#include <libdeflate.h>

#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "first_person_formats/levels.hpp"
#include "formats/wolfenstein/maps.hpp"
#include "formats/wolfenstein/palette.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;
using wolfenstein::Game;
using wolfenstein::Words;

std::string bytes_of(const Words& words) {
  std::string bytes;
  for (const int word : words) bytes += {static_cast<char>(word & 255), static_cast<char>(word >> 8)};
  return bytes;
}

Words halves(std::size_t number) {
  return {static_cast<std::uint16_t>(number), static_cast<std::uint16_t>(number >> 16)};
}

/// Writes a game's files. Wall page n is of colour n, but for a black second column. Sprite n is two texels of colour
/// n at the foot of column 1.
struct MadeUpGame {
  static constexpr int wall_pages = 16, door_page = wall_pages - 8;

  std::vector<Words> cells{{1, 90, 2}, {108, 93, 101}}, things{{98, 0, 0}, {20, 0, 0}};
  std::string extension = ".WL1";
  bool maptemp = false;
  int slot = 0, absent_page = -1, sprite_pages = 400;

  [[nodiscard]] std::string plane(const std::vector<Words>& rows) const {
    Words words(1, 2 * rows.size() * rows[0].size());
    for (const Words& row : rows) words.insert(words.end(), row.begin(), row.end());
    if (!maptemp) words.insert(words.begin(), 2 * words.size());
    return bytes_of(words);
  }

  [[nodiscard]] std::string vswap() const {
    const auto count = static_cast<std::uint16_t>(wall_pages + sprite_pages);
    std::string offsets, lengths, pages;
    for (int page = 0; page < count; ++page) {
      const auto color = static_cast<char>(page < wall_pages ? page : page - wall_pages);
      const std::string bytes = page < wall_pages ? std::string(4096, color).replace(64, 64, 64, '\0')
                                                  : bytes_of({1, 1, 8}) + std::string(2, color) +
                                                        bytes_of({128, static_cast<std::uint16_t>(6 - 62), 124, 0});
      offsets += bytes_of(halves(page == absent_page ? 0 : 6 + 6 * count + pages.size()));
      lengths += bytes_of(Words(1, bytes.size()));
      pages += bytes;
    }
    return bytes_of({count, wall_pages, count}) + offsets + lengths + pages;
  }

  [[nodiscard]] MemoryFiles files() const {
    const std::string first = plane(cells), second = plane(things);
    const std::string planes = "TED5v1.0" + first + second;
    const auto word = [](std::size_t number) { return bytes_of(Words(1, number)); };
    MemoryFiles files;
    files.add("game/MAPHEAD" + extension, word(0xabcd) + std::string(4 * slot, '\0') + bytes_of(halves(planes.size())));
    files.add((maptemp ? "game/MAPTEMP" : "game/GAMEMAPS") + extension,
              planes + bytes_of(halves(8)) + bytes_of(halves(8 + first.size())) + bytes_of(halves(0)) +
                  word(first.size()) + word(second.size()) + word(0) + word(cells[0].size()) + word(cells.size()) +
                  std::string{"Cellar\0leftovers", 16});
    files.add("game/VSWAP" + extension, vswap());
    return files;
  }

  [[nodiscard]] Loaded load(const LoadOptions& options = {}) const { return {files(), "game", options}; }
};

Color palette(int index, Game game = Game::wolfenstein) { return wolfenstein::palette_color(game, index); }
Color sprite_color(const Art& art) { return texel(art, 1, 63); }

TEST(Wolfenstein, CarmackHasEscapesAndCopiesThatOverlap) {
  const File file{"plane", {"\x0c\x00\x00\xa7\x12\x34\x12\x03\xa7\x02\x01\xa8\x01\x00", 14}};
  EXPECT_EQ(wolfenstein::expand_carmack(ByteReader{file}), (Words{0xa712, 0x1234, 0xa712, 0x1234, 0xa712, 0x1234}));
}

TEST(Wolfenstein, CarmackRefusesCopiesFromNowhereAndOverruns) {
  for (const std::string& copy : {std::string{"\x01\xa7\x02"}, std::string{"\x01\xa7\x00", 3},
                                  std::string{"\x01\xa8\x01\x00", 4}, std::string{"\x02\xa7\x01"}}) {
    const File file{"plane", bytes_of({4, 7}) + copy};
    EXPECT_THROW(wolfenstein::expand_carmack(ByteReader{file}), Failure);
  }
}

TEST(Wolfenstein, RlewWritesItsOwnTagAsARun) {
  EXPECT_EQ(wolfenstein::expand_rlew({8, 0xabcd, 3, 7, 0xabcd, 1, 0xabcd}, 0xabcd, {}), (Words{7, 7, 7, 0xabcd}));
  EXPECT_THROW(wolfenstein::expand_rlew({4, 0xabcd, 3, 7}, 0xabcd, {}), Failure);
  EXPECT_THROW(wolfenstein::expand_rlew({4, 7}, 0xabcd, {}), Failure);
}

TEST(Wolfenstein, WallsHaveAPageForEachAxisStoredByColumns) {
  const Loaded level = MadeUpGame{}.load();
  EXPECT_EQ(level.warnings, "");
  const Cell& wall = level.grid().at({2, 0});
  EXPECT_EQ(texel(wall.face(Face::north)), palette(2));
  EXPECT_EQ(texel(wall.face(Face::south), 0, 1), palette(2));
  EXPECT_EQ(texel(wall.face(Face::south), 1, 0), black);
  EXPECT_EQ(texel(wall.face(Face::east)), palette(3));
  EXPECT_EQ(texel(wall.face(Face::west)), palette(3));
  EXPECT_FALSE(wall.pushable);
  EXPECT_TRUE(level.grid().at({0, 0}).pushable);
  EXPECT_EQ(level.grid().at({0, 1}).properties["code"].integer(), 108);
}

TEST(Wolfenstein, DoorsHaveAxesJambsAndLocks) {
  const Loaded level = MadeUpGame{}.load();
  const Cell &plain = level.grid().at({1, 0}), &gold = level.grid().at({1, 1}), &lift = level.grid().at({2, 1});
  EXPECT_EQ(level.grid().door_axis({1, 0}), DoorAxis::north_south);  // Although walls stand west and east of it.
  EXPECT_EQ(texel(plain.door), palette(MadeUpGame::door_page + 1));
  EXPECT_EQ(texel(plain.jamb), palette(MadeUpGame::door_page + 2));
  EXPECT_TRUE(plain.properties["lock"].is_null());
  EXPECT_EQ(gold.axis, DoorAxis::west_east);
  EXPECT_EQ(texel(gold.door), palette(MadeUpGame::door_page + 6));
  EXPECT_EQ(texel(gold.jamb), palette(MadeUpGame::door_page + 3));
  EXPECT_EQ(gold.properties["lock"].string(), "gold");
  EXPECT_EQ(texel(lift.door), palette(MadeUpGame::door_page + 4));
  EXPECT_TRUE(lift.properties["lift"].boolean());
}

TEST(Wolfenstein, OpensAtThePlayersStartUnderTheSlotsCeiling) {
  for (const auto& [code, angle] : {std::pair{19, 270}, {20, 0}, {21, 90}, {22, 180}}) {
    const Loaded level = MadeUpGame{.things = {{0, 0, 0}, {static_cast<std::uint16_t>(code), 0, 0}}, .slot = 9}.load();
    const Settings& settings = level.scene.settings();
    EXPECT_EQ(settings.view, View::first_person);
    EXPECT_EQ(level.camera().position, (Vec2{32, 96}));
    EXPECT_EQ(level.camera().angle, angle);
    EXPECT_EQ(settings.environment.ceiling.color(), palette(191));
    EXPECT_EQ(settings.environment.floor.color(), palette(25));
    EXPECT_EQ(settings.canvas.value().area, (Rect{0, 0, 192, 128}));
    EXPECT_EQ(level.report.levels, std::vector<std::string>{"Cellar"});
  }
}

TEST(Wolfenstein, ALevelsNameThatIsNotUtf8IsWarnedOf) {
  MemoryFiles files = MadeUpGame{}.files();
  std::string maps = files.read("game/GAMEMAPS.WL1", 1 << 20).value();
  maps[maps.find("Cellar") + 1] = '\x82';
  files.add("game/GAMEMAPS.WL1", maps);
  const Loaded level{files, "game"};
  EXPECT_EQ(level.report.levels, std::vector<std::string>{"C\ufffdllar"});
  EXPECT_THAT(level.warnings, HasSubstr("the level's name is not UTF-8"));
}

TEST(Wolfenstein, WithoutAStartTheCameraTakesAnOpenCell) {
  const Loaded level = MadeUpGame{.things = {{0, 0, 0}, {0, 0, 0}}}.load();
  EXPECT_EQ(level.camera().position, (Vec2{32, 96}));
  EXPECT_THAT(level.warnings, HasSubstr("no start"));
}

TEST(Wolfenstein, ObjectsAreSpritesAndSomeBlockTheWay) {
  const Loaded level = MadeUpGame{.things = {{23, 24, 43}, {20, 0, 0}}}.load();
  const Scene& scene = level.scene;
  const Sprite& barrel = *scene.get<Sprite>(scene.find("green barrel"));
  EXPECT_EQ(scene.position(scene.find("green barrel")), (Vec2{96, 32}));
  EXPECT_EQ(sprite_color(barrel.image), palette(3));
  EXPECT_EQ(texel(barrel.image, 1, 61), transparent);
  EXPECT_GT(barrel.radius, 0);
  EXPECT_EQ(scene.get<Sprite>(scene.find("puddle"))->radius, 0);
  EXPECT_EQ(scene.class_name(scene.find("gold key")), "pickup");
}

TEST(Wolfenstein, AnObstacleFillsItsCellForBodiesAndNotForRays) {
  Words barrels(8, 24);
  barrels.back() = 0;
  Scene scene = MadeUpGame{.cells = std::vector(2, Words(8, 108)), .things = {Words(8, 0), barrels}}.load().scene;
  const Vec2 step = direction(55) * 4;
  Circle body{{20, 40}, 22};
  Walker walker{.position = body.center, .radius = body.radius};
  for (int i = 0; i < 150; ++i) {
    body.center = slide(scene, body, step);
    walker.velocity = step * 60;
    move(scene, walker, 1.0 / 60);
  }
  for (const Vec2 end : {body.center, walker.position}) {
    EXPECT_NEAR(end.x, 20 + 150 * step.x, 0.01);
    EXPECT_NEAR(end.y, 64 - 22, 0.01);
  }
  EXPECT_FALSE(cast_ray(scene, {2, 32}, 90));

  scene.remove(scene.find("green barrel"));
  scene.update();
  EXPECT_NEAR(slide(scene, {{32, 32}, 22}, {0, 64}).y, 96, 0.01);
}

TEST(Wolfenstein, TheFirstSharewareHasEachSpriteAPageSooner) {
  const auto pages_sooner = [](const char* extension, bool maptemp, int sprites) {
    const Scene scene =
        MadeUpGame{
            .things = {{24, 108, 0}, {20, 0, 0}}, .extension = extension, .maptemp = maptemp, .sprite_pages = sprites}
            .load()
            .scene;
    const auto color_of = [&](const char* name) { return sprite_color(scene.get<Sprite>(scene.find(name))->image); };
    const bool sooner = color_of("green barrel") == palette(2);
    EXPECT_EQ(color_of("guard"), palette(sooner ? 49 : 50));
    return sooner;
  };
  EXPECT_TRUE(pages_sooner(".WL1", true, 388));
  EXPECT_TRUE(pages_sooner(".wl1", true, 60));
  EXPECT_TRUE(pages_sooner(".WL1", false, 388));
  EXPECT_FALSE(pages_sooner(".WL1", true, 434));
  EXPECT_FALSE(pages_sooner(".WL1", true, 436));
  EXPECT_FALSE(pages_sooner(".WL6", true, 388));
}

TEST(Wolfenstein, EnemiesFaceTheirWayAndAppearBySkill) {
  const MadeUpGame game{.things = {{109, 146, 187}, {20, 214, 0}}};
  EXPECT_EQ(game.load({.skill = Skill::easy}).scene.find_class("enemy").size(), 2);
  EXPECT_EQ(game.load({.skill = Skill::medium}).scene.find_class("enemy").size(), 3);

  const Scene scene = game.load().scene;
  const std::vector<NodeId> guards = scene.find_all("guard");
  ASSERT_EQ(guards.size(), 3);
  EXPECT_EQ(scene.rotation(guards[0]), 270);
  EXPECT_EQ(scene.rotation(guards[1]), 180);
  EXPECT_EQ(scene.rotation(guards[2]), 90);
  EXPECT_TRUE(scene.properties(guards[2])["patrolling"].boolean());
  const std::span<const Art> views = scene.get<Sprite>(guards[0])->image.views();
  ASSERT_EQ(views.size(), 8);
  EXPECT_EQ(sprite_color(views[2]), palette(52));
}

TEST(Wolfenstein, SpearOfDestinyHasItsOwnCastAndCeilings) {
  const Loaded level = MadeUpGame{.things = {{108, 74, 107}, {20, 38, 0}}, .extension = ".sod"}.load();
  const Scene& scene = level.scene;
  EXPECT_EQ(level.errors + level.warnings, "");
  EXPECT_EQ(sprite_color(scene.get<Sprite>(scene.find("guard"))->image), palette(54));
  EXPECT_EQ(sprite_color(scene.get<Sprite>(scene.find("spear of destiny"))->image), palette(53));
  EXPECT_EQ(scene.class_name(scene.find("angel of death")), "enemy");
  EXPECT_EQ(scene.find_class("obstacle").size(), 1);
  EXPECT_EQ(scene.settings().environment.ceiling.color(), palette(111));
  EXPECT_EQ(palette(166, Game::spear), (Color{0, 56, 0}));
}

TEST(Wolfenstein, AnyFileOfTheSetOpensItInAnyCase) {
  for (const bool maptemp : {false, true}) {
    const MemoryFiles original = MadeUpGame{.maptemp = maptemp}.files();
    MemoryFiles files;
    for (const std::string& name : original.list("game")) {
      files.add(name == "VSWAP.WL1" ? "vswap.wl1" : name, original.read("game/" + name, 1 << 20).value());
    }
    for (const std::string& name : files.list("")) {
      EXPECT_EQ(Loaded(files, name).grid().at({1, 1}).properties["code"].integer(), 93) << name;
    }
  }
}

TEST(Wolfenstein, ARenamedFileIsKnownByItsContent) {
  MemoryFiles files = MadeUpGame{}.files();
  for (const char* name : {"game/MAPHEAD.WL1", "game/GAMEMAPS.WL1", "game/VSWAP.WL1"}) {
    files.add("game/copy.json", files.read(name, 1 << 20).value());
    const Loaded level{files, "game/copy.json"};
    EXPECT_EQ(level.errors, "") << name;
    EXPECT_THAT(level.warnings, HasSubstr("stands in"));
  }
}

TEST(Wolfenstein, AnAbsentPageIsAPlaceholderAndAWarning) {
  const Loaded level =
      MadeUpGame{.cells = {{1, 40, 2}, {108, 70, 108}}, .things = {{0, 0, 0}, {20, 0, 300}}, .absent_page = 2}.load();
  EXPECT_THAT(level.warnings, HasSubstr("wall page 2 is absent"));
  EXPECT_THAT(level.warnings, HasSubstr("wall page 78 is absent"));
  EXPECT_THAT(level.warnings, HasSubstr("wall code 70"));
  EXPECT_THAT(level.warnings, HasSubstr("thing code 300"));
  EXPECT_EQ(count_cells(level.grid(), &Cell::is_wall), 4);
}

TEST(Wolfenstein, DecodesOnlyThePagesInUse) {
  const MadeUpGame game{.cells = {{1, 108, 1}}, .things = {{0, 20, 0}}};
  EXPECT_EQ(game.load({.limits = {.total_pixels = 2 * 64 * 64}}).errors, "");
  EXPECT_THAT(game.load({.limits = {.total_pixels = 64 * 64}}).errors, HasSubstr("total_pixels"));
}

TEST(Wolfenstein, RefusesBlakeStoneByNameAndAnIncompleteSet) {
  EXPECT_THAT((MadeUpGame{.extension = ".BS6", .maptemp = true}.load().errors), HasSubstr("Blake Stone"));
  MemoryFiles alone;
  alone.add("VSWAP.WL1", MadeUpGame{}.vswap());
  EXPECT_THAT(Loaded(alone, "VSWAP.WL1").errors, HasSubstr("\"MAPHEAD.WL1\" is not beside this file"));
  EXPECT_EQ(load("VSWAP.WL1", {.files = &alone}).error().code, Problem::Code::unreadable);
}

TEST(Wolfenstein, ATruncatedFileIsRefusedByItsName) {
  MemoryFiles files = MadeUpGame{}.files();
  for (const std::string name : {"game/MAPHEAD.WL1", "game/GAMEMAPS.WL1", "game/VSWAP.WL1"}) {
    const std::string whole = files.read(name, 1 << 20).value();
    for (std::size_t size = 0; size < std::min<std::size_t>(whole.size(), 20000); size += 1 + size / 8) {
      files.add(name, whole.substr(0, size));
      EXPECT_THAT(Loaded(files, "game").errors, testing::StartsWith(native(name) + ':')) << size;
    }
    files.add(name, whole);
  }
}

TEST(Wolfenstein, TheSampleMatchesItsPictures) {
  Scene scene = load(wolfenstein_sample() / "GAMEMAPS.WL1").value();
  for (const int angle : {5, 55, 290}) {
    const Texture reference = load_texture(wolfenstein_sample() / (std::to_string(angle) + ".ref.png")).value();
    const FirstPersonCamera camera{.position = {160, 352}, .angle = 1.0 * angle};
    EXPECT_TRUE(agrees(draw(scene, camera, {400, 240}), reference.sheet_image())) << angle;
  }
}

/// A level's row in the table of the shareware's facts.
std::string facts_of(const std::filesystem::path& folder, std::size_t level) {
  const auto load_at = [&](Skill skill) {
    return load(folder, {.level = std::to_string(level), .skill = skill}).value();
  };
  const Scene scene = load_at(Skill::hard);
  const Grid& grid = *scene.get<Grid>(scene.find("grid"));
  const FirstPersonCamera& start = scene.settings().first_person_camera;
  const std::size_t dead = scene.find_all("dead guard").size();

  std::ostringstream row;
  const auto put = [&](const auto&... fields) { ((row << '\t' << fields), ...); };
  row << level;
  put(scene.name(Scene::root()), grid.size().width, grid.size().height, start.position.x / 64 - 0.5,
      start.position.y / 64 - 0.5, "ESWN"[static_cast<int>(start.angle) / 90], start.angle);
  put(count_cells(grid, &Cell::is_wall), count_cells(grid, &Cell::is_door), count_cells(grid, &Cell::pushable));
  put(scene.children(scene.find("objects")).size() - dead, scene.find_class("obstacle").size(), dead);
  for (const Skill skill : {Skill::easy, Skill::medium, Skill::hard}) put(load_at(skill).find_class("enemy").size());

  const LoadOptions options;
  LoadReport report;
  load(folder, options, &report).value();
  const std::filesystem::path first_file = report.files.front();
  LoadContext context{options, report};
  const auto data = wolfenstein::read_data_set(context.read_input(first_file), context);
  for (const std::size_t plane : {0, 1}) {
    const std::string bytes = bytes_of(read_plane(data, read_headers(data)[level], plane).codes);
    row << '\t' << std::hex << std::setw(8) << std::setfill('0') << libdeflate_crc32(0, bytes.data(), bytes.size());
  }
  return row.str();
}

TEST(Wolfenstein, TheSharewareAgreesWithItsFacts) {
  SKIP_WITHOUT_CORPUS();
  const char* folder = std::getenv("DIORAMA_WOLF");
  if (folder == nullptr) GTEST_SKIP() << "DIORAMA_WOLF does not name the shareware's folder";
  std::istringstream table{read_file(corpus() / "wolf/shareware-facts.tsv")};
  std::string row;
  std::getline(table, row);
  std::size_t level = 0;
  for (; std::getline(table, row); ++level) EXPECT_EQ(facts_of(folder, level), row);
  EXPECT_EQ(level, 10);
}

}  // namespace
}  // namespace diorama::test
