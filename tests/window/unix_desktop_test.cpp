// The real program in a real window, on an X server of the test's own, driven by real key and mouse events.

#include <csignal>
#include <cstdlib>
#include <diorama/diorama.hpp>
#include <diorama/window.hpp>
#include <fstream>

#include "levels.hpp"
#include "player/overlay.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"

namespace diorama::test {
namespace {

constexpr Size desktop{640, 400};

class Desktop : public testing::Test {
 protected:
  void SetUp() override {
    if (!is_installed("Xvfb") || !is_installed("xdotool")) GTEST_SKIP() << "Xvfb or xdotool is not installed";
    server_ = std::make_unique<Process>(
        Launch{{"Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-fbdir", memory_.path(), "-nolisten", "tcp",
                "-noreset", "-nocursor", "-extension", "GLX"}});
    ASSERT_TRUE(eventually([&] { return server_->output().ends_with('\n'); })) << server_->errors();
    display_ = "DISPLAY=:" + first_line(server_->output());
  }

  /// Opens a window of 320 by 200 in the desktop's corner.
  void start(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), DIORAMA_COMMAND_FILE);
    arguments.emplace_back("--size=320x200");
    launch(arguments);
  }

  void launch(const std::vector<std::string>& arguments) {
    // Xlib keeps memory until exit, which is not ours to free.
    const std::vector<std::string> environment{display_, "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
                                               "ASAN_OPTIONS=detect_leaks=0"};
    player = std::make_unique<Process>(Launch{arguments, folder.path(), environment});
    ASSERT_TRUE(eventually([&] {
      return !(window = xdotool({"search", "--name", " - Diorama$"})).empty();
    })) << player->errors();
    xdotool({"windowmove", window, "0", "0", "mousemove", "160", "100", "windowfocus", "--sync", window});
  }

  std::string xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    return first_line(Process{{arguments, {}, {display_}}}.wait().output);
  }

  bool titled(const std::string& title) {
    return eventually([&] { return xdotool({"getwindowname", window}) == title; });
  }

  /// The server keeps its pixels at the end of an XWD file.
  [[nodiscard]] Color pixel(Point at) const {
    std::ifstream file{memory_ / "Xvfb_screen0", std::ios::binary};
    file.seekg(-4 * ((desktop.height - at.y) * desktop.width - at.x), std::ios::end);
    const auto next = [&] { return static_cast<std::uint8_t>(file.get()); };
    const std::uint8_t blue = next(), green = next(), red = next();
    return {red, green, blue};
  }

  [[nodiscard]] testing::AssertionResult shows(Point at, Color color) const {
    if (eventually([&] { return pixel(at) == color; })) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "found " << to_string(pixel(at)) << ", not " << to_string(color);
  }

  Folder folder;
  std::string window;

 private:
  static std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

  Folder memory_;
  std::unique_ptr<Process> server_;
  std::string display_;

 protected:
  std::unique_ptr<Process> player;  // Goes before the server.
};

TEST(Window, FailsWithoutADisplay) {
  for (const char* name : {"SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"}) unsetenv(name);
  EXPECT_EQ(Window::open().error().message, "cannot open a window: there is no display");
}

TEST_F(Desktop, TypesOnlyWhenAskedRepeatsAndLetsGoWhenFocusIsLost) {
  ASSERT_NO_FATAL_FAILURE(launch({DIORAMA_ECHO_FILE}));
  const auto says = [&](const std::string& line) {
    return eventually([&] { return player->output().ends_with('\n' + line + '\n'); });
  };
  const auto number = [](Key key) { return ' ' + std::to_string(static_cast<int>(key)); };

  xdotool({"type", "not"});
  ASSERT_TRUE(says("[] typing"));
  xdotool({"type", "Hi, you!"});
  xdotool({"key", "BackSpace", "question"});
  ASSERT_TRUE(says("[Hi, you?] typing"));
  xdotool({"keydown", "BackSpace"});
  ASSERT_TRUE(says("[]" + number(Key::backspace) + " typing"));
  xdotool({"keyup", "BackSpace", "key", "Return"});
  ASSERT_TRUE(says("[]"));

  xdotool({"keydown", "semicolon", "mousedown", "1"});
  ASSERT_TRUE(says("[]" + number(Key::mouse_left) + number(Key::semicolon)));
  xdotool({"windowfocus", xdotool({"search", "--maxdepth", "0", "--name", ""})});
  ASSERT_TRUE(says("[] away"));
  xdotool({"keyup", "semicolon", "mouseup", "1", "windowfocus", window});
  EXPECT_TRUE(says("[]"));
}

