#include "command.hpp"

#include <rapidjson/document.h>

#include <regex>

namespace diorama::test {
namespace {

constexpr Size small{96, 64};
constexpr const char* room = R"(
  "camera": {"type": "first_person", "position": [96, 96]}, "environment": {"floor": "art.png"},
  "nodes": [{"grid": {"rows": ["#####", "#...#", "#.#.#", "#...#", "#####"], "legend": {"#": {"wall": "art.png"}}}}])";
constexpr const char* tiled_map = R"(
  <map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32">
    <tileset firstgid="1" name="art" tilewidth="32" tileheight="32" tilecount="1" columns="1">
      <image source="art.png" width="32" height="32"/>
    </tileset>
    <layer name="slow" width="3" height="2" parallaxx="0.5"><data encoding="csv">0,0,1,1,0,0</data></layer>
  </map>)";

rapidjson::Document parsed(const std::string& text) {
  rapidjson::Document document;
  document.Parse<rapidjson::kParseValidateEncodingFlag>(text.c_str());
  if (document.HasParseError()) throw std::runtime_error{"not JSON: " + text};
  return document;
}

class Render : public Command {
 protected:
  [[nodiscard]] Image render(const Words& flags, const char* file = "scene.json") const {
    Words arguments{"render", file, "-o", "out.png"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    if (std::count(flags.begin(), flags.end(), "--whole") == 0) arguments.push_back("--size=96x64");
    succeed(arguments);
    return picture("out.png");
  }
  [[nodiscard]] Image by_library(const Camera& camera, const DrawOptions& options = {}) const {
    Scene scene = load(folder / "scene.json").value();
    return draw(scene, camera, small, options);
  }
};

TEST_F(Command, AnswersHelpAndVersion) {
  EXPECT_TRUE(std::regex_match(run({"--version"}).output, std::regex{"diorama [0-9]+\\.[0-9]+\\.[0-9]+\n"}));
  const Outcome help = run({"--help"});
  EXPECT_EQ(help.status, 0);
  for (const std::string name : {"play", "render", "info", "check", "convert", "bench"}) {
    EXPECT_THAT(help.output, HasSubstr("  " + name + " "));
    EXPECT_THAT(run({name, "--help"}).output, HasSubstr("diorama " + name));
  }
}

TEST_F(Command, TheManualNamesEveryFlag) {
  const std::filesystem::path docs = std::filesystem::path{DIORAMA_SOURCE_DIR} / "docs";
  const std::string page = read_file(docs / "command.md");
  std::string man_page = read_file(docs / "diorama.1");
  std::erase(man_page, '\\');
  for (const char* name : {"play", "render", "info", "check", "convert", "bench"}) {
    const std::string help = run({name, "--help"}).output;
    for (std::size_t at = help.find("--"); at != std::string::npos; at = help.find("--", at + 2)) {
      const std::string flag = help.substr(at, help.find_first_of(" \n", at) - at);
      EXPECT_NE(page.find(flag), std::string::npos) << flag;
      EXPECT_NE(man_page.find(flag), std::string::npos) << flag;
    }
  }
}

TEST_F(Command, WrongUsageIsOneLineAndStatus2) {
  EXPECT_TRUE(fails_with(run({"scene.json"}), 2, "not a command"));
  EXPECT_TRUE(fails_with(run({"render"}), 2, "FILE"));
  EXPECT_TRUE(fails_with(run({"render", ""}), 2, "FILE"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "art.png"}), 2, "art.png"));
  EXPECT_TRUE(fails_with(run({"convert", "scene.json"}), 2, "--output"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=2", "-o", "one.png"}), 2, "f%04d.png"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", "film.mp4"}), 2, "--frames"));
  for (const std::string flag :
       {"--size=0x10", "--size=10",      "--size=9x9x9",     "--at=1",     "--at=1,nan",   "--zoom=0",
        "--zoom=1,5",  "--fov=180",      "--pitch=-90",      "--time=inf", "--time=1e999", "--threads=-1",
        "--simd=avx",  "--view=top",     "--background=red", "--frames=0", "--frames=1.5", "--role=walls",
        "--to=1,1",    "--max-nodes=-1", "--output=a.jpg",   "--nonsense"}) {
    EXPECT_TRUE(fails_with(run({"render", "scene.json", flag}), 2, flag.substr(0, flag.find('=')))) << flag;
  }
  EXPECT_EQ(names(), (std::set<std::string>{"art.png", "scene.json"}));
}

