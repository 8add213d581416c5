#include <fmt/core.h>

#include "formats/formats.hpp"
#include "tiled/map_folder.hpp"

namespace diorama::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using TiledReading = TiledTest;

TEST_F(TiledReading, EveryEncodingGivesTheSameCells) {
  const std::vector<std::uint32_t> gids{0, 0x80000003};
  const Image expected = draw_whole(map(data_layer(R"(encoding="csv")", "\n0,\t2147483651,\n")));
  ASSERT_EQ(expected.at(8, 0), texel(2, 7, 0));
  EXPECT_EQ(draw_whole(map(data_layer("", R"(<tile/><tile gid="2147483651"/>)"))), expected);
  EXPECT_EQ(draw_whole(*try_file("map.json", json_map(R"("data": [0, 2147483651])"))), expected);
  EXPECT_EQ(draw_whole(*try_file("map.json", json_map(R"("data": [0, -2147483645])"))), expected);
  for (const auto& [name, packing] :
       {std::pair{"", Packing::none}, {"zlib", Packing::zlib}, {"gzip", Packing::gzip}, {"zstd", Packing::zstd}}) {
    if (packing == Packing::zstd) {
      SKIP_WITHOUT(DIORAMA_ZSTD);
    }
    const std::string data = to_base64(gids, packing);
    EXPECT_EQ(draw_whole(map(data_layer(fmt::format(R"(encoding="base64" compression="{}")", name), "\n " + data))),
              expected);
    const std::string layer = fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", name, data);
    EXPECT_EQ(draw_whole(*try_file("map.json", json_map(layer))), expected);
  }
}

TEST_F(TiledReading, AnInfiniteMapHoldsChunksAnywhere) {
  const Scene scene = map(data_layer(R"(encoding="csv")", R"(<chunk x="-18" y="3" width="2" height="1">0,2</chunk>)") +
                              data_layer(R"(encoding="csv")", ""),
                          R"(infinite="1")");
  EXPECT_EQ(scene.settings().canvas, (Canvas{{-256, 0, 128, 128}}));
  EXPECT_EQ(draw_whole(scene).at(120, 24), texel(1, 0, 0));
}

