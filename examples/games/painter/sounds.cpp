#include "sounds.hpp"

#include "tape.hpp"

namespace diorama::demo {
namespace {

const Timbre flute{.harmonics = {1, 0.25, 0.12}, .noise = 0.04, .attack = 0.04, .half_life = 1.2, .vibrato = 0.12};
const Timbre harp{.harmonics = {1, 0.5, 0.2, 0.1}, .half_life = 0.14};
const Timbre bell{.harmonics = {1, 0, 0.3, 0, 0.15, 0, 0.08}, .half_life = 0.25};
const Timbre bass{.harmonics = {1, 0.5, 0.25}, .attack = 0.01, .half_life = 0.5};
const Timbre organ{.harmonics = {1, 0.6, 0.3, 0.3}, .attack = 0.5, .half_life = 4, .vibrato = 0.05};
const Timbre brush{.harmonics = {}, .noise = 1, .half_life = 0.02};
const Timbre thump{.harmonics = {1, 0.3}, .noise = 0.6, .half_life = 0.05, .slide = -90};

Sound lakeside_music() {
  constexpr double beat = 0.24;
  return Tape{64 * beat}
      .tune(flute, beat, 0.5,
            "E5 - G5 - C6 - B5 A5   G5 - - - D5 - G5 -   A5 - G5 E5 C5 - E5 -   F5 - - - - - . . "
            "E5 - G5 - C6 - D6 E6   D6 - B5 - G5 - - -   A5 - F5 A5 G5 - D5 -   C5 - - - - - . . ")
      .tune(harp, beat, 0.35,
            "C4 G4 E4 G4 C4 G4 E4 G4   B3 G4 D4 G4 B3 G4 D4 G4   A3 E4 C4 E4 A3 E4 C4 E4   A3 F4 C4 F4 A3 F4 C4 F4 "
            "C4 G4 E4 G4 C4 G4 E4 G4   B3 G4 D4 G4 B3 G4 D4 G4   A3 F4 C4 F4 B3 G4 D4 G4   C4 G4 E4 G4 C4 E4 G4 E4 ")
      .tune(bass, 4 * beat, 0.5, "C3 G2 G2 D3 A2 E3 F2 C3 C3 G2 G2 D3 F2 G2 C3 G2")
      .echo(3 * beat, 0.22)
      .tune(brush, beat, 0.1, ". . C8 . . . C8 C8")
      .finish();
}

Sound cave_music() {
  constexpr double beat = 0.4;
  return Tape{48 * beat}
      .tune(bell, beat, 0.4,
            "A4 - - E5 - - C5 - B4 A4 - -   F4 - - C5 - - A4 - - - - -   G4 - - D5 - - B4 - A4 G4 - -   E4 - - B4 - - "
            "G#4 - - - - -")
      .tune(organ, 12 * beat, 0.2, "A2 F2 G2 E2")
      .tune(organ, 12 * beat, 0.1, "C4 A3 B3 B3")
      .echo(1.5 * beat, 0.45)
      .finish();
}

Sound garden_music() {
  constexpr double beat = 0.3;
  return Tape{64 * beat}
      .tune(bell, beat, 0.35,
            "D5 - F5 - A5 - G#5 - A5 - - - . . . .   A#5 - A5 - G5 - F5 - D5 - - - . . . . "
            "G5 - A#5 - D6 - C#6 - D6 - - - A#5 - G5 -   A5 - - - E5 - G5 - C#5 - - - . . . . ")
      .tune(organ, 16 * beat, 0.16, "F3 F3 G3 E3")
      .tune(organ, 16 * beat, 0.12, "A3 A#3 A#3 A3")
      .echo(3 * beat, 0.4)
      .tune(bass, 2 * beat, 0.4,
            "D2 . A2 D2 D2 . A2 . A#1 . F2 A#1 A#1 . F2 . G2 . D2 G2 G2 . D2 . A1 . E2 A1 A1 . C#2 . ")
      .finish();
}

Sound one_note(const Timbre& timbre, double seconds, double pitch) {
  return Tape{seconds}.note(timbre, 0, seconds, pitch, 1).finish();
}

Sound chime() { return Tape{0.48}.tune(bell, 0.06, 1, "E6 B6 - - - - - -").finish(); }
Sound fanfare() { return Tape{1.32}.tune(flute, 0.11, 1, "C5 E5 G5 C6 - G5 C6 - - - - -").finish(); }
Sound hurt() {
  return one_note({.harmonics = {1, 0, 0.5, 0, 0.3}, .noise = 0.5, .half_life = 0.12, .slide = -50}, 0.35, 62);
}

Sound crackle() {
  constexpr double seconds = 1.6;
  Tape tape{seconds};
  // Each breath of the roar swells as the last dies away.
  for (const double start : {0.0, 0.4, 0.8, 1.2})
    tape.note({.harmonics = {}, .noise = 1, .attack = 0.4, .half_life = 0.4}, start, seconds, 45, 1);
  for (const double start : {0.1, 0.37, 0.45, 0.83, 1.2, 1.26, 1.49})
    tape.note({.harmonics = {}, .noise = 1, .attack = 0.001, .half_life = 0.003}, start, 0.04, 100, 0.7);
  return tape.finish();
}

}  // namespace

Sounds platformer_sounds() {
  return {{"music-lakeside", lakeside_music()},
          {"music-caves", cave_music()},
          {"jump", one_note({.harmonics = {1, 0.3}, .half_life = 0.08, .slide = 80}, 0.18, 60)},
          {"bounce", one_note({.harmonics = {1, 0.5}, .half_life = 0.15, .slide = 50, .vibrato = 2}, 0.4, 48)},
          {"stomp", one_note(thump, 0.2, 55)},
          {"hoot", one_note({.harmonics = {1, 0.1}, .attack = 0.03, .half_life = 0.12, .slide = -8}, 0.3, 64)},
          {"catch", chime()},
          {"lantern", Tape{0.72}.tune(harp, 0.09, 1, "C5 G5 C6 E6 - - - -").finish()},
          {"hurt", hurt()},
          {"win", fanfare()}};
}

Sounds maze_sounds() {
  return {
      {"music-garden", garden_music()},
      {"cast", one_note({.harmonics = {1, 0.5, 0.3}, .noise = 0.8, .half_life = 0.07, .slide = -110}, 0.28, 92)},
      {"wail",
       one_note({.harmonics = {1, 0.2}, .attack = 0.2, .half_life = 0.5, .slide = -5, .vibrato = 0.8}, 1.1, 72)},
      {"banish", one_note({.harmonics = {1, 0.3}, .noise = 0.5, .half_life = 0.2, .slide = 40, .vibrato = 1}, 0.7, 66)},
      {"grind", one_note({.harmonics = {0.2, 0.15, 0.1}, .noise = 3, .attack = 0.05, .half_life = 0.6}, 0.7, 38)},
      {"fire", crackle()},
      {"find", chime()},
      {"hurt", hurt()},
      {"win", fanfare()}};
}

}  // namespace diorama::demo
