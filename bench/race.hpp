#pragma once

#include <diorama/diorama.hpp>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace diorama::bench {

/// One way to do a piece of work.
struct Contender {
  std::string name{};
  /// Does all the work of one frame. The result depends on the frame's number alone.
  std::function<void(int frame)> step{};
  /// What the last step drew, if that should be Diorama's picture.
  std::function<Image()> picture{};
  /// False for one that does other work, and is only shown for scale.
  bool counts = true;
  int threads = 1;  ///< A rival counts only against as many.
};

struct Race {
  Contender diorama{};
  std::vector<Contender> rivals{};
  /// For work that draws no frame: true if the contenders' last steps had the same result.
  std::function<bool()> same_result{};
  bool resampled = false;       ///< The rivals scale with less precision, so a few more texel edges may move.
  std::size_t image_bytes = 0;  ///< Diorama's decoded art and its frame.
};

/// As the command's `--simd` spells them.
inline const std::map<std::string, Simd> simd_names{
    {"best", Simd::best}, {"avx512", Simd::avx512}, {"avx2", Simd::avx2}, {"sse4", Simd::sse4}, {"none", Simd::none}};

struct Setup {
  Size size{1920, 1080};
  int threads = 1;
  bool rivals = true;         ///< False when only Diorama is run.
  std::string simd = "avx2";  ///< One of `simd_names`. It holds Diorama alone: the rivals use all that they can.

  [[nodiscard]] Setup alone() const { return {size, threads, false, simd}; }
  [[nodiscard]] RendererOptions renderer() const { return {.threads = threads, .simd = simd_names.at(simd)}; }
};

/// Thrown by work that needs something which this machine lacks.
struct Unavailable {
  std::string reason;
};

struct Timing {
  double median = 0, p99 = 0;  ///< Milliseconds.
};

/// Times each over the same frames. They take turns, so that a busy spell on the machine slows them alike.
std::vector<Timing> time_in_turns(const std::vector<const Contender*>& contenders, int frames);

/// Draws `scene` with the camera that `advance` returns, after any changes that it makes to the scene.
Race diorama_race(Scene scene, const Setup& setup, std::function<Camera(Scene&, int frame)> advance,
                  Filter filter = Filter::nearest);
/// Diorama's side of another race, as a rival.
Contender as_rival(const Race& race, std::string name, bool same_picture);
/// A peer on the setup's threads: each has a copy of its own, which `make` confines to some of the frame's columns.
Contender in_columns(const Setup& setup, const std::function<Contender(Region part)>& make);
/// Copies one frame to another, which is the least that drawing one from memory could cost.
Contender frame_copy(Size size);

}  // namespace diorama::bench