TEST_F(Command, BadInputIsOneLineAndStatus1) {
  folder.write("broken.json", "{\"diorama\": 1,\n\"nodes\": [{\"depth\": -2}]}");
  for (const Words& command :
       {Words{"render"}, {"info"}, {"check"}, {"bench"}, {"play"}, {"convert", "-o", "o.json"}}) {
    Words arguments = command;
    arguments.push_back("absent.tmx");
    EXPECT_TRUE(fails_with(run(arguments), 1, "absent.tmx: ")) << command[0];
    arguments.back() = "broken.json";
    EXPECT_TRUE(fails_with(run(arguments), 1, "broken.json:2:21: ")) << command[0];
  }
}

TEST_F(Command, LimitsAndTheRootAreFlags) {
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--size=100000x100000"}), 1, "--max-frame-pixels"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--max-frame-pixels=100"}), 1, "1280x720"));
  EXPECT_TRUE(fails_with(run({"info", "scene.json", "--max-nodes=1"}), 1, "nodes"));
  write_scene(R"("nodes": [{"sprite": {"image": "../art.png"}}])", "mod/level.json");
  succeed({"check", "mod/level.json", "--root=."});
  EXPECT_TRUE(fails_with(run({"check", "mod/level.json", "--root=mod"}), 1, "outside"));
}

TEST_F(Command, WithNoDisplayPlayFailsAndTheDemoWritesPictures) {
  EXPECT_TRUE(fails_with(run({"play", "scene.json"}), 1, "cannot open a window"));
  const Outcome demo = run({"--size=160x90"});
  EXPECT_EQ(demo.status, 0) << demo.errors;
  EXPECT_THAT(demo.output,
              testing::AllOf(HasSubstr(native("/diorama-stage.png\n")), HasSubstr(native("/diorama-castle.png\n"))));
  EXPECT_EQ(picture("diorama-stage.png").size(), (Size{160, 90}));
  EXPECT_NE(picture("diorama-stage.png"), picture("diorama-castle.png"));
}

TEST_F(Render, SideFlagsSetTheCamera) {
  const SideCamera camera{.position = {-5, 3.25}, .zoom = 1.5, .dolly = 0.25, .angle = -10};
  EXPECT_EQ(render({"--at", "-5,3.25", "--zoom=1.5", "--dolly=0.25", "--angle", "-10", "--filter=linear",
                    "--background=#102030", "--threads=3", "--simd=none"}),
            by_library(camera, {.filter = Filter::linear, .background = rgb(0x102030)}));
  EXPECT_EQ(render({"--at=0.6,0", "--snap", "--resolution=40x30"}),
            by_library(SideCamera{.position = {0.6, 0}, .snap = true, .resolution = Size{40, 30}}));
  EXPECT_EQ(render({"--resolution=35x25", "--fit"}), by_library(SideCamera{.resolution = Size{35, 25}, .fit = true}));
}

TEST_F(Render, FirstPersonFlagsSetTheCamera) {
  write_scene(room);
  EXPECT_EQ(
      render({"--at=100,90", "--angle=30", "--fov=90", "--eye=20", "--pitch=-5", "--fisheye", "--marcher=unit_step"}),
      by_library(FirstPersonCamera{{100, 90}, 30, 90, 20, -5, true, Marcher::unit_step}));
  EXPECT_EQ(render({"--vertical-fov=70", "--pixel-aspect=1.2"}),
            by_library(FirstPersonCamera{.position = {96, 96}, .vertical_fov = 70, .pixel_aspect = 1.2}));
  EXPECT_EQ(render({"--view=side", "--at=160,160", "--zoom=0.2"}), by_library(SideCamera{{160, 160}, 0.2}));
}

TEST_F(Render, AFlagOverridesItsPartOfAnAnimatedCamera) {
  Scene scene = load(folder / "scene.json").value();
  scene.settings().camera_animation = {.tracks = {{Channel::x, {{0, 0}, {1, 20}}}, {Channel::zoom, {{0, 1}, {1, 2}}}},
                                       .velocity = {0, 5}};
  save_scene(scene, folder / "scene.json").value();
  EXPECT_EQ(render({"--time=1"}), by_library(SideCamera{{20, 5}, 2}));
  EXPECT_EQ(render({"--time=1", "--at=3,4"}), by_library(SideCamera{{3, 4}, 2}));
  EXPECT_EQ(render({"--time=1", "--zoom=0.5"}), by_library(SideCamera{{20, 5}, 0.5}));

  succeed({"render", "scene.json", "--size=96x64", "--frames=3", "--fps=2", "-o", "%d.png"});
  EXPECT_EQ(picture("1.png"), by_library(SideCamera{{10, 2.5}, 1.5}));
}

