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
  /// For one in another process: the milliseconds of the last step, by its own clock.
  std::function<double()> own_time{};
};

/// How near to Diorama's the rivals' pictures must be.
enum class Likeness {
  exact,
  close,
  resampled,  ///< They scale with less precision, so a few more texel edges may move.
  paletted,   ///< They have 256 colours, so only the tone of each small block is compared.
};

struct Race {
  Contender diorama{};
  std::vector<Contender> rivals{};
  /// For work that draws no frame: true if the contenders' last steps had the same result.
  std::function<bool()> same_result{};
  Likeness likeness = Likeness::close;
  std::size_t image_bytes = 0;  ///< Diorama's decoded art and its frame.
  int views = 0;                ///< If set, the frames repeat after so many, and are timed view by view.
};

/// As the command's `--simd` spells them.
inline const std::map<std::string, Simd> simd_names{
    {"best", Simd::best}, {"avx512", Simd::avx512}, {"avx2", Simd::avx2}, {"sse4", Simd::sse4}, {"none", Simd::none}};

struct Setup {
  Size size{1920, 1080};
  int threads = 1;
  bool rivals = true;         ///< False when only Diorama is run.
  std::string simd = "avx2";  ///< One of `simd_names`. It holds Diorama alone: the rivals use all that they can.
  bool labels = false;        ///< Diorama also fills a depth buffer and an id buffer.

  [[nodiscard]] Setup alone() const { return {size, threads, false, simd, labels}; }
  [[nodiscard]] RendererOptions renderer() const { return {.threads = threads, .simd = simd_names.at(simd)}; }
};

/// Thrown by work that needs something which this machine lacks.
struct Unavailable {
  std::string reason;
};

/// Draws `scene` with the camera that `advance` returns, after any changes that it makes to the scene.
Race diorama_race(Scene scene, const Setup& setup, std::function<Camera(Scene&, int frame)> advance,
                  Filter filter = Filter::nearest, double seconds_a_frame = 1.0 / 60);
/// Diorama's side of another race, as a rival.
Contender as_rival(const Race& race, std::string name, bool same_picture);
/// A peer on the setup's threads: each has a copy of its own, which `make` confines to some of the frame's columns.
Contender in_columns(const Setup& setup, const std::function<Contender(Region part)>& make);
/// Copies one frame to another, which is the least that drawing one from memory could cost.
Contender frame_copy(Size size);

}  // namespace diorama::bench
