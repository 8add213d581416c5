#include "loop/loop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "loop/periods.hpp"
#include "loop/scrollers.hpp"

namespace diorama::app {
namespace {

constexpr double seconds_a_turn = 8, longest_seconds = 60;
/// The fastest layer crosses the picture in this time, unless the length is given.
constexpr double seconds_a_crossing = 2;
/// The share by which a layer's speed may be changed, where an exact loop would be too long.
constexpr double tolerance = 0.04;
/// A layer is as good as still if it is so many times as slow as the fastest, and needs so many crossings to come
/// round.
constexpr double most_depths = 32, most_crossings = 64;

bool is_whole(Vec2 pixels) {
  return std::abs(std::remainder(pixels.x, 1)) + std::abs(std::remainder(pixels.y, 1)) < 1e-6;
}

std::optional<double> given_seconds(const Request& request) {
  return request.frames ? *request.frames / request.frames_a_second() : request.seconds;
}

/// Near to `wanted`, and if it can be a whole number of each period.
std::optional<double> seconds_near(double wanted, const Periods& periods) {
  const std::optional<double> cycle = common_multiple(periods, longest_seconds);
  if (!cycle || *cycle > longest_seconds) return std::nullopt;
  return *cycle * std::max(std::round(wanted / *cycle), 1.0);
}

/// What it takes, at `rate`, to move each scroller by one period.
Periods periods_at(Vec2 Scroller::*rate, const std::vector<Scroller>& scrollers) {
  Periods periods;
  for (const Scroller& one : scrollers) {
    const Vec2 shift = one.*rate;
    if (!one.can_shift(shift)) continue;
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
      if (std::abs(shift.*axis) > length(shift) * 1e-9) periods.insert(one.period.*axis / std::abs(shift.*axis));
    }
  }
  std::erase_if(periods, [](double period) { return !std::isnormal(period); });
  return periods;
}

/// Chooses how far the side camera travels and in what time, so that each layer moves by whole periods.
class Scroll {
 public:
  Scroll(const Request& request, Size picture, Scene& scene) : request_(request), picture_(picture), scene_(scene) {
    look_along({1, 0});
    if (distances_.empty()) look_along({0, 1});
    if (!moves()) return;
    if (distances_.empty()) {
      hasten_drifts();
    } else {
      choose_travel();
    }
    const std::optional<double> given = given_seconds(request);
    seconds_ = given ? *given : usual_seconds();
    avoid_doubled_frames();
  }

  [[nodiscard]] bool moves() const { return !distances_.empty() || !drift_times_.empty(); }
  [[nodiscard]] double seconds() const { return seconds_; }

  /// Starts the camera, and gives each layer what drift it needs to come round, or else to hold still.
  void start(std::vector<Problem>& warnings) const {
    const Place place{request_.files.size() > 1 ? "" : request_.file.string()};
    const auto warn = [&](std::string message) { warnings.push_back({place, std::move(message)}); };
    SideCamera& camera = scene_.settings().side_camera;
    std::vector<Drift> drifts;
    std::vector<NodeId> held;
    for (const Scroller& one : scrollers_) {
      const Vec2 own = one.per_travel * travel_ + one.per_second * seconds_, whole = looped_shift(one);
      const double off = one.pixels_in(whole - own);
      drifts.push_back({one.node, off < 1e-6 ? Vec2{} : one.to_world.turn(whole - own) / seconds_});
      // Snapping rounds the camera and each node apart, which comes round only if both move by whole pixels.
      camera.snap = camera.snap && is_whole(one.to_picture.turn(one.per_travel * travel_)) &&
                    is_whole(one.to_picture.turn(whole));
      if (off < 1) continue;
      if (one.period == Vec2{} || !one.can_shift(own)) {
        held.push_back(one.node);
      } else if (whole == Vec2{}) {
        warn(fmt::format("{} is too slow to come round in the loop, so it holds still", name_of(one.node)));
      } else {
        warn(fmt::format("{} moves at {:.1f}% of its speed, so as to come round with the rest", name_of(one.node),
                         100 * length(whole) / length(own)));
      }
    }
    if (!held.empty()) {
      const std::string others = held.size() > 1 ? fmt::format(", as do {} more", held.size() - 1) : "";
      warn(fmt::format("{} does not repeat, so it holds still{}; --hide leaves a layer out", name_of(held.front()),
                       others));
    }
    add_drifts(scene_, drifts);
    scene_.settings().camera_animation = {.velocity = way_ * (travel_ / seconds_)};
  }

 private:
  void look_along(Vec2 way) {
    way_ = way;
    scrollers_ = find_scrollers(scene_, scene_.settings().side_camera, picture_, way);
    distances_ = periods_at(&Scroller::per_travel, scrollers_);
    drift_times_ = periods_at(&Scroller::per_second, scrollers_);
  }

  [[nodiscard]] Vec2 looped_shift(const Scroller& one) const {
    return one.whole_periods(one.per_travel * travel_ + one.per_second * (seconds_ * haste_));
  }

