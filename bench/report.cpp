#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "likeness.hpp"
#include "timing.hpp"

namespace diorama::bench {
namespace {

std::string milliseconds(double value) { return fmt::format("{:.{}f}", value, value < 1 ? 3 : value < 10 ? 2 : 1); }
std::string milliseconds(Timing time) { return milliseconds(time.usual) + " / " + milliseconds(time.slow); }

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
  const int last = race.views > 0 ? race.views / 2 : frames;
  for (const int frame : {0, last / 3, last}) {
    const Image ours = picture_at(race.diorama, frame, row, options);
    for (const Contender& rival : race.rivals) {
      if (!rival.picture) continue;
      const testing::AssertionResult same = alike(picture_at(rival, frame, row, options), ours, race.likeness);
      if (!same) fmt::print(stderr, "{}: frame {} of {} is {}\n", row.name, frame, rival.name, same.message());
      agree = agree && same;
    }
  }
  return agree;
}

/// What is timed beside a race's contenders, for scale.
struct Yardsticks {
  std::optional<Contender> one_thread{}, frame_copy{};
};

Yardsticks yardsticks_for(const Race& race, const Work& work, const Setup& setup) {
  Yardsticks yardsticks;
  if (!setup.rivals || !race.diorama.picture) return yardsticks;
  yardsticks.frame_copy = frame_copy(setup.size);
  if (setup.threads > 1) yardsticks.one_thread = work({setup.size, 1, false, setup.simd, setup.labels}).diorama;
  return yardsticks;
}

/// The column "gain".
std::string judge_gain(double gain, double least) {
  return fmt::format("{:.2f}x, at least {}x: {}", gain, least, verdict(gain >= least));
}

bool print_timed(const Row& row, const Timed& timed, const RunOptions& options) {
  const Setup setup = options.alone ? row.setup.alone() : row.setup;
  Race race = timed.work(setup);
  std::erase_if(race.rivals, [&](const Contender& rival) { return rival.threads != setup.threads; });
  const auto [one_thread, copy] = yardsticks_for(race, timed.work, setup);
  std::vector<const Contender*> field{&race.diorama};
  for (const Contender& rival : race.rivals) field.push_back(&rival);
  if (one_thread) field.push_back(&*one_thread);
  if (copy) field.push_back(&*copy);

  const int frames = options.frames > 0 ? options.frames : timed.frames;
  const std::vector<Timing> times = time_in_turns(field, frames, race.views);
  const bool agree = results_agree(race, row, frames, options);
  const double ours = times.front().usual, copy_time = times.back().usual;

  std::string rivals;
  std::optional<double> fastest;
  bool compared = race.same_result && !options.alone;
  for (std::size_t i = 0; i < race.rivals.size(); ++i) {
    const Contender& rival = race.rivals[i];
    const Timing time = times[i + 1];
    rivals += fmt::format("{}{} {}", i == 0 ? "" : "; ", rival.name, milliseconds(time));
    if (!rival.counts) rivals += fmt::format(" ({:.2f}x, not counted)", time.usual / ours);
    if (rival.counts) fastest = std::min(fastest.value_or(time.usual), time.usual);
    compared = compared || rival.picture;
  }
  fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} |\n", row.title, setup.threads, milliseconds(times.front()),
             copy ? fmt::format("{:.1f}", ours / copy_time) : "", rivals,
             fastest ? judge(timed.goal, ours, *fastest, copy_time) : " | ",
             one_thread
                 ? judge_gain(times[1 + race.rivals.size()].usual / ours, timed.gain.value_or(least_gain(setup.size)))
                 : "",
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

void print_machine() {
  fmt::print("{}, {} processors; compiler {}.\n", processor_name(), std::thread::hardware_concurrency(), __VERSION__);
  fmt::print("Times are milliseconds, as median / 99th percentile. A ratio is of medians, to the fastest rival.\n");
  fmt::print("A rival has as many threads as Diorama. A gain is over Diorama on one thread, in the same run.\n");
}

void print_heading(const Table& table, const Setup& setup) {
  fmt::print("\n## {} (SIMD: {})\n\n", table.title, Renderer{setup.renderer()}.instruction_set());
  if (std::holds_alternative<Timed>(table.rows.front().measure)) {
    fmt::print("| work | threads | Diorama | frame copies | rivals | ratio | target | gain | result |\n");
    fmt::print("|---|---|---|---|---|---|---|---|---|\n");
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
