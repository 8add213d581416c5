#include "images/image_files.hpp"

namespace diorama::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Chunks = std::vector<std::string>;

std::string sized(const std::string& body) { return u32({std::ssize(body) + 4}) + body; }
std::string ase_text(std::string_view text) { return u16({std::ssize(text)}).append(text); }

struct AseHeader {
  Size size{1, 1};
  int bits = 32, flags = 1;
};

/// Frame n lasts 100 (n + 1) milliseconds.
std::string ase(const AseHeader& header, const std::vector<Chunks>& frames) {
  std::string body = u16({0xa5e0, std::ssize(frames), header.size.width, header.size.height, header.bits});
  body += u32({header.flags});
  body.resize(124);
  int milliseconds = 0;
  for (const Chunks& chunks : frames) {
    std::string frame = u16({0xf1fa, std::ssize(chunks), milliseconds += 100, 0, 0, 0});
    for (const std::string& chunk : chunks) frame += sized(chunk);
    body += sized(frame);
  }
  return sized(body);
}

struct AseLayer {
  int flags = 1, type = 0, level = 0, blend = 0, opacity = 255;
};
std::string layer(const AseLayer& of = {}) {
  return u16({0x2004, of.flags, of.type, of.level, 0, 0, of.blend}) + u32({of.opacity}) + ase_text("layer") + u32({0});
}

struct AseCel {
  int layer = 0;
  Region area{0, 0, 1, 1};
  int opacity = 255, z_index = 0;
};
std::string cel_start(const AseCel& of, int type) {
  return u16({0x2005, of.layer, of.area.x, of.area.y}) + u8({of.opacity}) + u16({type, of.z_index}) + zeros(5);
}
std::string cel(const AseCel& of, const std::string& pixels) {
  return cel_start(of, 2) + u16({of.area.width, of.area.height}) + zlib(pixels);
}

std::string rgba(std::initializer_list<Color> colors) {
  std::string bytes;
  for (const Color color : colors) bytes += u8({color.r, color.g, color.b, color.a});
  return bytes;
}

Color one_pixel(const Chunks& chunks, const AseHeader& header = {}) { return decode(ase(header, {chunks})).at(0, 0); }

TEST(Aseprite, PlacesCelsAndCutsThemToTheCanvas) {
  const std::string raw = cel_start({.layer = 1, .area = {2, 0}}, 0) + u16({2, 1}) + rgba({blue, white});
  const Chunks chunks{layer(), layer(), cel({.area = {-1, 0, 2, 1}}, rgba({red, green})), raw};
  EXPECT_EQ(decode(ase({.size = {3, 1}}, {chunks})), image_of(3, {green, transparent, blue}));
}

TEST(Aseprite, ReadsGreyAndIndexedPixels) {
  EXPECT_EQ(one_pixel({layer(), cel({}, u8({255, 99}))}, {.bits = 16}), (Color{255, 255, 255, 99}));
  const std::string palette = u16({0x2019}) + u32({2, 0, 1, 0, 0}) + u16({1}) + rgba({red}) + ase_text("named") +
                              u16({0}) + rgba({{0, 255, 0, 51}});
  const std::string old_palette = u16({0x0004, 1}) + u8({1, 1, 0, 0, 255});
  EXPECT_EQ(one_pixel({palette, old_palette, layer(), cel({}, u8({1}))}, {.bits = 8}), (Color{0, 255, 0, 51}));
  EXPECT_EQ(one_pixel({old_palette, layer(), cel({}, u8({1}))}, {.bits = 8}), blue);
  EXPECT_EQ(one_pixel({palette, layer(), cel({}, u8({0}))}, {.bits = 8}), transparent);
  EXPECT_EQ(one_pixel({palette, layer({.flags = 9}), cel({}, u8({0}))}, {.bits = 8}), red) << "a background layer";
  EXPECT_EQ(one_pixel({layer({.flags = 9, .opacity = 0}), cel({}, rgba({red}))}), red) << "which has no opacity";
}

TEST(Aseprite, LeavesOutHiddenAndReferenceLayers) {
  const std::string under = cel({}, rgba({red})), over = cel({.layer = 2}, rgba({blue}));
  EXPECT_EQ(one_pixel({layer(), layer({.type = 1}), layer({.level = 1}), under, over}), blue);
  EXPECT_EQ(one_pixel({layer(), layer({.flags = 0, .type = 1}), layer({.level = 1}), under, over}), red);
  EXPECT_EQ(one_pixel({layer(), layer({.flags = 0, .type = 1}), layer(), under, over}), blue);
  EXPECT_EQ(one_pixel({layer(), layer(), layer({.flags = 0}), under, over}), red);
  EXPECT_EQ(one_pixel({layer(), layer(), layer({.flags = 65}), under, over}), red);
}

