#include <fmt/core.h>

#include "tables/headlines.hpp"
#include "works/doom.hpp"

// Whole frames against peers.

namespace diorama::bench {
namespace {

/// The goal is for one thread. A second is judged by what it gains.
void add_on_one_and_two_threads(Table& table, const std::string& name, const std::string& title, Size size,
                                const Timed& timed) {
  table.rows.push_back({name, title, {size, 1}, timed});
  table.rows.push_back({name, title, {size, 2}, Timed{timed.work, {timed.goal.kind}, timed.frames}});
}

Race with_labels(const Work& work, const Setup& setup) {
  Setup labelled = setup.alone();
  labelled.labels = true;
  Race race = work(labelled);
  race.likeness = Likeness::exact;
  if (!setup.rivals) return race;
  // A frame, then a plain fill of the two buffers, is about the least that it could cost.
  const Contender colour = as_rival(work(setup.alone()), "colour alone", true);
  const auto both = std::make_shared<std::vector<std::uint32_t>>(std::size_t{2} * setup.size.width * setup.size.height);
  const auto fill = [both, draw = colour.step](int frame) {
    draw(frame);
    std::ranges::fill(*both, frame);
  };
  race.rivals = {colour, {.name = "colour and a fill", .step = fill, .counts = false}};
  return race;
}

}  // namespace

Table main_table() {
  Table table{"main", "Whole frames at 1920x1080"};
  for (const Headline& line : headlines()) {
    add_on_one_and_two_threads(table, line.name, line.title, Setup{}.size, {line.work, line.goal});
  }
  return table;
}

Table doom_table() {
  Table table{"doom", "Three turns in Freedoom at 1920x1080, as the mean / the slowest of each view's least time"};
  for (const Headline& line : doom_headlines()) {
    add_on_one_and_two_threads(table, line.name, line.title, Setup{}.size, {line.work, line.goal, 3 * DoomTurn::views});
  }
  return table;
}

Table size_table() {
  Table table{"sizes", "Other sizes of frame"};
  for (const Headline& line : headlines()) {
    const auto add = [&](Size size, double factor, int frames) {
      const std::string text = fmt::format("{}x{}", size.width, size.height);
      add_on_one_and_two_threads(table, line.name + "@" + text, line.title + ", " + text, size,
                                 {line.work, {line.goal.kind, factor}, frames});
    };
    add({320, 200}, line.factor_when_small, 3000);
    add({1280, 720}, 0, 300);
    add({3840, 2160}, 0, 100);
  }
  return table;
}

Table label_table() {
  Table table{"labels", "Frames with depth and ids, against colour alone"};
  for (const Headline& line : all_headlines()) {
    for (const Size size : {Size{84, 84}, Size{640, 400}, Setup{}.size}) {
      const std::string text = fmt::format("{}x{}", size.width, size.height);
      const Timed timed{std::bind_front(with_labels, line.work), as_long(1.5), size.width < 1000 ? 1080 : 360};
      table.rows.push_back({"labels-" + line.name + "@" + text, line.title + ", " + text, {size}, timed});
    }
  }
  return table;
}

Table layer_table() {
  Table table{"layers", "More and fewer parallax layers than eight, at 1920x1080"};
  for (const int count : {1, 2, 4, 16, 32, 64}) {
    table.rows.push_back({fmt::format("layers-{}", count),
                          fmt::format("{} {}", count, count == 1 ? "layer" : "layers"),
                          {},
                          Timed{parallax_work(count), as_fast(), 100}});
  }
  return table;
}

}  // namespace diorama::bench