TEST_F(Render, FramesRunInALineToTheirEnd) {
  succeed({"render", "scene.json", "--size=96x64", "--frames=3", "--at=2,0", "--to=-10,8", "-o", "100%%-%03d.png"});
  EXPECT_EQ(picture("100%-000.png"), by_library(SideCamera{{2, 0}}));
  EXPECT_EQ(picture("100%-001.png"), by_library(SideCamera{{-4, 4}}));
  EXPECT_EQ(picture("100%-002.png"), by_library(SideCamera{{-10, 8}}));
  EXPECT_EQ(names().size(), 5U);
}

TEST_F(Render, HidesNodesAndWarnsOfFlagsThatDoNothing) {
  EXPECT_EQ(render({"--hide=near", "--hide", "far"}), paint(small, [](int, int) { return black; }));
  const Outcome outcome = run({"render", "--hide", "nowhere", "scene.json", "--fov=90"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("nowhere"), HasSubstr("--view first-person")));
}

TEST_F(Render, WholeIsTheEditorsCanvas) {
  folder.write("map.tmx", tiled_map);
  const Image whole = render({"--whole"}, "map.tmx");
  EXPECT_EQ(whole.size(), small);
  EXPECT_EQ(whole.at(64 + 5, 7), (Color{5, 7, 200}));
  EXPECT_EQ(whole.at(0, 0), transparent);
  EXPECT_EQ(render({"--whole", "--background=ff0000"}, "map.tmx").at(0, 0), rgb(0xff0000));
  EXPECT_EQ(render({"--whole", "--zoom=2"}, "map.tmx").size(), (Size{192, 128}));
  EXPECT_EQ(render({"--whole", "--size=192x128"}, "map.tmx"), render({"--whole", "--zoom=2"}, "map.tmx"));
}

TEST_F(Render, AMissingImageIsAnErrorOrAPlaceholder) {
  std::filesystem::remove(folder / "art.png");
  EXPECT_EQ(run({"render", "scene.json"}).status, 1);
  EXPECT_NE(render({"--placeholders"}), paint(small, [](int, int) { return black; }));
}

TEST_F(Render, ConvertKeepsThePictureAndTheFlags) {
  folder.write("map.tmx", tiled_map);
  succeed({"convert", "map.tmx", "-o", "map.json", "--at=40,20"});
  EXPECT_EQ(render({}, "map.json"), render({"--at=40,20"}, "map.tmx"));
}

TEST_F(Command, AFailureIsOneLineWhateverItWarnedOf) {
  write_scene(R"("nodes": [{"depht": 2, "sprite": {"imgae": "art.png"}}])", "bad.json");
  for (const char* command : {"render", "info", "bench", "play"}) {
    EXPECT_TRUE(fails_with(run({command, "bad.json"}), 1, R"(did you mean "image"?) (diorama check lists 1 more))"));
  }
  write_scene(R"("nodes": [{"depht": 2, "sprite": {}}])", "bad.json");
  EXPECT_THAT(run({"info", "bad.json"}).errors, testing::Not(HasSubstr("did you mean"))) << "that typo is no cause";
  write_scene(R"("nodes": [{"depht": 2}])");
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--fov=90", "-o", "no/such.png"}), 1, "no/such.png"));
  EXPECT_TRUE(fails_with(run({"convert", "scene.json", "-o", "no/such.json"}), 1, "no/such.json"));
  EXPECT_TRUE(fails_with(run({"bench", "scene.json", "--max-frame-pixels=1"}), 1, "limit"));
  EXPECT_TRUE(fails_with(run({"play", "scene.json"}), 1, "window"));
  EXPECT_THAT(run({"convert", "scene.json", "-o", "copy.json"}).errors, HasSubstr("warning: "));
}

