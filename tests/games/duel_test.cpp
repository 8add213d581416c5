#include "duel/duel.hpp"

#include "games/playing.hpp"

namespace diorama::test {
namespace {

TEST(Duel, EachGamepadMovesItsOwnFighterAndFivePunchesWin) {
  const games::Setup setup;
  games::Duel duel{setup};
  const Image start = picture_of(duel);
  const auto x_of = [&](std::size_t player) { return duel.scene().position(duel.fighter(player).node).x; };
  Input input{.seconds = 1.0 / 60};
  input.pads[1].left_stick = {-1, 0};
  for (int frame = 0; frame < 90; ++frame) duel.update(input, window_size);
  EXPECT_EQ(x_of(0), -60);
  EXPECT_NEAR(x_of(1), -28, 1.5);

  input.pads[1] = {.pressed = {Key::pad_a}};
  for (int frame = 0; frame < 200 && !duel.over(); ++frame) duel.update(input, window_size);
  EXPECT_EQ(duel.fighter(0).health, 0);
  EXPECT_EQ(duel.fighter(1).health, 5);
  EXPECT_GT(loudness(setup.mixer), 0.1);
  EXPECT_FALSE(picture_of(duel) == start);
}

}  // namespace
}  // namespace diorama::test
