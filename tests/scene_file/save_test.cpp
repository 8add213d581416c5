#include <gmock/gmock.h>

#include <regex>

#include "scene_file/random_scene.hpp"
#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/manifest.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names = DiskFiles{}.list(folder);
  std::sort(names.begin(), names.end());
  return names;
}

/// What each node says that no picture shows.
auto game_data(const Scene& scene) {
  std::vector<std::tuple<int, std::string, std::string, Value, std::vector<Shape>, bool, Animation>> data;
  scene.walk([&](NodeId id, const Affine& /*world*/, int level) {
    const Node node = scene.node(id);
    data.emplace_back(level, node.name, node.class_name, node.properties, node.shapes, node.solid, node.animation);
    if (const auto* layer = scene.get<TileLayer>(id)) {
      for (const Tile& tile : *layer->tiles()) {
        data.emplace_back(tile.id, tile.name, tile.class_name, tile.properties, tile.shapes, false, Animation{});
      }
    }
    const auto* grid = scene.get<Grid>(id);
    for (int n = 0; grid != nullptr && n < grid->size().width * grid->size().height; ++n) {
      const Cell& cell = grid->at({n % grid->size().width, n / grid->size().width});
      data.emplace_back(n, "", cell.class_name, cell.properties, std::vector<Shape>{}, cell.pushable, Animation{});
    }
  });
  return data;
}

/// A random scene may hold what draws, but is worth a warning.
enum class Content { sound, random };

bool is_expected_of_random_scene(const Problem& warning) {
  const auto says = [&](const char* words) { return warning.message.find(words) != std::string::npos; };
  return says("this track") || says("only darkens") || says("no character shows") || says("used as it is") ||
         says("no mover in this file") || says("here to slide") || says("nothing shows of the polygon") ||
         says("this clip") || says("has no glyph") || says("is not among the");
}

Scene saved_and_loaded(const Scene& scene, Content content) {
  const Folder folder;
  save_scene(scene, folder / "saved.json").value();
  LoadReport report;
  Scene back = load(folder / "saved.json", {}, &report).value();
  if (content == Content::random) std::erase_if(report.warnings, is_expected_of_random_scene);
  EXPECT_TRUE(report.warnings.empty()) << to_string(report.warnings.front());
  return back;
}

void expect_same_pictures(Scene& scene, Scene& back, Size frame = {48, 32}) {
  for (const double seconds : {0.0, 0.45, 3.1}) {
    scene.update(seconds);
    back.update(seconds);
    EXPECT_EQ(back.camera(), scene.camera());
    const Settings& settings = scene.settings();
    for (const Camera& camera : {Camera{settings.side_camera}, Camera{settings.first_person_camera}}) {
      const DrawOptions options{seconds > 1 ? Filter::linear : Filter::nearest};
      EXPECT_EQ(draw(back, camera, frame, options), draw(scene, camera, frame, options)) << "at " << seconds << " s";
    }
  }
}

void expect_survives_saving(Scene scene, Size frame = {48, 32}, Content content = Content::sound) {
  Scene back = saved_and_loaded(scene, content);
  EXPECT_TRUE(game_data(back) == game_data(scene));
  expect_same_pictures(scene, back, frame);

  EXPECT_EQ(back.settings().side_camera, scene.settings().side_camera);
  EXPECT_EQ(back.settings().first_person_camera, scene.settings().first_person_camera);

  const Result<WholeView> whole = lay_flat(scene), whole_back = lay_flat(back);
  ASSERT_EQ(static_cast<bool>(whole_back), static_cast<bool>(whole));
  if (!whole) return;
  EXPECT_EQ(whole_back->size, whole->size);
  EXPECT_EQ(draw(back, whole_back->camera, frame), draw(scene, whole->camera, frame));
}

class RandomScene : public testing::TestWithParam<int> {};

TEST_P(RandomScene, SurvivesSaving) {
  for (int seed = GetParam(); seed < GetParam() + 5; ++seed) {
    SCOPED_TRACE(seed);
    expect_survives_saving(random_scene(seed), {48, 32}, Content::random);
  }
}

