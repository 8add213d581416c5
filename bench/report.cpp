#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "support/pictures.hpp"

namespace diorama::bench {
namespace {

std::string milliseconds(double value) { return fmt::format("{:.{}f}", value, value < 1 ? 3 : value < 10 ? 2 : 1); }

std::string verdict(bool met) { return met ? "met" : "**missed**"; }

/// The columns "ratio" and "target".
std::string judge(const Goal& goal, double ours, double theirs, double frame_copy_time) {
  if (goal.kind == Goal::Kind::frame_copies_more) {
    const double copies = (ours - theirs) / frame_copy_time;
    return fmt::format("{:.1f} frame copies more | at most {}: {}", copies, goal.factor,
                       verdict(copies <= goal.factor));
  }
  const bool speed = goal.kind == Goal::Kind::times_as_fast;
  const double ratio = speed ? theirs / ours : ours / theirs;
  const std::string target = fmt::format("{} {}x: {}", speed ? "at least" : "at most", goal.factor,
                                         verdict(speed ? ratio >= goal.factor : ratio <= goal.factor));
  return fmt::format("{:.2f}x as {} | {}", ratio, speed ? "fast" : "long", goal.factor == 0 ? "" : target);
}

Image picture_at(const Contender& contender, int frame, const Row& row, const RunOptions& options) {
  contender.step(frame);
  Image picture = contender.picture();
  if (!options.pictures.empty()) {
    save_png(picture, options.pictures / fmt::format("{} {} {}.png", row.name, frame, contender.name)).value();
  }
  return picture;
}

/// Names each rival whose result is not Diorama's, on stderr.
bool results_agree(const Race& race, const Row& row, int frames, const RunOptions& options) {
  bool agree = options.alone || !race.same_result || race.same_result();
  if (!agree) fmt::print(stderr, "{}: the results differ\n", row.name);
  if (!race.diorama.picture) return agree;
  for (const int frame : {0, frames / 3, frames}) {
    const Image ours = picture_at(race.diorama, frame, row, options);
    for (const Contender& rival : race.rivals) {
      if (!rival.picture) continue;
      const testing::AssertionResult alike = test::agrees(picture_at(rival, frame, row, options), ours,
                                                          race.resampled ? test::resampled : test::Tolerance{});
      if (!alike) fmt::print(stderr, "{}: frame {} of {} is {}\n", row.name, frame, rival.name, alike.message());
      agree = agree && alike;
    }
  }
  return agree;
}

bool print_timed(const Row& row, const Timed& timed, const RunOptions& options) {
  const Race race = timed.work(options.alone ? row.setup.alone() : row.setup);
  std::vector<const Contender*> field{&race.diorama};
  for (const Contender& rival : race.rivals) field.push_back(&rival);
  const bool draws = race.diorama.picture && !options.alone;
  const Contender copy = draws ? frame_copy(row.setup.size) : Contender{};
  if (draws) field.push_back(&copy);

  const int frames = options.frames > 0 ? options.frames : timed.frames;
  const std::vector<Timing> times = time_in_turns(field, frames);
  const bool agree = results_agree(race, row, frames, options);

  std::string rivals;
  std::optional<double> fastest;
  bool compared = race.same_result && !options.alone;
  for (std::size_t i = 0; i < race.rivals.size(); ++i) {
    const Contender& rival = race.rivals[i];
    const Timing time = times[i + 1];
    rivals += fmt::format("{}{} {} / {}{}", i == 0 ? "" : "; ", rival.name, milliseconds(time.median),
                          milliseconds(time.p99), rival.counts ? "" : " (not counted)");
    if (rival.counts) fastest = std::min(fastest.value_or(time.median), time.median);
    compared = compared || rival.picture;
  }
  fmt::print("| {} | {} | {} / {} | {} | {} | {} | {} |\n", row.title, row.setup.threads, milliseconds(times[0].median),
             milliseconds(times[0].p99), draws ? fmt::format("{:.1f}", times[0].median / times.back().median) : "",
             rivals, fastest ? judge(timed.goal, times[0].median, *fastest, times.back().median) : " | ",
             !compared ? ""
             : agree   ? "same"
                       : "**differs**");
  return agree;
}

void print_weighed(const Row& row, const Weighed& weighed) {
  const Amount amount = weighed.weigh(row.setup);
  fmt::print("| {} | {:.1f} {} | at most {:.0f}: {} |\n", row.title, amount.value, weighed.unit, amount.limit,
             verdict(amount.value <= amount.limit));
}

std::string processor_name() {
  std::ifstream facts{"/proc/cpuinfo"};
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
  return "An unknown processor";
}

}  // namespace

void print_machine(const Setup& setup) {
  fmt::print("{}, {} processors, {}; compiler {}.\n", processor_name(), std::thread::hardware_concurrency(),
             Renderer{setup.renderer()}.instruction_set(), __VERSION__);
  fmt::print("Times are milliseconds, as median / 99th percentile. A ratio is of medians, to the fastest rival.\n");
}

void print_heading(const Table& table) {
  fmt::print("\n## {}\n\n", table.title);
  if (std::holds_alternative<Timed>(table.rows.front().measure)) {
    fmt::print("| work | threads | Diorama | frame copies | rivals | ratio | target | result |\n");
    fmt::print("|---|---|---|---|---|---|---|---|\n");
  } else {
    fmt::print("| work | Diorama | target |\n|---|---|---|\n");
  }
}

bool print_row(const Row& row, const RunOptions& options) {
  try {
    if (const auto* timed = std::get_if<Timed>(&row.measure)) return print_timed(row, *timed, options);
    print_weighed(row, std::get<Weighed>(row.measure));
    return true;
  } catch (const Unavailable& lack) {
    fmt::print("| {} | skipped: {} |\n", row.title, lack.reason);
    return true;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", row.name, error.what());
    return false;
  }
}

}  // namespace diorama::bench
