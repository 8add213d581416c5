#include "platformer/platformer.hpp"

#include "games/playing.hpp"

namespace diorama::test {
namespace {

using games::Platformer;
using testing::HasSubstr;

std::string hud_text(const Scene& scene) {
  std::string text;
  const auto read = [&](NodeId node, const Affine& /*world*/, int /*level*/) {
    if (const Text* label = scene.get<Text>(node)) text += label->text + '\n';
  };
  scene.walk(read);
  return text;
}

/// Plays the platformer as a person would: by holding keys until the fox is somewhere.
struct Runner {
  void hold(Keys keys, const std::function<bool()>& until) {
    for (int frame = 0; frame * step < 30 && game.state() < Platformer::State::won; ++frame) {
      game.update({.seconds = step, .held = keys, .pressed = frame == 0 ? keys : Keys{}}, window_size);
      setup.mixer.skip(step);
      if (until()) return;
    }
  }
  [[nodiscard]] double column() const { return game.fox().feet().x / 64; }
  [[nodiscard]] const std::string& level() const { return game.level().name; }
  void run_to(double target) {
    hold({Key::right}, [&] { return column() >= target; });
  }
  void jump_to(double target) {
    hold({Key::right, Key::space}, [&] { return column() >= target; });
    land();
  }
  void bounce_at(double target) {
    hold({Key::right, Key::space}, [&] { return column() >= target; });
    hold({}, [&] { return game.fox().velocity.y < -1200; });
  }
  void land() {
    hold({}, [&] { return static_cast<bool>(game.fox().contacts.ground); });
  }
  void wait_for(const char* kind, const std::function<bool(double column)>& is_there) {
    const Scene& scene = game.level().scene;
    hold({}, [&] { return is_there(scene.position(scene.find_class(kind).front()).x / 64); });
  }

