#include "doom/wads.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/manifest.hpp"
#include "support/process.hpp"

namespace diorama::test {
namespace {

using Row = std::vector<std::string>;

/// Without its heading.
std::vector<Row> rows_of(const char* table, std::size_t expected) {
  std::vector<Row> rows = read_table(corpus() / "doom" / table);
  rows.erase(rows.begin());
  EXPECT_EQ(rows.size(), expected);
  return rows;
}

Scene open_map(const Row& row) { return load(freedoom(row[0]), {.level = row[1]}).value(); }

/// In slices, so that they run side by side.
class FreedoomMaps : public testing::TestWithParam<std::size_t> {};
constexpr std::size_t slices = 4;

TEST_P(FreedoomMaps, AgreeWithTheirFactsAndSurviveSaving) {
  SKIP_WITHOUT_CORPUS();
  SKIP_WITHOUT_FREEDOOM();
  const std::vector<Row> rows = rows_of("facts.tsv", 68);
  for (std::size_t i = GetParam(); i < rows.size(); i += slices) {
    const Row& row = rows[i];
    SCOPED_TRACE(row[1]);
    const Scene scene = open_map(row);
    std::size_t column = 2;
    for (const char* count : {"vertices", "lines", "sides", "sectors", "things"}) {
      EXPECT_EQ(scene.properties(Scene::root())[count].integer(), std::stoi(row[column++])) << count;
    }
    const Sectors& sectors = *scene.get<Sectors>(scene.find("sectors"));
    EXPECT_EQ(sectors.lines().size(), std::stoul(row[3]));
    EXPECT_EQ(sectors.areas().size(), std::stoul(row[5]));
    const FirstPersonCamera& start = scene.settings().first_person_camera;
    EXPECT_EQ(start.position, (Vec2{std::stod(row[7]), -std::stod(row[8])}));
    EXPECT_EQ(start.angle, -(std::stoi(row[9]) / 45 * 45));

    const Folder folder;
    save_scene(scene, folder / "map.json").value();
    LoadReport report;
    const Scene saved = load(folder / "map.json", {}, &report).value();
    EXPECT_TRUE(report.warnings.empty());
    EXPECT_EQ(picture(saved, 1.3, {160, 100}), picture(scene, 1.3, {160, 100}));
    EXPECT_TRUE(std::ranges::equal(saved.get<Sectors>(saved.find("sectors"))->areas(), sectors.areas(), {},
                                   &Sectors::Area::movers, &Sectors::Area::movers));
  }
}

INSTANTIATE_TEST_SUITE_P(Slice, FreedoomMaps, testing::Range<std::size_t>(0, slices));

TEST(Freedoom, ViewsAgreeWithDsdaDoom) {
  SKIP_WITHOUT_CORPUS();
  SKIP_WITHOUT_FREEDOOM();
  const char* python = "/usr/bin/python3";
  if (!std::filesystem::exists(python)) GTEST_SKIP() << "Python is not installed";
  const Folder folder;
  for (const Row& row : rows_of("views/poses.tsv", 24)) {
    Scene scene = open_map(row);
    const FirstPersonCamera camera{{std::stod(row[2]), -std::stod(row[3])}, -std::stod(row[4]), 90, 41};
    save_png(draw(scene, camera, {640, 400}), folder / "view.png").value();
    const Outcome outcome = Process{{{python, (corpus() / "doom/compare.py").string(), (folder / "view.png").string(),
                                      (corpus() / "doom/views" / row[5]).string()}}}
                                .wait();
    EXPECT_EQ(outcome.status, 0) << row[5] << ": " << outcome.errors;
  }
}

TEST(Freedoom, ASeededWalkerStaysInItsSectorsAndOnTheirFloors) {
  SKIP_WITHOUT_FREEDOOM();
  for (const char* map : {"MAP01", "MAP02", "MAP12"}) {
    const Scene scene = load(freedoom("freedoom2.wad"), {.level = map}).value();
    const Sectors& sectors = *scene.get<Sectors>(scene.find("sectors"));
    Dice dice{1};
    for (const NodeId start : scene.find_class("start")) {
      Walker body{.position = scene.position(start), .feet = scene.base(start)};
      for (int frame = 0; frame < 300; ++frame) {
        if (dice.one_in(8)) body.velocity = dice.within(dice.one_in(8) ? 5000 : 500);
        if (body.ground && dice.one_in(8)) body.rise = 300;
        move(scene, body, 1 / 30.0);
        const Sectors::Area& area = sectors.areas()[must(sectors.area_at(body.position))];
        ASSERT_GE(body.feet, area.floor_height) << map;
        ASSERT_LE(body.feet + body.height - 1e-4, area.ceiling_height) << map;
      }
    }
  }
}

}  // namespace
}  // namespace diorama::test
