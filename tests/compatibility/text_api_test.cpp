#include <gtest/gtest.h>

#include <diorama/diorama.hpp>

namespace {

using namespace diorama;

TEST(TextApi, LoadsMeasuresAndShowsAFont) {
  const std::filesystem::path file = DIORAMA_SOURCE_DIR "/tests/compatibility/scenes/coins.fnt";
  const Font own_size = load_font(file).value();
  EXPECT_EQ(own_size.measure("o"), (Size{7, 8}));
  EXPECT_EQ(load_font(file, 16)->measure("o"), (Size{14, 16}));
  EXPECT_FALSE(load_font(file, {}, LoadOptions{.limits = {.file_bytes = 9}}));

  const Typeface typeface = own_size.typeface;
  EXPECT_TRUE(typeface && typeface == own_size.typeface && typeface != Typeface{});
  const Font font{.typeface = typeface, .size = 16, .crisp = true, .proportional = false};
  const Text text{.text = "oo oé",
                  .font = font,
                  .wrap_width = 40,
                  .outline_width = 1,
                  .outline_color = black,
                  .visible_characters = 2};
  const TextMetrics metrics = text.measure();
  EXPECT_EQ(metrics.size, (Size{28, 32}));
  EXPECT_EQ(metrics.lines, 2);
  EXPECT_EQ(metrics.characters, 5);
  EXPECT_EQ(metrics.missing, "é");

  Scene scene;
  const Track typing{Channel::visible_characters, {{0, 0}, {1, 5}}};
  const NodeId id = scene.add({.drawable = text, .animation = {{typing}}}).value();
  scene.update(1);
  EXPECT_EQ(scene.get<Text>(id)->visible_characters, 5);
}

TEST(TextApi, AGroundHasAPeriodAndAWidth) {
  Scene scene;
  const NodeId id = scene.add({.drawable = Ground{.image = white, .period = 0.25, .width = 300}}).value();
  scene.update(0);
  EXPECT_EQ(scene.bounds(id), (Rect{0, 0, 300, 0}));
}

}  // namespace
