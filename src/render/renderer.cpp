#include <fmt/core.h>

#include <deque>
#include <diorama/renderer.hpp>

#include "render/frame_drawer.hpp"

namespace diorama {
namespace {

/// About what can be painted in the time that the least of frames takes.
constexpr std::int64_t pixels_a_frame = 20'000;

InstructionSet widest_for(Simd simd) {
  switch (simd) {
    case Simd::best: break;
    case Simd::none: return InstructionSet::portable;
    case Simd::sse4: return InstructionSet::sse4;
    case Simd::avx2: return InstructionSet::avx2;
    case Simd::avx512: return InstructionSet::avx512;
  }
  return InstructionSet::any;
}

/// One of several equal parts of a buffer, which may be empty.
template <class T>
std::span<T> share_of(std::span<T> all, std::size_t number, std::size_t count) {
  return all.subspan(all.size() / count * number, all.size() / count);
}

/// Keeps the error of the earliest frame, whichever thread meets it and when.
class FirstFailure {
 public:
  void note(int frame, const Problem& problem) {
    const std::lock_guard lock{mutex_};
    if (frame > frame_) return;
    frame_ = frame;
    problem_ = problem;
    problem_.message = fmt::format("camera {}: {}", frame, problem.message);
  }
  [[nodiscard]] bool comes_before(int frame) const { return frame_ < frame; }
  [[nodiscard]] Result<> result() const { return frame_ == none ? Result<>{} : problem_; }

 private:
  static constexpr int none = std::numeric_limits<int>::max();
  std::mutex mutex_;
  std::atomic<int> frame_ = none;
  Problem problem_;
};

}  // namespace

struct Renderer::Parts {
  FrameDrawer together;
  std::deque<FrameDrawer> alone{};  // One for each thread, once there are many frames to draw.
};

Renderer::Renderer(const RendererOptions& options)
    : parts_(new Parts{{choose_kernels(widest_for(options.simd)), options.threads, options.limits}}) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

Result<> Renderer::draw(const Scene& scene, const Camera& camera, ImageView frame, const DrawOptions& options) {
  if (!parts_) return Problem{.message = "the renderer was moved from"};
  return parts_->together.draw(scene, camera, frame, options);
}

Result<> Renderer::draw_many(const Scene& scene, std::span<const Camera> cameras, ImageView frames,
                             const DrawOptions& options) {
  if (!parts_) return Problem{.message = "the renderer was moved from"};
  if (cameras.empty() && frames.size.height == 0) return {};
  if (cameras.empty() || frames.size.height <= 0 || frames.size.height % cameras.size() != 0) {
    return Problem{.message = fmt::format("{} rows do not make {} frames", frames.size.height, cameras.size())};
  }
  if (auto checked = check_memory(frames, options); !checked) return checked;

  Engine& engine = parts_->together.engine;
  const Limits& limits = parts_->together.limits();
  while (std::ssize(parts_->alone) < threads()) parts_->alone.emplace_back(engine.kernels, 1, limits);
  const auto count = static_cast<int>(cameras.size());
  const Size size{frames.size.width, frames.size.height / count};
  FirstFailure failure;
  engine.workers.run(count, count * (pixels_a_frame + std::int64_t{size.width} * size.height), [&](int i, int worker) {
    if (failure.comes_before(i)) return;
    DrawOptions own = options;
    own.depth = share_of(options.depth, i, count);
    own.ids = share_of(options.ids, i, count);
    const ImageView frame{frames.row(i * size.height), size, frames.stride, frames.order};
    if (const auto drawn = parts_->alone[worker].draw(scene, cameras[i], frame, own); !drawn) {
      failure.note(i, drawn.error());
    }
  });
  return failure.result();
}

int Renderer::threads() const { return parts_ ? parts_->together.engine.workers.size() : 0; }

std::string_view Renderer::instruction_set() const { return parts_ ? parts_->together.engine.kernels.name : ""; }

}  // namespace diorama
