#include <fmt/core.h>

#include <diorama/renderer.hpp>
#include <stdexcept>

#include "raycast/first_person_renderer.hpp"
#include "scene/light_limits.hpp"
#include "scene/property_table.hpp"
#include "side/side_renderer.hpp"

namespace diorama {
namespace {

/// Keeps every pixel's coordinate exact in a float.
constexpr int longest_side = 1 << 22;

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

Problem refusal(std::string reason) { return {.message = std::move(reason)}; }

Result<> check_size(Size size, const char* what, const Limits& limits) {
  if (size.width <= 0 || size.height <= 0) return refusal(fmt::format("the {} must be at least 1x1", what));
  const auto pixels = static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
  if (pixels <= limits.frame_pixels && std::max(size.width, size.height) <= longest_side) return {};
  return refusal(fmt::format("a {} of {}x{} is past the limit of {} pixels, and {} a side", what, size.width,
                             size.height, limits.frame_pixels, longest_side));
}

const char* fault_in(const ImageView& frame) {
  if (frame.pixels == nullptr) return "the frame has no pixels";
  if (reinterpret_cast<std::uintptr_t>(frame.pixels) % 4 != 0 || frame.stride % 4 != 0)
    return "the frame's rows must start on multiples of four bytes";
  return std::abs(frame.stride) < std::ptrdiff_t{frame.size.width} * 4 ? "the frame's stride is shorter than a row"
                                                                       : nullptr;
}

}  // namespace

struct Renderer::Parts {
  Engine engine;
  Limits limits;
  SideRenderer side{};
  FirstPersonRenderer first_person{};
  Image small_picture{};
  DisplayList enlargement{};
  Compositor compositor{};

  void draw(const SceneData& scene, const Camera& camera, const Target& target, const DrawOptions& options) {
    const bool linear = options.filter == Filter::linear;
    if (const auto* side_camera = std::get_if<SideCamera>(&camera)) {
      return side.draw(engine, scene, *side_camera, target, {.hud = options.hud}, linear);
    }
    first_person.draw(engine, scene, std::get<FirstPersonCamera>(camera), target, linear);
    if (options.hud)
      side.draw(engine, scene, {}, {.block = target.block, .bgra = target.bgra}, {.world = false}, linear);
  }

  void draw_letterboxed(const SceneData& scene, const Camera& camera, const Letterbox& box, const Target& target,
                        const DrawOptions& options) {
    // A file's camera may ask for a picture far larger than the frame.
    engine.budget.spend(cost_of({0, 0, box.picture.width, box.picture.height}, byte_cost * sizeof(Pixel)));
    if (small_picture.size() != box.picture) small_picture = Image{box.picture};
    draw(scene, camera, {Block::of(small_picture.view()), target.background.value_or(0)}, options);
    enlargement.reset(target.block.size());
    enlargement.add_quad(
        {.texels = texels_of(small_picture), .ink = {.mix = target.background ? Ink::copy : Ink::normal}},
        with_epsilon(box.to_frame()));
    compositor.paint(engine, enlargement,
                     {target.block, target.background ? std::optional{premultiply(black)} : std::nullopt, target.bgra});
  }
};

Renderer::Renderer(const RendererOptions& options)
    : parts_(new Parts{{choose_kernels(widest_for(options.simd)), Workers{options.threads}}, options.limits}) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

Result<> Renderer::draw(const Scene& scene, const Camera& camera, ImageView frame, const DrawOptions& options) {
  if (!parts_) return refusal("the renderer was moved from");
  const Letterbox box = std::visit([&](const auto& any) { return Letterbox{any, frame.size}; }, camera);
  if (auto checked = check_size(frame.size, "frame", parts_->limits); !checked) return checked;
  if (auto checked = check_size(box.picture, "resolution", parts_->limits); !checked) return checked;
  if (const char* fault = fault_in(frame)) return refusal(fault);
  if (const ValidationError error = validate_view(camera, scene.settings().environment)) return refusal(*error);

  Target target{.block = Block::of(frame), .bgra = frame.order == PixelOrder::bgra};
  if (!options.overlay) target.background = premultiply(options.background.value_or(scene.settings().background));
  parts_->engine.budget.reset(parts_->limits.overdraw, frame.size);
  try {
    if (box.picture == frame.size) {
      parts_->draw(SceneData::of(scene), camera, target, options);
    } else {
      parts_->draw_letterboxed(SceneData::of(scene), camera, box, target, options);
    }
  } catch (const OverBudget&) {
    return Problem{.message = fmt::format("the work of drawing this frame is over the limit of {} layers "
                                          "(Limits::overdraw)",
                                          parts_->limits.overdraw),
                   .code = Problem::Code::over_limit};
  } catch (const TooMuchLight& excess) {
    return refusal(excess.what());
  } catch (const std::bad_alloc&) {
    return refusal("there is not enough memory to draw the frame");
  } catch (const std::length_error&) {
    return refusal("there is not enough memory to draw the frame");
  }
  return {};
}

int Renderer::threads() const { return parts_ ? parts_->engine.workers.size() : 0; }

std::string_view Renderer::instruction_set() const { return parts_ ? parts_->engine.kernels.name : ""; }

}  // namespace diorama