TEST_P(RandomScene, WithOddNumbersSurvivesSaving) {
  for (int seed = 4 * GetParam(); seed < 4 * GetParam() + 20; ++seed) {
    SCOPED_TRACE(seed);
    Scene scene = random_odd_scene(seed), back = saved_and_loaded(scene, Content::random);
    expect_same_pictures(scene, back);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomScene, testing::Range(0, 40, 5));

TEST(Saving, KeepsAnOddNumberOrWritesWhatItCountsAs) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  const Shape half_plane{.box = {-endless, 0, endless, 9}, .points = {{std::nan(""), 1}}};
  Scene scene;
  scene.add({.name = "pillar", .drawable = Sprite{.radius = -2}, .shapes = {half_plane}}).value();
  scene.add({.name = "wall", .drawable = Wall{.height = -3}}).value();
  scene.settings().environment.fog = Fog{.start = 50, .end = 10};
  scene.settings().first_person_camera = {.fov = 0, .vertical_fov = 40};

  const Scene back = saved_and_loaded(scene, Content::random);
  EXPECT_EQ(back.get<Sprite>(back.find("pillar"))->radius, -2);
  EXPECT_EQ(back.shapes(back.find("pillar")).at(0).box, half_plane.box);
  EXPECT_TRUE(std::isnan(back.shapes(back.find("pillar")).at(0).points.at(0).x));
  EXPECT_EQ(back.get<Wall>(back.find("wall"))->height, 0);
  EXPECT_EQ(back.settings().environment.fog, (Fog{.start = 50, .end = 50}));
  EXPECT_EQ(back.settings().first_person_camera, (FirstPersonCamera{.vertical_fov = 40}));
}

TEST(Saving, AGroundSurvivesWhileATrackHasItsEndsCrossed) {
  for (const auto& [channel, crossed] :
       {std::pair{Channel::ground_near, 9.0}, {Channel::ground_near, -1.0}, {Channel::ground_far, -1.0}}) {
    Scene scene;
    const Track track{channel, {{0, crossed}, {0.4, 1.5}}};
    scene.add({.position = {0, 12}, .drawable = Ground{ramp({8, 8})}, .animation = {{track}}}).value();
    scene.update(0);
    expect_survives_saving(scene, {48, 32}, Content::random);
  }
}

TEST(Saving, RefusesSettingsThatWouldNotLoad) {
  const auto refusal = [](const Settings& settings) {
    Scene scene;
    scene.settings() = settings;
    const Folder folder;
    return save_scene(scene, folder / "out.json").error().message;
  };
  EXPECT_EQ(refusal({.side_camera = {.zoom = 0}}), "cannot save the scene: the camera's zoom must be a number above 0");
  EXPECT_THAT(refusal({.environment = {.unit = -1}}), testing::HasSubstr("unit must be a number above 0"));
  EXPECT_THAT(refusal({.camera_animation = {{{Channel::x, {{1, 0}, {0, 0}}}}}}),
              testing::HasSubstr("in order of time"));
  EXPECT_THAT(refusal({.first_person_camera = {.marcher = static_cast<Marcher>(7)}}),
              testing::HasSubstr("7 is no value"));
}

TEST(Saving, TheSamplesSurvive) {
  for (const char* name : {"scene.json", "room.json", "land.world", "project.ldtk", "maze.cub"}) {
    SCOPED_TRACE(name);
    expect_survives_saving(load(samples() / name).value());
  }
}

TEST(Saving, TheCasesAndTheWolfensteinSampleSurvive) {
  expect_survives_saving(load(wolfenstein_sample()).value());
  for (const fs::directory_entry& entry : fs::directory_iterator{cases()}) {
    const fs::path& file = entry.path();
    SCOPED_TRACE(file);
    if (file.extension() == ".json") expect_survives_saving(load(file).value());
  }
}

TEST(Saving, TheFirstPersonLevelsAndTheArtOfTheCorpusSurvive) {
  SKIP_WITHOUT_CORPUS();
  for (const char* folder : {"corpus/first-person", "corpus/art"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{corpus() / folder}) {
      const fs::path &file = entry.path(), kind = file.extension();
      if (kind != ".cub" && kind != ".tmx" && kind != ".tmj" && kind != ".ldtk") continue;
      SCOPED_TRACE(file);
      const bool raised = folder == std::string_view{"corpus/first-person"};
      expect_survives_saving(load(file, {.view = raised ? std::optional{View::first_person} : std::nullopt}).value());
    }
  }
}

class CorpusMap : public testing::TestWithParam<ManifestRow> {};

TEST_P(CorpusMap, SurvivesSaving) {
  if (GetParam().has("zstd")) {
    SKIP_WITHOUT(DIORAMA_ZSTD);
  }
  expect_survives_saving(load(GetParam().file, {.level = GetParam().level}).value(), {320, 200});
}

GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(CorpusMap);
INSTANTIATE_TEST_SUITE_P(Tiled, CorpusMap, testing::ValuesIn(manifest("tiled")));
INSTANTIATE_TEST_SUITE_P(Ldtk, CorpusMap, testing::ValuesIn(manifest("ldtk")));

TEST(Saving, WritesWhatAPersonWould) {
  const Folder folder;
  const Texture sheet = load_texture(folder.write("art/sheet.xpm", read_file(samples() / "sheet.xpm"))).value();
  TileLayer layer{{}, std::make_shared<std::vector<Tile>>(1, Tile{sheet.crop({4, 0, 4, 4})})};
  layer.set({1, 0}, {.tile = 1});
  layer.set({0, 1}, {.tile = 1, .flip_x = 1});
  Scene scene;
  const NodeId car = scene.add({.name = "car", .position = {0.1, 2}, .drawable = Sprite{sheet}}).value();
  scene.add(car, {.drawable = Grid{{"w ", "ww"}, {{'w', {.wall = white}}}}}).value();
  scene.add({.drawable = layer}).value();
  save_scene(scene, folder / "level.json").value();

  EXPECT_EQ(read_file(folder / "level.json"), R"({
  "diorama": 1,
  "camera": {"type": "side"},
  "nodes": [
    {"name": "car", "position": [0.1, 2], "sprite": {"image": "art/sheet.xpm"}, "children": [
      {"grid": {"rows": [
        "#.",
        "##"
      ], "legend": {
        "#": {"wall": "#ffffff"}
      }}}
    ]},
    {"tiles": {"set": "tiles", "cell": [16, 16], "rows": [
      " .  1",
      "1x"
    ]}}
  ],
  "art": {
    "sheet": "art/sheet.xpm"
  },
  "tile_sets": {
    "tiles": [{"image": {"image": "@sheet", "region": [4, 0, 4, 4]}}]
  }
}
)");
}

TEST(Saving, AChainMayBeAHundredThousandDeep) {
  constexpr int depth = 100'000;
  Scene scene;
  NodeId last = Scene::root();
  for (int level = 0; level < depth; ++level) last = scene.add(last, {.position = {1, 0}}).value();
  scene.set_name(last, "last");
  const Folder folder;
  save_scene(scene, folder / "chain.json").value();
  EXPECT_LT(fs::file_size(folder / "chain.json"), 200 * depth);
  const Scene back = load(folder / "chain.json").value();
  EXPECT_EQ(back.world(back.find("last")).origin(), (Vec2{depth, 0}));
}

TEST(Saving, ImagesAreNamedForTheOutputAndReplaceNothing) {
  const Folder folder;
  Scene scene;
  const Texture art{ramp({4, 4}).sheet_image(), "../nowhere/escape.png"};
  scene.add({.name = "../../escape", .drawable = Sprite{art}}).value();
  save_scene(scene, folder / "out.json").value();
  const std::vector<std::string> names = names_in(folder.path());
  ASSERT_THAT(names, testing::ElementsAre(testing::_, "out.json"));
  EXPECT_TRUE(std::regex_match(names[0], std::regex{"out-[0-9a-f]{8}\\.png"})) << names[0];

  save_scene(scene, folder / "out.json").value();
  EXPECT_EQ(names_in(folder.path()), names);

  folder.write(names[0], "painted over");
  save_scene(scene, folder / "out.json").value();
  EXPECT_EQ(read_file(folder / names[0]), "painted over");
  EXPECT_EQ(picture(load(folder / "out.json").value()), picture(scene));
}

TEST(Saving, AFailureLeavesTheFolderAsItWas) {
  const Folder folder;
  const fs::path image = folder.write("sheet.xpm", read_file(samples() / "sheet.xpm"));
  Scene scene;
  scene.add({.drawable = Sprite{ramp({4, 4})}}).value();
  const NodeId last = scene.add({.drawable = Sprite{load_texture(image).value()}}).value();
  EXPECT_THAT(save_scene(scene, image).error().message, testing::HasSubstr("one of the scene's own images"));

  scene.edit<Sprite>(last)->radius = std::nan("");
  EXPECT_THAT(save_scene(scene, folder / "out.json").error().message, testing::HasSubstr("radius must be finite"));
  EXPECT_THAT(names_in(folder.path()), testing::ElementsAre("sheet.xpm"));
  EXPECT_EQ(read_file(image), read_file(samples() / "sheet.xpm"));
}

}  // namespace
}  // namespace diorama::test
