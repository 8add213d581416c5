#pragma once

#include <cstdint>
#include <diorama/camera.hpp>
#include <diorama/image.hpp>
#include <diorama/limits.hpp>
#include <diorama/result.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace diorama {

class Scene;

/// The widest instruction set that a renderer may use. Where the processor lacks it, the renderer takes the next below.
enum class Simd { best, none, sse4, avx2, avx512 };
enum class Filter { nearest, linear };

/// None of these changes a pixel.
struct RendererOptions {
  int threads = 0;  ///< With the caller's own. 0 is one for each processor that the program may use.
  Simd simd = Simd::best;
  Limits limits{};
};

struct DrawOptions {
  Filter filter = Filter::nearest;
  std::optional<Color> background{};  ///< In place of the scene's.
  bool hud = true;                    ///< False leaves out `screen` nodes, as a minimap does.
  bool overlay = false;               ///< Draws over what the frame holds, with no background.

  // Each is empty, or has an entry for each pixel of the frame, row after row, and then gets what `pick` finds there.
  std::span<float> depth{};        ///< Its `distance`; infinity where there is nothing.
  std::span<std::uint32_t> ids{};  ///< Its node's `slot`, for `Scene::find_slot`; 0 where there is no node.
};

/// Draws scenes. It owns its threads and keeps its working memory, so a steady frame allocates nothing.
/// One thread at a time may use it.
class Renderer {
 public:
  explicit Renderer(const RendererOptions& options = {});
  Renderer(const Renderer&) = delete;
  Renderer(Renderer&& other) noexcept;  ///< Leaves `other` with no threads, and its `draw` fails.
  Renderer& operator=(const Renderer&) = delete;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Draws an updated `scene` over all of `frame`. Fails for a camera or a frame out of range, for more work than
  /// `Limits::overdraw` allows, or for want of memory.
  Result<> draw(const Scene& scene, const Camera& camera, ImageView frame, const DrawOptions& options = {});
  /// Draws a frame for each camera. They are of one size, and lie one under another in `frames` and in the buffers of
  /// `options`. Each is drawn by one thread, which suits many small ones. The error is that of the first that failed.
  Result<> draw_many(const Scene& scene, std::span<const Camera> cameras, ImageView frames,
                     const DrawOptions& options = {});

  [[nodiscard]] int threads() const;
  /// The instruction set that it chose, such as "AVX2".
  [[nodiscard]] std::string_view instruction_set() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace diorama