TEST_F(Command, WholeAddsNoMarginToAnImageOrAPlacedMap) {
  save_png(ramp({7, 5}).sheet_image(), folder / "odd.png").value();
  folder.write("map.tmx", R"(<map width="1" height="1" tilewidth="7" tileheight="5" orientation="orthogonal">
                               <imagelayer><image source="odd.png"/></imagelayer></map>)");
  write_scene(R"("nodes": [{"instance": "map.tmx"}])");
  for (const char* file : {"odd.png", "scene.json"}) {
    succeed({"render", file, "--whole", "-o", "out.png"});
    EXPECT_EQ(picture("out.png"), picture("odd.png")) << file;
  }
}

TEST_F(Command, NamesAMistakenArgument) {
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--snap=maybe"}), 2, "--snap must be true or false"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--zom", "2"}), 2, "there is no flag --zom;"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--root", "absent"}), 1, "absent: --root must name a folder"));
  EXPECT_TRUE(fails_with(run({"convert", "scene.json", "-o", "map.TMX"}), 2, "NAME.json"));
}

TEST_F(Command, InfoListsTheTreeAndWarnings) {
  write_scene(R"("nodes": [{"name": "car", "class": "Vehicle", "position": [40, 80], "opacty": 1, "children": [
                    {"name": "wheel", "position": [1, 2], "properties": {"bolts": 5}, "sprite": {"image": "art.png"}}]}])");
  const std::string text = run({"info", "scene.json"}).output;
  EXPECT_THAT(text,
              HasSubstr("\n  car: group, class Vehicle, at 40,80\n    wheel: sprite 32x32, at 1,2 {\"bolts\": 5}\n"));
  EXPECT_THAT(text, HasSubstr("opacty"));

  const rapidjson::Document json = parsed(run({"info", "scene.json", "--json"}).output);
  ASSERT_EQ(json["nodes"].Size(), 2U);
  EXPECT_TRUE(json["nodes"][0]["parent"].IsNull());
  EXPECT_EQ(json["nodes"][1]["parent"].GetInt(), 0);
  EXPECT_EQ(json["nodes"][1]["world_position"][1].GetDouble(), 82);
  EXPECT_EQ(json["nodes"][1]["properties"]["bolts"].GetInt(), 5);
  EXPECT_EQ(json["warnings"].Size(), 1U);
}

TEST_F(Command, NamesStayText) {
#ifdef _WIN32
  const char* file = "odd\xc2\x9b[2J.json";  // Windows allows a name no worse.
#else
  const char* file = "odd\x1b[2J\xff.json";
#endif
  write_scene(R"("nodes": [{"name": "a\u001b]0;x\u0007\n\"\\u0041\u009b\u202eé{}", "\u001b[31m": 1}])", file);
  for (const Words& arguments : {Words{"info", file},
                                 {"info", file, "--json"},
                                 {"check", file},
                                 {"check", file, "--json"},
                                 {"bench", file, "--frames=1", "--size=8x8"},
                                 {"render", file, "--size=8x8"},
                                 {file}}) {
    const Outcome outcome = run(arguments);
    for (const char* harmful : {"\x1b", "\a", "\xc2\x9b", "\xff"}) {
      EXPECT_EQ((outcome.output + outcome.errors).find(harmful), std::string::npos) << arguments[0];
    }
  }
  const Scene scene = load(folder / file).value();
  const rapidjson::Document json = parsed(run({"info", file, "--json"}).output);
  EXPECT_EQ(json["nodes"][0]["name"].GetString(), scene.name(scene.children(Scene::root())[0]));
  EXPECT_TRUE(parsed(run({"check", file, "--json"}).output)["ok"].GetBool());
}