TEST_F(Desktop, RecordsAWalkThroughADoorEvenIfItIsInterrupted) {
  folder.write("level.json", corridor());
  ASSERT_NO_FATAL_FAILURE(start({"play", "level.json", "--record", "walk.json"}));
  xdotool({"keydown", "w"});
  ASSERT_TRUE(shows({2, 100}, door_color));
  xdotool({"key", "space"});
  ASSERT_TRUE(shows({2, 100}, rgb(0xff0000)));
  xdotool({"keyup", "w"});
  player->interrupt();
  EXPECT_EQ(player->wait().output, "Wrote walk.json\n");

  const Launch replay{{DIORAMA_COMMAND_FILE, "render", "walk.json", "--size=8x8", "-o", "-"}, folder.path()};
  const std::string frames = Process{replay}.wait().output;
  ASSERT_GT(frames.size(), 8U * 8 * 4 * 30);
  const auto has = [&](std::string_view rgba) { return frames.find(rgba) != std::string::npos; };
  EXPECT_TRUE(has({"\0\0\xff\xff", 4}));  // The door.
  EXPECT_EQ(frames.substr(frames.size() - std::size_t{8} * 4 * 4, 4), (std::string{"\xff\0\0\xff", 4}));
}

TEST_F(Desktop, WalksOpensADoorReloadsSurvivesABrokenSaveResizesAndQuits) {
  folder.write("level.json", corridor());
  ASSERT_NO_FATAL_FAILURE(start({"play", "level.json"}));
  const Point middle{160, 100}, edge{2, 100};
  ASSERT_TRUE(shows(middle, door_color));
  ASSERT_TRUE(shows(edge, side_color));

  xdotool({"keydown", "w"});
  ASSERT_TRUE(shows(edge, door_color));
  xdotool({"key", "space"});
  ASSERT_TRUE(shows(edge, rgb(0xff0000)));
  xdotool({"keyup", "w"});

  // From the start, the door would be in the way again.
  folder.write("level.json", corridor("#00ff00"));
  ASSERT_TRUE(shows(middle, rgb(0x00ff00)));

  folder.write("level.json", corridor().substr(0, 100));
  ASSERT_TRUE(titled("level.json (broken) - Diorama"));
  EXPECT_TRUE(shows({160, 6}, app::ui_color::alarm));
  EXPECT_TRUE(shows(middle, rgb(0x00ff00)));
  std::filesystem::rename(folder.write("saved.tmp", corridor("#ffff00")), folder / "level.json");
  ASSERT_TRUE(shows({160, 6}, rgb(0xffff00)));

  xdotool({"windowsize", window, "500", "300"});
  EXPECT_TRUE(shows({495, 150}, rgb(0xffff00)));
  xdotool({"key", "F12"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "level-screenshot.png"); }));
  EXPECT_EQ(load_texture(folder / "level-screenshot.png")->size(), (Size{500, 300}));

  xdotool({"key", "Escape"});
  const Outcome outcome = player->wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_NE(outcome.errors.find("level.json:2:"), std::string::npos) << outcome.errors;
}

TEST_F(Desktop, WalksFreedoomThroughADoorAndUpALift) {
  SKIP_WITHOUT_FREEDOOM();
  // Where someone ends who goes on north from the top of the lift, which is too high to be reached in another way.
  Scene scene = load(freedoom("freedoom2.wad")).value();
  Walker walker{.position = {1088, -700}, .feet = 104, .velocity = {0, -192}};
  move(scene, walker, 10);
  FirstPersonCamera camera = scene.settings().first_person_camera;
  camera.position = walker.position;
  camera.feet = walker.feet;
  camera.angle = -90;
  const Image goal = draw(scene, camera, {320, 200});
  const auto has_arrived = [&] {
    int same = 0;
    for (int x = 0; x < 320; x += 4) same += pixel({x, 150}) == goal.at(x, 150) ? 1 : 0;
    return same > 60;  // Some of the view moves.
  };

  ASSERT_NO_FATAL_FAILURE(start({"play", freedoom("freedoom2.wad"), "--at=1088,-400", "--angle=-90"}));
  xdotool({"keydown", "w"});
  const auto presses_on = [&] { return has_arrived() || (xdotool({"key", "space", "sleep", "0.2"}), false); };
  EXPECT_TRUE(eventually(presses_on));
  xdotool({"keyup", "w"});
}

