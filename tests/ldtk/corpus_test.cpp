#include "support/files.hpp"
#include "support/manifest.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

/// Hides what the row's reference leaves out.
void hide_as_the_export_does(Scene& scene, const ManifestRow& row) {
  for (const NodeId id : scene.children(Scene::root())) {
    const std::string& type = scene.class_name(id);
    const bool plain_int_grid = type == "IntGrid" && scene.children(id).empty();
    const bool omitted_background = scene.name(id) == "background-image" && row.has("ref-omits-bg-image");
    if (type == "Entities" || plain_int_grid || omitted_background) scene.set_visible(id, false);
  }
}

TEST(LdtkCorpus, LevelsMatchTheEditorsExports) {
  SKIP_WITHOUT_CORPUS();
  int compared = 0;
  for (const ManifestRow& row : manifest("ldtk")) {
    if (row.reference.empty()) continue;
    Scene scene = load(row.file, {.level = row.level}).value();
    hide_as_the_export_does(scene, row);
    EXPECT_TRUE(agrees(draw_whole(scene), read_picture(row.reference), {0, 0})) << row.name;
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

TEST(LdtkCorpus, EveryLevelLoadsAndDraws) {
  SKIP_WITHOUT_CORPUS();
  for (const ManifestRow& row : manifest("ldtk")) {
    LoadReport report;
    for (std::size_t level = 0; level == 0 || level < report.levels.size(); ++level) {
      SCOPED_TRACE(row.name + ", level " + std::to_string(level));
      report = {};
      Scene scene = load(row.file, {.level = std::to_string(level)}, &report).value();
      for (const Problem& warning : report.warnings) EXPECT_TRUE(row.has("embedAtlas")) << to_string(warning);
      const Image picture = draw_whole(scene);
      const Color empty = scene.settings().canvas->background;
      if (level == 0) {
        EXPECT_NE(picture, solid(picture.size(), empty).sheet_image());
      }
    }
    EXPECT_TRUE(row.has("levels=" + std::to_string(report.levels.size()))) << row.name;
  }
}

}  // namespace
}  // namespace diorama::test