TEST(Aseprite, MultipliesOpacitiesWhereTheHeaderSaysTheyCount) {
  const Chunks faded{layer({.opacity = 128}), cel({.opacity = 128}, rgba({red}))};
  EXPECT_EQ(one_pixel(faded).a, 64);
  EXPECT_EQ(one_pixel(faded, {.flags = 0}).a, 128);

  const Chunks group{layer({.type = 1, .opacity = 128}), layer({.level = 1}), layer({.level = 1}),
                     cel({.layer = 1}, rgba({red})), cel({.layer = 2}, rgba({blue}))};
  EXPECT_EQ(one_pixel(group), blue);
  EXPECT_EQ(one_pixel(group, {.flags = 3}), (Color{0, 0, 255, 128}));
}

TEST(Aseprite, OrdersCelsByZIndex) {
  const auto top = [](int z_index) {
    return one_pixel(
        {layer(), layer(), layer(), cel({.z_index = z_index}, rgba({red})), cel({.layer = 2}, rgba({blue}))});
  };
  EXPECT_EQ(top(1), blue);
  EXPECT_EQ(top(2), red);
}

TEST(Aseprite, BlendsLayers) {
  const auto mixed = [](int mode) {
    return one_pixel(
        {layer(), layer({.blend = mode}), cel({}, rgba({{200, 100, 0}})), cel({.layer = 1}, rgba({{51, 204, 51}}))});
  };
  EXPECT_EQ(mixed(1), (Color{40, 80, 0})) << "multiply";
  EXPECT_EQ(mixed(2), (Color{211, 224, 51})) << "screen";
  EXPECT_EQ(mixed(10), (Color{149, 104, 51})) << "difference";
  EXPECT_EQ(mixed(14), (Color{29, 182, 29})) << "colour";
  EXPECT_EQ(mixed(16), (Color{251, 255, 51})) << "addition";
  EXPECT_EQ(mixed(99), (Color{51, 204, 51})) << "unknown";
  EXPECT_EQ(one_pixel({layer({.blend = 1}), cel({}, rgba({red}))}), red) << "over nothing";
}

