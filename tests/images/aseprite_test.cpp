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
  EXPECT_THAT(refusal(ase({}, {{cel({}, rgba({red}))}})), HasSubstr("belongs to no layer"));
  EXPECT_THAT(refusal(ase({}, {{layer(), cel_start({}, 1) + u16({5})}})), HasSubstr("linked"));
  EXPECT_THAT(refusal(ase({}, {{layer({.type = 1}), cel({}, rgba({red}))}})), HasSubstr("belongs to a group"));
  EXPECT_THAT(refusal(ase({}, {{layer({.level = 1})}})), HasSubstr("inside no group"));
  EXPECT_THAT(refusal(ase({.size = {65535, 65535}}, {{layer()}})), HasSubstr("image_pixels"));
  EXPECT_THAT(refusal(ase({}, {{layer(), cel({.area = {0, 0, 65535, 65535}}, "")}})), HasSubstr("image_pixels"));
  EXPECT_NE(refusal(ase({}, {{layer(), cel({}, "ab")}})), "");
}

std::vector<Color> colors_of(const Art& clip) {
  std::vector<Color> colors;
  for (const Frame& frame : clip.frames()) colors.push_back(frame.image.at(0, 0));
  return colors;
}

TEST(AsepriteClip, PlaysTagsInTheirDirectionAndAsOftenAsTheySay) {
  const auto tag = [](std::string_view name, int last, int direction, int passes) {
    return u16({0, last}) + u8({direction}) + u16({passes}) + zeros(10) + ase_text(name);
  };
  const std::string tags = u16({0x2018, 5}) + zeros(8) + tag("back", 1, 1, 0) + tag("bounce", 2, 3, 0) +
                           tag("twice", 1, 0, 2) + tag("there and back", 2, 2, 2) + tag("long", 9, 0, 0);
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
  EXPECT_THAT(load_clip(file, "long").error().message, HasSubstr("the frames are 0 to 3"));
  EXPECT_THAT(load_clip(file, "run").error().message, HasSubstr(R"(no tag "run"; the file has "back", "bounce")"));
}

TEST(AsepriteClip, ReadsTheJsonExportAsAHashOrAnArray) {
  const Folder folder;
  save_png(image_of(3, {red, green, blue}), folder / "sheet.png").value();
  const auto sheet = [&](const std::string& frames) {
    return folder.write("sheet.json", R"({"frames": )" + frames + R"(, "meta": {"image": "sheet.png", "frameTags": [
      {"name": "back", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}]}})");
  };
  const std::string plain = R"({"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 50})";
  const std::string trimmed = R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "trimmed": true, "duration": 250,
    "spriteSourceSize": {"x": 3, "y": 4, "w": 2, "h": 1}, "sourceSize": {"w": 8, "h": 9}})";

  const Art hash = load_clip(sheet(R"({"z 9": )" + plain + R"(, "z 10": )" + trimmed + "}")).value();
  ASSERT_THAT(colors_of(hash), ElementsAre(blue, red));
  EXPECT_EQ(hash.frames()[1].seconds, 0.25);
  EXPECT_EQ(hash.frames()[1].offset, (Point{3, 4}));
  EXPECT_EQ(hash.frames()[1].size(), (Size{8, 9}));

  const Art back = load_clip(sheet("[" + plain + "," + trimmed + "]"), "back").value();
  EXPECT_THAT(colors_of(back), ElementsAre(red, blue));
  EXPECT_EQ(back.loop(), Loop::once);

  EXPECT_THAT(load_clip(sheet(R"([{"frame": {"x": 2, "y": 0, "w": 2, "h": 1}}])")).error().message,
              HasSubstr("does not fit in the sheet"));
  EXPECT_THAT(load_clip(sheet("[]")).error().message, HasSubstr("frames"));
}

TEST(AsepriteClip, LeavesOutTheExportsInnerPadding) {
  const Folder folder;
  save_png(ramp({6, 6}).sheet_image(), folder / "sheet.png").value();
  const Art clip = load_clip(folder.write("sheet.json", R"({"meta": {"image": "sheet.png"}, "frames": [
    {"frame": {"x": 0, "y": 0, "w": 6, "h": 5}, "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1},
     "sourceSize": {"w": 2, "h": 1}}]})"))
                       .value();
  EXPECT_EQ(clip.at(0).image.region(), (Region{2, 2, 2, 1}));
  EXPECT_EQ(clip.at(0).size(), (Size{2, 1}));
}

}  // namespace
}  // namespace diorama::test