  double step = 1.0 / 60;
  Folder saves{};
  games::Setup setup = setup_of("platformer", saves);
  Platformer game{setup};
};

void cross_the_lake(Runner& fox) {
  fox.run_to(19.5);  // Up the slope.
  EXPECT_EQ(fox.game.fox().feet().y, 10 * 64);
  fox.jump_to(25);
  fox.run_to(28);
  fox.jump_to(31.5);  // Onto the one-way planks, above the beetles.
  EXPECT_EQ(fox.game.fox().feet().y, 10 * 64);
  fox.run_to(32.5);
  fox.jump_to(36);
  fox.run_to(37.6);
  fox.jump_to(42.5);
  fox.bounce_at(45.1);  // A toadstool throws it up the cliff.
  fox.jump_to(49);
  fox.run_to(57.2);
  fox.wait_for("raft", [](double raft) { return raft > 62; });
  fox.wait_for("raft", [](double raft) { return raft < 62; });
  fox.jump_to(60.2);
  fox.wait_for("raft", [](double raft) { return raft > 75.4; });
  fox.jump_to(78);
  fox.run_to(79.2);
  fox.jump_to(83);
  fox.jump_to(86.5);

  fox.bounce_at(88.1);
  fox.run_to(100.6);
  fox.jump_to(105.5);
  fox.jump_to(110);
  fox.hold({Key::right}, [&] { return fox.game.state() == Platformer::State::riding; });
  fox.hold({}, [&] { return fox.level() == "grotto"; });
}

void cross_the_grotto(Runner& fox) {
  fox.run_to(10.2);
  fox.jump_to(13.5);  // Onto the planks over the water.
  fox.run_to(18.5);
  fox.jump_to(22);
  fox.run_to(24.8);
  fox.jump_to(30.5);
  fox.hold({Key::right}, [&] { return fox.level() == "den"; });
  fox.land();
}

void cross_the_den(Runner& fox) {
  fox.run_to(9.6);
  fox.jump_to(13);
  fox.run_to(15.8);
  fox.jump_to(20);
  fox.run_to(27.5);
  fox.land();
  fox.bounce_at(30.1);
  fox.run_to(39);
}

class PlatformerAtRate : public testing::TestWithParam<int> {};

TEST_P(PlatformerAtRate, ScriptedInputGoesThroughEveryLevelToTheDen) {
  Runner fox{.step = 1.0 / GetParam()};
  cross_the_lake(fox);
  ASSERT_EQ(fox.level(), "grotto") << "at column " << fox.column();
  cross_the_grotto(fox);
  ASSERT_EQ(fox.level(), "den") << "at column " << fox.column();
  cross_the_den(fox);
  ASSERT_EQ(fox.game.state(), Platformer::State::won) << "at column " << fox.column();
  EXPECT_GE(fox.game.fireflies(), 10);
  EXPECT_GT(loudness(fox.setup.mixer), 0.1);
  EXPECT_TRUE(std::filesystem::is_empty(fox.saves.path()));

  ASSERT_TRUE(fox.game.wishes().typing);
  fox.game.update({.text = "Renex"}, window_size);
  fox.game.update({.pressed = {Key::enter}, .text = "é", .erased = 2}, window_size);
  EXPECT_THAT(hud_text(fox.game.hud()), HasSubstr("Welcome home, René!"));
  fox.game.update({.pressed = {Key::enter}}, window_size);
  EXPECT_TRUE(fox.game.wishes().restart);
}

INSTANTIATE_TEST_SUITE_P(FrameRates, PlatformerAtRate, testing::Values(30, 60, 144));

TEST(Platformer, TheOwlSpeaksLetterByLetterAndPageByPage) {
  Runner fox;
  const auto speech = [&]() -> const Text& { return *fox.game.hud().get<Text>(fox.game.hud().find("speech")); };
  fox.game.update({.seconds = 0.21}, window_size);
  EXPECT_THAT(speech().text, testing::StartsWith("Hoo!"));
  EXPECT_NEAR(speech().visible_characters.value(), 10.5, 1e-6);
  EXPECT_EQ(speech().measure().missing, "");
  fox.game.update({.pressed = {Key::e}}, window_size);
  EXPECT_EQ(speech().visible_characters, speech().measure().characters);
  fox.game.update({.pressed = {Key::e}}, window_size);
  EXPECT_THAT(speech().text, testing::StartsWith("Touch a lantern"));
  fox.run_to(11);
  EXPECT_EQ(speech().text, "");
}

TEST(Platformer, GoesOnFromTheLastLanternWhenItIsStartedAgain) {
  Runner fox;
  cross_the_lake(fox);
  std::filesystem::remove(fox.saves / "fox.json");
  fox.hold({Key::right}, [&] { return std::filesystem::exists(fox.saves / "fox.json"); });
  const Body left = fox.game.fox();
  const std::pair score{fox.game.fireflies(), fox.game.lives()};

  fox.game = Platformer{fox.setup};
  EXPECT_EQ(fox.level(), "grotto");
  EXPECT_EQ(fox.game.fox().box, left.box);
  EXPECT_EQ(std::pair(fox.game.fireflies(), fox.game.lives()), score);
  cross_the_grotto(fox);
  EXPECT_EQ(fox.level(), "den");

  fox.saves.write("fox.json", "{");
  fox.game = Platformer{fox.setup};
  EXPECT_EQ(fox.level(), "lakeside");
}

TEST(Platformer, ABatThatHasSeenTheFoxComesForIt) {
  Runner fox;
  cross_the_lake(fox);
  fox.run_to(10.2);
  fox.jump_to(13.5);
  fox.run_to(18.5);
  fox.jump_to(22);
  const int lives = fox.game.lives();
  fox.hold({}, [&] { return fox.game.lives() < lives; });
  EXPECT_TRUE(fox.game.level().bodies.at(1).box.overlaps(fox.game.fox().box));
}

TEST(Platformer, FallingInTheLakeFiveTimesEndsTheGame) {
  Runner fox;
  const Image start = picture_of(fox.game);
  for (const int lives : {4, 3, 2, 1, 0}) {
    fox.run_to(21.4);
    fox.hold({}, [&] { return fox.game.lives() == lives; });
    EXPECT_EQ(fox.game.lives(), lives);
  }
  EXPECT_EQ(fox.game.state(), Platformer::State::lost);
  EXPECT_THAT(hud_text(fox.game.hud()), HasSubstr("gone cold"));
  EXPECT_FALSE(picture_of(fox.game) == start);
}

}  // namespace
}  // namespace diorama::test