  [[nodiscard]] std::string name_of(NodeId node) const {
    while (scene_.name(node).empty() && node != Scene::root()) node = scene_.parent(node);
    return node == Scene::root() ? "a node with no name" : fmt::format("\"{}\"", scene_.name(node));
  }

  /// In pixels, among those that repeat.
  [[nodiscard]] double fastest_at(Vec2 Scroller::*rate) const {
    double fastest = 0;
    for (const Scroller& one : scrollers_) {
      if (one.can_shift(one.*rate)) fastest = std::max(fastest, one.pixels_in(one.*rate));
    }
    return fastest;
  }

  /// Where the camera moves nothing, the layers' own drift must bring one round, and move one in every frame.
  void hasten_drifts() {
    const double to_come_round = *drift_times_.begin() / given_seconds(request_).value_or(longest_seconds);
    haste_ = std::max({1.0, to_come_round, request_.frames_a_second() / fastest_at(&Scroller::per_second)});
    Periods shorter;
    for (const double time : drift_times_) shorter.insert(time / haste_);
    drift_times_ = shorter;
  }

  void choose_travel() {
    const double fastest = fastest_at(&Scroller::per_travel);
    const double pixels = way_.x != 0 ? picture_.width : picture_.height;
    crossing_ = std::max(pixels, seconds_a_crossing * request_.frames_a_second()) / fastest;
    std::vector<Scroller> lively = scrollers_;
    std::erase_if(lively, [&](const Scroller& one) { return one.pixels_in(one.per_travel) * most_depths < fastest; });
    Periods needed = periods_at(&Scroller::per_travel, lively);
    needed.insert(most_crossings * crossing_);
    distances_.erase(distances_.upper_bound(std::max(*needed.rbegin(), *distances_.begin())), distances_.end());

    constexpr double most_hurry = 4;
    const double most_seconds = std::min(most_hurry * given_seconds(request_).value_or(HUGE_VAL), longest_seconds);
    std::optional<double> lap = common_multiple(distances_, crossing_ * most_seconds / seconds_a_crossing);
    if (!lap) lap = common_multiple(distances_, HUGE_VAL, tolerance);
    lap_ = lap.value_or(*distances_.rbegin());
    travel_ = lap_ * std::max(std::floor(crossing_ / lap_), 1.0);
  }

  [[nodiscard]] double usual_seconds() const {
    const double unhurried = travel_ > 0 ? seconds_a_crossing * travel_ / crossing_ : *drift_times_.rbegin();
    const double wanted = std::clamp(std::floor(unhurried + 1e-6), 1.0, longest_seconds);
    const Periods of_animation = animation_periods(scene_);
    Periods of_all = drift_times_;
    of_all.insert(of_animation.begin(), of_animation.end());
    return seconds_near(wanted, of_all).value_or(seconds_near(wanted, of_animation).value_or(wanted));
  }

  /// Adds laps, or haste, until some layer moves a pixel in each frame. A step of a whole period is no move.
  void avoid_doubled_frames() {
    const int frames = frames_in(seconds_, request_);
    const auto shows_motion = [&](const Scroller& one) {
      const Vec2 step = looped_shift(one) / frames;
      return one.pixels_in(step - one.whole_periods(step)) >= 1 - 1e-9;
    };
    const double travel = travel_, haste = haste_;
    for (int more = 0; more < std::min(2 * frames, 1 << 16); ++more) {
      travel_ = travel + more * lap_;
      if (travel == 0) haste_ = haste * (1 + more / 8.0);
      if (std::ranges::any_of(scrollers_, shows_motion)) return;
    }
    // Art that is one pixel wide never seems to move.
    travel_ = travel;
    haste_ = haste;
  }

  const Request& request_;
  Size picture_;
  Scene& scene_;

  Vec2 way_;
  std::vector<Scroller> scrollers_;
  Periods distances_, drift_times_;
  double crossing_ = 0;  // The travel in which the fastest layer crosses the picture.
  double lap_ = 0;       // The least travel that brings every layer round.
  double haste_ = 1;     // Multiplies the drifts.
  double travel_ = 0, seconds_ = 1;
};

}  // namespace

Result<double> make_loop(const Request& request, Size frame, Scene& scene, std::vector<Problem>& warnings) {
  scene.update(0);
  Settings& settings = scene.settings();
  if (settings.view == View::first_person) {
    settings.first_person_camera = std::get<FirstPersonCamera>(scene.camera());
    const std::optional<double> given = given_seconds(request);
    const double seconds =
        given ? *given : seconds_near(seconds_a_turn, animation_periods(scene)).value_or(seconds_a_turn);
    settings.camera_animation = {.spin = 360 / seconds};
    return seconds;
  }

  settings.side_camera = std::get<SideCamera>(scene.camera());
  const Scroll scroll{request, settings.side_camera.resolution.value_or(frame), scene};
  if (!scroll.moves())
    return Problem{{request.file.string()}, "--loop needs a layer that repeats and scrolls, and there is none"};
  scroll.start(warnings);
  return scroll.seconds();
}

int frames_in(double seconds, const Request& request) {
  return static_cast<int>(std::clamp<double>(std::round(seconds * request.frames_a_second()), 1, most_frames));
}

}  // namespace diorama::app