TEST_F(Desktop, TheMouseLooksUntilEscapeFreesIt) {
  folder.write("level.json", corridor());
  ASSERT_NO_FATAL_FAILURE(start({"play", "level.json"}));
  const Point crosshair{160, 100}, above{160, 90};
  ASSERT_TRUE(shows(above, door_color));

  // SDL drops a click that comes with the focus.
  ASSERT_TRUE(eventually([&] { return pixel(crosshair) == app::ui_color::text || (xdotool({"click", "1"}), false); }));
  ASSERT_TRUE(eventually([&] {
    return pixel(above) == side_color || (xdotool({"mousemove_relative", "60", "0"}), false);
  }));

  xdotool({"key", "Escape"});
  ASSERT_TRUE(eventually([&] { return pixel(crosshair) != app::ui_color::text; }));
  xdotool({"key", "Home"});
  ASSERT_TRUE(shows(crosshair, door_color));
  xdotool({"key", "Escape"});
  EXPECT_EQ(player->wait().status, 0) << player->errors();
}

TEST_F(Desktop, DragsZoomsAndReloadsAnImage) {
  const Color red = rgb(0xff0000), green = rgb(0x00ff00);
  save_png(solid({20, 20}, red).sheet_image(), folder / "art.png").value();
  folder.write("stage.json", one_sprite);
  ASSERT_NO_FATAL_FAILURE(start({"play", "stage.json"}));
  ASSERT_TRUE(shows({160, 100}, red));

  xdotool({"click", "--repeat", "4", "--delay", "1", "4"});
  ASSERT_TRUE(shows({178, 100}, red));
  EXPECT_EQ(pixel({182, 100}), black);

  xdotool({"mousedown", "1", "mousemove", "60", "50", "mouseup", "1"});
  ASSERT_TRUE(shows({78, 50}, red));
  EXPECT_EQ(pixel({82, 50}), black);

  save_png(solid({20, 20}, green).sheet_image(), folder / "art.png").value();
  EXPECT_TRUE(shows({78, 50}, green));
}

TEST_F(Desktop, ASignalEndsThePlayerByThatSignal) {
  folder.write("level.json", corridor());
  for (const int number : {SIGINT, SIGTERM}) {
    ASSERT_NO_FATAL_FAILURE(start({"play", "level.json"}));
    if (number == SIGTERM) xdotool({"windowunmap", "--sync", window});
    player->signal(number);
    const Outcome outcome = player->wait();
    EXPECT_EQ(outcome.status, 128 + number);
    EXPECT_EQ(outcome.errors, "");
  }
}

TEST_F(Desktop, AHiddenWindowIsPaintedWhenItComesBack) {
  folder.write("level.json", corridor());
  ASSERT_NO_FATAL_FAILURE(start({"play", "level.json"}));
  ASSERT_TRUE(shows({160, 100}, door_color));
  xdotool({"windowunmap", "--sync", window});
  ASSERT_TRUE(shows({160, 100}, black));
  xdotool({"windowmap", "--sync", window, "windowmove", window, "0", "0"});
  EXPECT_TRUE(shows({160, 100}, door_color));
}

TEST_F(Desktop, PlaysTheDemo) {
  ASSERT_NO_FATAL_FAILURE(start({}));
  ASSERT_TRUE(titled("Demo: stage - Diorama"));
  xdotool({"key", "Tab"});
  ASSERT_TRUE(titled("Demo: castle - Diorama"));
  xdotool({"key", "Escape"});
  EXPECT_EQ(player->wait().status, 0) << player->errors();
}

}  // namespace
}  // namespace diorama::test