TEST_F(TiledReading, OldJsonKeepsTilesAndPropertiesInObjects) {
  const Scene scene = *try_file("map.json", json_map(R"("data": [2, 0], "properties": {"solid": "true"})", R"(
    "image": "tiles.png", "tilewidth": 8, "tileheight": 8, "transparentcolor": "#0800c8", "tiles": {"1": {"type": "Ice"}},
    "tileproperties": {"1": {"grip": "0.5"}}, "tilepropertytypes": {"1": {"grip": "float"}})"));
  const NodeId ground = scene.find("ground");
  const Tile& tile = scene.get<TileLayer>(ground)->tiles()->at(0);
  EXPECT_TRUE(scene.inherited(ground).solid);
  EXPECT_EQ(tile.class_name, "Ice");
  EXPECT_EQ(tile.properties["grip"].number(), 0.5);
  EXPECT_EQ(draw_whole(scene).at(0, 0), transparent);
  EXPECT_EQ(warnings(), "");
}

TEST_F(TiledReading, AnOldImageLayerHasItsOffsetInXAndY) {
  EXPECT_EQ(
      draw_whole(map(R"(<imagelayer x="3" y="2"><image source="tiles.png"/></imagelayer><imagelayer/>)")).at(3, 2),
      texel(0, 0, 0));
}

TEST_F(TiledReading, AnImageMayBeEmbedded) {
  const std::string png = to_base64(read_file(folder / "tiles.png"));
  for (const std::string& image : {R"(<image format="png"><data encoding="base64">)" + png + "</data></image>",
                                   R"(<image source="data:image/png;base64,)" + png + R"("/>)"}) {
    folder.write("tiles.tsx", R"(<tileset tilewidth="8" tileheight="8">)" + image + "</tileset>");
    EXPECT_EQ(draw_whole(map(csv_layer("", {6}))).at(0, 0), texel(5, 0, 0));
  }
}

TEST_F(TiledReading, ColumnsComeFromTheImageAndNotFromStaleNumbers) {
  folder.write("tiles.tsx", R"(<tileset tilewidth="8" tileheight="8" columns="2" tilecount="2">
    <image source="tiles.png" width="16" height="8"/></tileset>)");
  EXPECT_EQ(draw_whole(map(csv_layer("", {7}))).at(0, 0), texel(6, 0, 0));
}

TEST_F(TiledReading, ASceneFileCanPlayOneTile) {
  write_tileset("", R"(<tile id="1"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="100"/>
    </animation></tile>)");
  LoadContext context{options, report};
  const Art clip = read_tiled_clip(context.read_input(folder / "tiles.tsx"), 1, {}, context);
  EXPECT_EQ(clip.at(0.15).image.at(0, 0), texel(6, 0, 0));
  EXPECT_THROW(read_tiled_clip(context.read_input(folder / "tiles.tsx"), 8, {}, context), Failure);
}

TEST_F(TiledReading, BadInputIsRefusedWithItsPlaceAndCause) {
  const auto csv = [](const std::string& data) { return data_layer(R"(encoding="csv")", data); };
  EXPECT_THAT(refusal(try_map(csv("1"))), AllOf(StartsWith("map.tmx:4:"), HasSubstr("1 cells, where 2 by 1 needs 2")));
  EXPECT_THAT(refusal(try_map(csv("1,2,3"))), HasSubstr("3 cells"));
  EXPECT_THAT(refusal(try_map(csv("1,x"))), HasSubstr(R"(cell 2 of the layer's data must be a whole number)"));
  EXPECT_THAT(refusal(try_map(data_layer(R"(encoding="base64")", "AAAA"))), HasSubstr("has 3 bytes"));
  EXPECT_THAT(refusal(try_map(data_layer(R"(encoding="base64" compression="lzma")", ""))), HasSubstr(R"("lzma")"));
  EXPECT_THAT(refusal(try_map(csv("1,1"), R"(tilewidth="0")")),
              AllOf(StartsWith("map.tmx:1:"), HasSubstr(R"("tilewidth")")));
  EXPECT_THAT(refusal(try_map("", R"(orientation="spherical")")), HasSubstr(R"("spherical")"));
  EXPECT_THAT(refusal(try_map(R"(<objectgroup><object><polygon points="1,2 3"/></object></objectgroup>)")),
              HasSubstr(R"(two numbers, as X,Y, not "3")"));
  EXPECT_THAT(refusal(try_file("map.json", json_map(R"("data": [1, "two"])"))), StartsWith("map.json:3:"));
  EXPECT_THAT(refusal(try_map(data_layer("", "<tile/><tile/><tile/>"))), HasSubstr("3 cells"));
  EXPECT_THAT(refusal(try_map(R"(<layer height="1"><data encoding="csv">1</data></layer>)")),
              HasSubstr(R"("width" is missing)"));
  folder.write("tiles.tsx", "version https://git-lfs.github.com/spec/v1\n");
  EXPECT_THAT(refusal(try_map(csv("1,1"))), HasSubstr("Git LFS pointer"));
  folder.write("tiles.tsx", "<map/>");
  EXPECT_THAT(refusal(try_map(csv("1,1"))), AllOf(StartsWith("tiles.tsx:1:"), HasSubstr("not a Tiled tileset")));
}

TEST_F(TiledReading, OneLoadReportsEveryBrokenLayerAndObject) {
  EXPECT_FALSE(try_map(R"(<layer><data encoding="morse"/></layer><objectgroup>
    <object><polygon points="a"/></object><object><polyline points="b"/></object></objectgroup>)"));
  EXPECT_EQ(report.errors.size(), 3U);
}

TEST_F(TiledReading, AMistypedKeySuggestsTheRightOne) {
  EXPECT_TRUE(try_map(R"(<group paralaxx="0.5"/>)"));
  EXPECT_THAT(warnings(), HasSubstr(R"(did you mean "parallaxx"?)"));
}

TEST_F(TiledReading, AMissingFileIsAnErrorOnlyIfTheMapShowsIt) {
  const std::string lost = R"(<tileset firstgid="20" source="lost.tsx"/>
    <tileset firstgid="30" tilewidth="8" tileheight="8"><image source="lost.png"/></tileset>
    <imagelayer visible="0"><image source="sketch.png"/></imagelayer>)";
  EXPECT_TRUE(try_map(lost + csv_layer("", {1})));
  EXPECT_EQ(report.warnings.size(), 3U);
  EXPECT_THAT(refusal(try_map(lost + csv_layer("", {20}))), HasSubstr(R"(cannot find "lost.tsx": looked for)"));
  EXPECT_THAT(refusal(try_map(lost + csv_layer("", {99}))), HasSubstr(R"(cannot find "lost.png": looked for)"));
  EXPECT_EQ(report.errors.size(), 1U);

  options.placeholders = true;
  const Image picture = draw_whole(map(lost + csv_layer("", {99})));
  EXPECT_EQ(picture.at(7, 7).a, 255);
  EXPECT_EQ(picture.at(8, 7).a, 0);
}

TEST_F(TiledReading, AMapInPlaceOfAnImageIsNamedAsSuch) {
  folder.write("stamps.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8"/>)");
  const std::string tileset =
      R"(<tileset firstgid="20" tilewidth="8" tileheight="8"><image source="stamps.tmx"/></tileset>)";
  EXPECT_THAT(refusal(try_map(tileset + csv_layer("", {20}))), HasSubstr(R"("stamps.tmx" is a map)"));
  EXPECT_THAT(refusal(try_map(R"(<imagelayer><image source="stamps.tmx"/></imagelayer>)")), HasSubstr("is a map"));
  EXPECT_TRUE(try_map(tileset + csv_layer("", {1})));
  EXPECT_THAT(warnings(), HasSubstr("is a map"));
  options.placeholders = true;
  EXPECT_EQ(draw_whole(map(tileset + csv_layer("", {20}))).at(0, 0), rgb(0xff00ff));
}

TEST_F(TiledReading, ACycleOfTemplatesIsRefused) {
  folder.write("a.tx", R"(<template><object template="b.tx"/></template>)");
  folder.write("b.tx", R"(<template><object template="a.tx"/></template>)");
  EXPECT_THAT(refusal(try_map(R"(<objectgroup><object template="a.tx"/></objectgroup>)")),
              AllOf(StartsWith("b.tx:1:"), HasSubstr("a.tx")));
}

TEST_F(TiledReading, LimitsHoldBeforeMemoryIsTaken) {
  EXPECT_THAT(refusal(try_map(R"(<layer width="1000000" height="1000000"><data encoding="csv">1</data></layer>)")),
              HasSubstr("Limits::cells"));
  std::string nested;
  for (int i = 0; i < 300; ++i) nested.insert(0, "<group>").append("</group>");
  EXPECT_THAT(refusal(try_map(nested)), HasSubstr("Limits::nesting"));

  options.limits.file_bytes = 1'000'000;
  folder.write("big.tx",
               "<template><object>" + property("text", "string", std::string(100'000, 'x')) + "</object></template>");
  std::string heirs;
  for (int i = 0; i < 100; ++i) heirs += R"(<object template="big.tx"/>)";
  EXPECT_THAT(refusal(try_map("<objectgroup>" + heirs + "</objectgroup>")), HasSubstr("Limits::file_bytes"));
}

TEST_F(TiledReading, AWorldPatternMustFindAMapInGoodTime) {
  SKIP_WITHOUT(DIORAMA_PCRE2);
  const auto world = [&](const std::string& pattern) {
    return refusal(try_file("a.world", fmt::format(R"({{"patterns": [{{"regexp": "{}"}}]}})", pattern)));
  };
  folder.write(std::string(60, 'a') + "!b", "");
  EXPECT_THAT(world("(x)(y)"), HasSubstr("lists no map"));
  EXPECT_THAT(world("(a+)+(b)"), HasSubstr("cannot be tried"));

  std::string each_within_bounds;
  for (int i = 0; i < 1000; ++i) each_within_bounds += R"json({"regexp": "(a*)a*a*(b)"},)json";
  EXPECT_THAT(refusal(try_file("a.world", R"({"patterns": [)" + each_within_bounds + "]}")),
              HasSubstr("cannot be tried"));
}

}  // namespace
}  // namespace diorama::test