TEST(Aseprite, DrawsTileMapsWithTheirFlips) {
  const std::string tiles = zlib(zeros(16) + rgba({red, green, blue, white}));
  const std::string tileset =
      u16({0x2023}) + u32({0, 6, 2}) + u16({2, 2}) + zeros(16) + ase_text("tiles") + u32({std::ssize(tiles)}) + tiles;
  const std::string map = cel_start({}, 3) + u16({4, 1, 32}) + u32({0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                          zeros(10) + zlib(u32({0, 0x80000001, 0x40000001, 0xa0000001}));
  EXPECT_EQ(decode(ase({.size = {8, 2}}, {{tileset, layer({.type = 2}), map}})),
            image_of(8, {transparent, transparent, green, red, blue, white, blue, red,  //
                         transparent, transparent, white, blue, red, green, white, green}));
}

TEST(Aseprite, RefusesBadFiles) {
  expect_refused_when_cut(ase({}, {{layer(), cel({}, rgba({red}))}}));
  EXPECT_THAT(refusal(ase({.bits = 24}, {{layer()}})), HasSubstr("colour depth"));
  EXPECT_THAT(refusal(ase({.size = {65535, 65535}}, {{layer()}})), HasSubstr("image_pixels"));
  EXPECT_THAT(refusal(ase({}, {{layer(), cel({.area = {0, 0, 65535, 65535}}, "")}})), HasSubstr("image_pixels"));
}

TEST(Aseprite, LeavesOutTheChunksThatTheEditorDoes) {
  const auto expect_left_out = [](Chunks chunks, const std::string& words) {
    chunks.insert(chunks.begin(), {layer(), cel({}, rgba({red}))});
    expect_mended(ase({}, {chunks}), image_of(1, {red}), words);
  };
  const std::string over = cel({.layer = 1}, rgba({blue}));
  expect_left_out({over}, "belongs to no layer; it is left out");
  expect_left_out({layer({.type = 1}), over}, "belongs to a group");
  expect_left_out({layer({.type = 7}), over}, R"(the layer "layer" is of an unknown kind)");
  expect_left_out({layer().substr(0, 9), over}, "ends too soon");
  expect_left_out({layer(), cel_start({.layer = 1}, 1) + u16({5})}, "linked to one in frame 5");
  expect_left_out({layer(), cel_start({.layer = 1}, 9)}, "this cel is of an unknown kind");
  expect_left_out({layer({.type = 2}), cel_start({.layer = 1}, 3) + u16({1, 1, 8})}, "8 bits a tile");
  expect_left_out({u16({0x2023}) + u32({0, 6, 2}) + zeros(26)}, "0x0 pixels");
  expect_left_out({u16({0x3000})}, "unknown type 0x3000");
  expect_mended(ase({}, {{layer({.level = 2}), cel({}, rgba({red}))}}), image_of(1, {red}),
                "a group that is not there");
}

TEST(Aseprite, KeepsThePixelsThatADamagedCelHas) {
  const auto row_of_two = [](const std::string& chunk) { return ase({.size = {2, 1}}, {{layer(), chunk}}); };
  const AseCel both{.area = {0, 0, 2, 1}};
  const std::string whole = cel(both, rgba({red, green}));
  expect_mended(row_of_two(cel(both, rgba({red}))), image_of(2, {red, transparent}), "holds 4 bytes");
  expect_mended(row_of_two(cel(both, rgba({red, green, blue}))), image_of(2, {red, green}), "holds more");
  expect_mended(row_of_two(whole.substr(0, whole.size() - 4)), image_of(2, {red, green}), "corrupt");
  expect_mended(row_of_two(whole.substr(0, whole.size() - 12)), Image{2, 1}, "corrupt");
  expect_mended(row_of_two(cel_start({}, 0) + u16({2, 1}) + rgba({red})), image_of(2, {red, transparent}), "too soon");
}

TEST(Aseprite, AColourPastThePaletteIsClear) {
  const std::string palette = u16({0x2019}) + u32({2, 1, 1, 0, 0}) + u16({0}) + rgba({red});
  expect_mended(ase({.size = {2, 1}, .bits = 8}, {{palette, layer(), cel({.area = {0, 0, 2, 1}}, u8({1, 2}))}}),
                image_of(2, {red, transparent}), "past the end of the palette");
}

TEST(AsepriteClip, KeepsTheFramesAroundDamage) {
  const std::string whole =
      ase({}, {{layer(), cel({}, rgba({red}))}, {cel({}, rgba({green}))}, {cel({}, rgba({blue}))}});
  const Folder folder;
  const auto cut = folder.write("cut.ase", whole.substr(0, whole.rfind("\xfa\xf1")));
  EXPECT_THAT(colors_of(load_clip(cut).value()), ElementsAre(red, green));
  EXPECT_THAT(warnings_of(cut), HasSubstr("the rest of the file is left out"));

  const auto marred = folder.write("marred.ase", std::string{whole}.replace(whole.find("\xfa\xf1", 140), 2, "??"));
  EXPECT_THAT(colors_of(load_clip(marred).value()), ElementsAre(red, transparent, blue));
  EXPECT_THAT(warnings_of(marred), HasSubstr("the frame is left empty"));
  expect_mended(std::string{whole}.replace(6, 2, zeros(2)), image_of(1, {red}), "counts no frames");
}

TEST(AsepriteClip, PlaysTagsInTheirDirectionAndAsOftenAsTheySay) {
  const auto tag = [](std::string_view name, int last, int direction, int passes) {
    return u16({0, last}) + u8({direction}) + u16({passes}) + zeros(10) + ase_text(name);
  };
  const std::string tags = u16({0x2018, 6}) + zeros(8) + tag("back", 1, 1, 0) + tag("bounce", 2, 3, 0) +
                           tag("twice", 1, 0, 2) + tag("there and back", 2, 2, 2) + tag("long", 9, 0, 0) +
                           tag("odd", 1, 9, 0);
  const Folder folder;
  const auto file = folder.write("hero.ase", ase({}, {{layer(), tags, cel({}, rgba({red}))},
                                                      {cel({}, rgba({green}))},
                                                      {cel({}, rgba({blue}))},
                                                      {cel_start({}, 1) + u16({1})}}));
  const Art all = load_clip(file).value();
  EXPECT_THAT(colors_of(all), ElementsAre(red, green, blue, green));
  EXPECT_EQ(all.frames()[2].seconds, 0.3);
  EXPECT_EQ(all.loop(), Loop::repeat);
  EXPECT_THAT(colors_of(*load_clip(file, "back")), ElementsAre(green, red));
  EXPECT_THAT(colors_of(*load_clip(file, "bounce")), ElementsAre(blue, green, red));
  EXPECT_EQ(load_clip(file, "bounce")->loop(), Loop::ping_pong);
  EXPECT_THAT(colors_of(*load_clip(file, "twice")), ElementsAre(red, green, red, green));
  EXPECT_EQ(load_clip(file, "twice")->loop(), Loop::once);
  EXPECT_THAT(colors_of(*load_clip(file, "there and back")), ElementsAre(red, green, blue, green, red));
  EXPECT_EQ(colors_of(*load_clip(file, "long")), colors_of(all));
  EXPECT_THAT(colors_of(*load_clip(file, "odd")), ElementsAre(red, green));
  EXPECT_THAT(warnings_of(file), HasSubstr(R"("odd" has an unknown direction)"));
  EXPECT_THAT(load_clip(file, "run").error().message, HasSubstr(R"(no tag "run"; the file has "back", "bounce")"));
}

}  // namespace
}  // namespace diorama::test
