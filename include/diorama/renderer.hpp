/// @file
/// Draws a scene into pixels.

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
enum class Simd {
  best,    ///< The widest that the processor has. Off x86-64, every value but `none` means this.
  none,    ///< Plain C++.
  sse4,    ///< At most SSE4.
  avx2,    ///< At most AVX2.
  avx512,  ///< At most AVX-512.
};
/// How art is sampled where it is scaled or turned.
enum class Filter {
  nearest,  ///< Takes the texel under each pixel's centre, which keeps pixel art sharp.
  linear,   ///< Mixes the four nearest texels, with mipmaps in first person.
};

/// What a renderer may use. None of these changes a pixel.
struct RendererOptions {
  /// How many threads draw, with the caller's own. 0 is one for each processor that the program may use.
  int threads = 0;
  Simd simd = Simd::best;  ///< The widest instruction set that it may use.
  Limits limits{};         ///< A frame is refused if it goes over `frame_pixels` or `overdraw`.
};

/// How to draw one frame, and what to record beside its colours.
struct DrawOptions {
  Filter filter = Filter::nearest;    ///< How art is sampled.
  std::optional<Color> background{};  ///< Shows where nothing is drawn, in place of the scene's.
  bool hud = true;                    ///< False leaves out `screen` nodes, as a minimap does.
  bool overlay = false;               ///< Draws over what the frame holds, with no background.

  /// Unless empty, gets the `distance` that `pick` finds at each pixel, or infinity where there is nothing. It must
  /// have an entry for each pixel of the frame, row after row.
  std::span<float> depth{};
  /// Unless empty, gets the `slot` of the node that `pick` finds at each pixel, for `Scene::find_slot`, or 0 where
  /// there is none. It must have an entry for each pixel of the frame, row after row.
  std::span<std::uint32_t> ids{};
};

/// Draws scenes. It owns its threads and keeps its working memory, so a steady frame allocates nothing.
/// One thread at a time may use it.
class Renderer {
 public:
  /// Makes a renderer. Keep it from frame to frame, since it holds threads and memory.
  explicit Renderer(const RendererOptions& options = {});
  Renderer(const Renderer&) = delete;
  /// Takes over the threads of `other`, whose `draw` then fails.
  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(const Renderer&) = delete;
  /// Ends its own threads and takes over those of `other`, whose `draw` then fails.
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Draws an updated `scene` over all of `frame`. Fails for a camera or a frame out of range, for more work than
  /// `Limits::overdraw` allows, or for want of memory.
  Result<> draw(const Scene& scene, const Camera& camera, ImageView frame, const DrawOptions& options = {});
  /// Draws a frame for each camera. They are of one size, and lie one under another in `frames` and in the buffers of
  /// `options`. Each is drawn by one thread, which suits many small ones. The error is that of the first that failed.
  Result<> draw_many(const Scene& scene, std::span<const Camera> cameras, ImageView frames,
                     const DrawOptions& options = {});

  /// How many threads it draws with, the caller's own among them.
  [[nodiscard]] int threads() const;
  /// The instruction set that it chose, such as "AVX2".
  [[nodiscard]] std::string_view instruction_set() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace diorama
