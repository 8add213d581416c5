#include <algorithm>
#include <diorama/art.hpp>

#include "scene/timeline.hpp"

namespace diorama {
namespace {

/// Whole microseconds add up exactly, where 0.1 + 0.2 would miss 0.3.
double microseconds(double seconds) { return std::floor(seconds * 1e6 + 0.5); }

}  // namespace

struct Art::Data {
  struct Step {
    double end = 0;  // In microseconds.
    std::size_t frame = 0;
  };

  std::vector<Frame> frames{};
  Loop loop = Loop::repeat;
  std::vector<Step> steps{};  // One whole cycle; empty for a still picture.
  bool stops = false;
  std::optional<Color> color{};
  std::vector<Art> views{};

  void plan_steps() {
    const std::size_t count = frames.size(), cycle = loop == Loop::ping_pong ? 2 * count - 2 : count;
    stops = loop == Loop::once;
    double end = 0;
    for (std::size_t step = 0; step < cycle; ++step) {
      const std::size_t frame = step < count ? step : cycle - step;
      const double duration = microseconds(frames[frame].seconds);
      const bool passes = duration > 0 && std::isfinite(end + duration);
      if (passes) end += duration;
      steps.push_back({end, frame});
      if (!passes) {
        stops = true;
        return;
      }
    }
  }
};

Art::Art(Color color) {
  Image texel{1, 1};
  texel.set(0, 0, color);
  data_ = std::make_shared<Data>(Data{.frames = {{Texture{std::move(texel)}}}, .color = color});
}

Art::Art(Texture image) {
  if (image) data_ = std::make_shared<Data>(Data{.frames = {{std::move(image)}}});
}

Art Art::clip(std::vector<Frame> frames, Loop loop) {
  if (frames.empty()) return {};
  Data data{.frames = std::move(frames), .loop = loop};
  if (data.frames.size() > 1) data.plan_steps();
  Art art;
  art.data_ = std::make_shared<Data>(std::move(data));
  return art;
}

Art Art::from_sheet(const Texture& sheet, Size cell, double seconds, const std::vector<int>& cells, Loop loop) {
  if (cell.width <= 0 || cell.height <= 0) return {};
  const int columns = sheet.size().width / cell.width, count = columns * (sheet.size().height / cell.height);
  std::vector<Frame> frames;
  const auto add = [&](int n) {
    if (n < 0 || n >= count) return;
    frames.push_back(
        {sheet.crop({n % columns * cell.width, n / columns * cell.height, cell.width, cell.height}), seconds});
  };
  for (const int n : cells) add(n);
  for (int n = 0; cells.empty() && n < count; ++n) add(n);
  return clip(std::move(frames), loop);
}

Art Art::directional(std::vector<Art> views) {
  if (views.empty()) return {};
  for (Art& view : views) {
    if (!view.views().empty()) view = Art{view.views().front()};
  }
  Data data = views.front() ? *views.front().data_ : Data{.frames = {Frame{}}};
  data.color.reset();
  data.views = std::move(views);
  Art art;
  art.data_ = std::make_shared<Data>(std::move(data));
  return art;
}

const Frame& Art::at(double seconds) const {
  if (!data_) {
    static const Frame none;
    return none;
  }
  const auto& steps = data_->steps;
  if (steps.empty()) return data_->frames.front();
  const double time = data_->stops ? microseconds(seconds) : wrap_time(microseconds(seconds), steps.back().end);
  const auto step =
      std::upper_bound(steps.begin(), steps.end() - 1, time, [](double t, const Data::Step& s) { return t < s.end; });
  return data_->frames[step->frame];
}

std::optional<Color> Art::color() const { return data_ ? data_->color : std::nullopt; }
std::span<const Frame> Art::frames() const { return data_ ? data_->frames : std::span<const Frame>{}; }
Loop Art::loop() const { return data_ ? data_->loop : Loop::repeat; }
std::span<const Art> Art::views() const { return data_ ? data_->views : std::span<const Art>{}; }

bool Art::operator==(const Art& other) const {
  if (data_ == other.data_) return true;
  if (!data_ || !other.data_) return false;
  if (color() || other.color()) return color() == other.color();
  return data_->frames == other.data_->frames && loop() == other.loop() && data_->views == other.data_->views;
}

}  // namespace diorama
