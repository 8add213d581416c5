#include <cstdlib>

#include "support/manifest.hpp"
#include "support/process.hpp"
#include "tiled/map_folder.hpp"
#include "tiled/random_map.hpp"

namespace diorama::test {
namespace {

class CorpusMap : public testing::TestWithParam<ManifestRow> {};

TEST_P(CorpusMap, LooksAsItDoesInTiled) {
  if (GetParam().has("zstd")) {
    SKIP_WITHOUT(DIORAMA_ZSTD);
  }
  const ManifestRow& row = GetParam();
  LoadReport report;
  Scene scene = load(row.file, {}, &report).value();
  for (const Problem& warning : report.warnings) ADD_FAILURE() << to_string(warning);
  for (const std::string& name : row.hidden) {
    for (const NodeId layer : scene.find_all(name)) scene.set_visible(layer, false);
  }
  const Image picture = draw_whole(scene);
  if (row.reference.empty()) {
    EXPECT_NE(picture, Image{picture.size()});
    return;
  }
  const bool scaled = row.has("object-rotation") || row.has("hex-rot60") || row.has("image-jpg");
  EXPECT_TRUE(agrees(picture, read_picture(row.reference), scaled ? resampled : Tolerance{}));
}

INSTANTIATE_TEST_SUITE_P(Manifest, CorpusMap, testing::ValuesIn(manifest("tiled")));
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(CorpusMap);

TEST(Corpus, HasTiledMaps) {
  SKIP_WITHOUT_CORPUS();
  EXPECT_FALSE(manifest("tiled").empty());
}

TEST(Corpus, TemplatesGiveObjectsTheirNamesAndTiles) {
  SKIP_WITHOUT_CORPUS();
  const Scene scene = load(corpus() / "corpus/tiled/tiled-examples/examples/sticker-knight/map/sandbox.tmx").value();
  const NodeId hero = scene.find("hero");
  ASSERT_NE(scene.get<Sprite>(hero), nullptr);
  EXPECT_EQ(scene.get<Sprite>(hero)->image.at(0).size(), (Size{128, 160}));
}

TEST(Corpus, BackdropsSlideAtTheirOwnRates) {
  SKIP_WITHOUT_CORPUS();
  const Scene scene = load(corpus() / "corpus/art/sunnyland/maps/level1.tmj").value();
  for (const auto& [name, rate] : {std::pair{"far", 0.2}, {"mid", 0.6}, {"main", 1.0}}) {
    const Affine view = scene.model_view(scene.find(name), {.position = {100, 0}}, {320, 180}).value_or(Affine{});
    EXPECT_NEAR(view.tx, 160 - 100 * rate, 1e-9) << name;
  }
}

bool run_in(const Folder& folder, std::vector<std::string> arguments) {
  const std::string home = folder.path().string();
  const Launch launch{.arguments = std::move(arguments),
                      .folder = home,
                      .environment = {"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "QT_QPA_PLATFORM=offscreen"}};
  return Process{launch}.wait().status == 0;
}

/// A few by default; DIORAMA_SEEDS=1000 tries more.
unsigned seed_count() {
  const char* count = std::getenv("DIORAMA_SEEDS");
  return count != nullptr ? std::stoul(count) : 12;
}

class SeededMap : public testing::TestWithParam<unsigned> {
 protected:
  void SetUp() override {
    if (!is_installed("tmxrasterizer")) GTEST_SKIP() << "Tiled is not installed";
  }

  Folder folder;
};

TEST_P(SeededMap, LooksAsItDoesInTmxrasterizer) {
  const RandomMap map = write_random_map(folder, GetParam());
  ASSERT_TRUE(run_in(folder, {"tmxrasterizer", "--no-smoothing", "map.tmx", "reference.png"}));
  const Image picture = draw_whole(load(map.file).value());
  EXPECT_TRUE(agrees(picture, read_picture(folder / "reference.png"), map.resampled ? resampled : Tolerance{}));
}

INSTANTIATE_TEST_SUITE_P(Seeds, SeededMap, testing::Range(0U, seed_count()));

class ExportedMap : public SeededMap {};

TEST_P(ExportedMap, DrawsTheSameBytesFromJson) {
  const RandomMap map = write_random_map(folder, GetParam());
  // Tiled 1.8.2 leaves the repeat of image layers out of JSON.
  ASSERT_TRUE(run_in(folder, {"sed", "-i", R"(s/ repeat[xy]="1"//g)", "map.tmx"}));
  ASSERT_TRUE(run_in(folder, {"tiled", "--embed-tilesets", "--export-map", "json", "map.tmx", "map.json"}));
  EXPECT_EQ(draw_whole(load(folder / "map.json").value()), draw_whole(load(map.file).value()));
}

INSTANTIATE_TEST_SUITE_P(Seeds, ExportedMap, testing::Range(0U, seed_count() / 3));

}  // namespace
}  // namespace diorama::test