TEST_F(Command, InfoGrowsInStepWithADeepTree) {
  constexpr std::size_t depth = 100'000;
  std::string nodes = R"("nodes": [)";
  for (std::size_t i = 0; i < depth; ++i) nodes += R"({"children": [)";
  for (std::size_t i = 0; i < depth; ++i) nodes += "]}";
  write_scene(nodes + "]");
  const Outcome outcome = run({"info", "scene.json"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_TRUE(outcome.output.ends_with("[100000] group\n"));
  EXPECT_LT(outcome.output.size(), 80 * depth);
}

TEST_F(Command, CheckReportsEveryProblemOfEveryFile) {
  write_scene("\"nodes\": [\n{\"depth\": 0},\n{\"opacity\": \"x\"},\n{\"nmae\": 1}]", "bad.json");
  const Outcome text = run({"check", "bad.json", "absent.json", "scene.json"});
  EXPECT_EQ(text.status, 1);
  EXPECT_EQ(text.output, "bad.json: 2 errors, 1 warning\nabsent.json: 1 error\nscene.json: ok\n");
  EXPECT_THAT(text.errors,
              testing::AllOf(StartsWith("bad.json:2:"), HasSubstr("\nbad.json:3:"), HasSubstr("warning: ")));

  const Outcome outcome = run({"check", "--json", "bad.json", "scene.json"});
  const rapidjson::Document json = parsed(outcome.output);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_FALSE(json["ok"].GetBool());
  EXPECT_EQ(json["files"][0]["errors"][1]["line"].GetInt(), 3);
  EXPECT_TRUE(json["files"][1]["ok"].GetBool());
}

TEST_F(Command, CheckLoadsEveryLevel) {
  // The first is named by the second's index.
  folder.write("game.ldtk", R"({"__header__": {"fileType": "LDtk Project JSON"}, "jsonVersion": "1.5.3",
    "defs": {"layers": [], "entities": [], "tilesets": [], "enums": []}, "levels": [
      {"identifier": "1", "pxWid": 16, "pxHei": 16, "layerInstances": []},
      {"identifier": "Cave", "pxWid": 16, "pxHei": 16, "layerInstances": null, "externalRelPath": "cave.ldtkl"}]})");
  succeed({"check", "game.ldtk", "--level=0"});
  EXPECT_TRUE(fails_with(run({"check", "game.ldtk"}), 1, "cave.ldtkl"));
}

TEST_F(Command, JsonWritesItsOwnWholeNumbersWithNoFractionAndKeepsTheTypesOfProperties) {
  write_scene(R"("nodes": [{"position": [4, 0.5], "depth": 2, "properties": {"count": 2, "speed": 2.0}}])");
  EXPECT_THAT(run({"info", "scene.json", "--json"}).output,
              testing::AllOf(HasSubstr(R"([4, 0.5], "depth": 2,)"), HasSubstr(R"({"count": 2, "speed": 2.0})")));
}

TEST_F(Render, EachInstructionSetDrawsTheSameAndBenchNamesTheOneUsed) {
  write_scene(room);
  const Image plain = render({"--simd=none"});
  const std::vector<std::string> narrowest_first{"none", "SSSE3", "SSE4", "AVX2", "AVX-512"};
  const auto width = [&](const std::string& name) {
    return std::ranges::find(narrowest_first, name) - narrowest_first.begin();
  };
  const std::tuple<std::string, Simd, std::string> sets[]{{"none", Simd::none, "none"},
                                                          {"sse4", Simd::sse4, "SSE4"},
                                                          {"avx2", Simd::avx2, "AVX2"},
                                                          {"avx512", Simd::avx512, "AVX-512"},
                                                          {"best", Simd::best, "AVX-512"}};
  const std::string best{Renderer{}.instruction_set()};
  for (const auto& [word, simd, name] : sets) {
    EXPECT_EQ(render({"--simd=" + word}), plain) << word;
    const rapidjson::Document json =
        parsed(run({"bench", "scene.json", "--frames=1", "--size=8x8", "--simd=" + word, "--json"}).output);
    const std::string used = json["instruction_set"].GetString();
    EXPECT_EQ(used, (Renderer{{.simd = simd}}.instruction_set()));
    const bool on_x86 = width(best) < std::ssize(narrowest_first);
    if (on_x86) {
      EXPECT_EQ(width(used), std::min(width(name), width(best))) << word;
    }
  }
}

TEST_F(Command, BenchNamesWhatItMeasured) {
  const Renderer plain{{.threads = 1, .simd = Simd::none}};
  const rapidjson::Document json =
      parsed(run({"bench", "scene.json", "--frames=7", "--size=64x32", "--threads=3", "--simd=none", "--json"}).output);
  EXPECT_EQ(json["frames"].GetInt(), 7);
  EXPECT_EQ(json["threads"].GetInt(), 3);
  EXPECT_EQ(json["instruction_set"].GetString(), plain.instruction_set());
  EXPECT_GT(json["median_ms"].GetDouble(), 0);
  EXPECT_GE(json["p99_ms"].GetDouble(), json["median_ms"].GetDouble());
  EXPECT_THAT(run({"bench", "scene.json", "--frames=1", "--threads=2"}).output,
              HasSubstr("1280x720, " + std::string{Renderer{}.instruction_set()} + ", 2 threads"));
}

}  // namespace
}  // namespace diorama::test
