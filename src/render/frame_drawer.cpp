#include "render/frame_drawer.hpp"

#include <fmt/core.h>

#include <bit>
#include <stdexcept>

#include "scene/light_limits.hpp"
#include "scene/property_table.hpp"

namespace diorama {
namespace {

/// Keeps every pixel's coordinate exact in a float.
constexpr int longest_side = 1 << 22;

Problem refusal(std::string reason) { return {.message = std::move(reason)}; }

std::uint64_t pixels_in(Size size) { return cost_of({0, 0, size.width, size.height}, 1); }

Result<> check_size(Size size, const char* what, const Limits& limits) {
  if (size.width <= 0 || size.height <= 0) return refusal(fmt::format("the {} must be at least 1x1", what));
  if (pixels_in(size) <= limits.frame_pixels && std::max(size.width, size.height) <= longest_side) return {};
  return Problem{.message = fmt::format("a {} of {}x{} is past the limit of {} pixels, and {} a side", what, size.width,
                                        size.height, limits.frame_pixels, longest_side),
                 .code = Problem::Code::over_limit};
}

Result<> check_buffer(std::size_t entries, const char* what, Size frame) {
  if (entries == 0 || entries == pixels_in(frame)) return {};
  return refusal(fmt::format("the {} buffer has {} entries for {} pixels", what, entries, pixels_in(frame)));
}

template <class T>
T* null_if_empty(std::span<T> buffer) {
  return buffer.empty() ? nullptr : buffer.data();
}

Pixel* sized(Image& image, Size size) {
  if (image.size() != size) image = Image{size};
  return image.row(0);
}

}  // namespace

Result<> check_memory(const ImageView& frame, const DrawOptions& options) {
  if (frame.pixels == nullptr) return refusal("the frame has no pixels");
  if (reinterpret_cast<std::uintptr_t>(frame.pixels) % 4 != 0 || frame.stride % 4 != 0)
    return refusal("the frame's rows must start on multiples of four bytes");
  if (std::abs(frame.stride) < std::ptrdiff_t{frame.size.width} * 4)
    return refusal("the frame's stride is shorter than a row");
  if (auto checked = check_buffer(options.depth.size(), "depth", frame.size); !checked) return checked;
  return check_buffer(options.ids.size(), "id", frame.size);
}

Result<> FrameDrawer::draw(const Scene& scene, const Camera& camera, ImageView frame, const DrawOptions& options) {
  const Letterbox box = std::visit([&](const auto& any) { return Letterbox{any, frame.size}; }, camera);
  if (auto checked = check_size(frame.size, "frame", limits_); !checked) return checked;
  if (auto checked = check_size(box.picture, "resolution", limits_); !checked) return checked;
  if (auto checked = check_memory(frame, options); !checked) return checked;
  if (const ValidationError error = validate_view(camera, scene.settings().environment)) return refusal(*error);

  Target target{.block = Block::of(frame),
                .bgra = frame.order == PixelOrder::bgra,
                .labels = {null_if_empty(options.ids), null_if_empty(options.depth), frame.size.width}};
  if (!options.overlay) target.background = premultiply(options.background.value_or(scene.settings().background));
  // Labels may take as much work again, and a frame that is drawn without them is drawn with them.
  const std::uint64_t passes = target.labels && limits_.overdraw < UINT64_MAX / 2 ? 2 : 1;
  engine.budget.reset(passes * limits_.overdraw, frame.size);
  try {
    if (box.picture == frame.size) {
      draw_picture(SceneData::of(scene), camera, target, options);
    } else {
      draw_letterboxed(SceneData::of(scene), camera, box, target, options);
    }
  } catch (const OverBudget&) {
    return Problem{.message = fmt::format("the work of drawing this frame is over the limit of {} layers "
                                          "(Limits::overdraw)",
                                          limits_.overdraw),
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

void FrameDrawer::draw_picture(const SceneData& scene, const Camera& camera, const Target& target,
                               const DrawOptions& options) {
  const bool linear = options.filter == Filter::linear;
  if (const auto* side_camera = std::get_if<SideCamera>(&camera)) {
    return side_.draw(engine, scene, *side_camera, target, {.hud = options.hud}, linear);
  }
  first_person_.draw(engine, scene, std::get<FirstPersonCamera>(camera), target, linear);
  if (!options.hud) return;
  const Target over{.block = target.block, .bgra = target.bgra, .labels = target.labels, .keeps_labels = true};
  side_.draw(engine, scene, {}, over, {.world = false}, linear);
}

void FrameDrawer::draw_letterboxed(const SceneData& scene, const Camera& camera, const Letterbox& box,
                                   const Target& target, const DrawOptions& options) {
  const LabelBuffers& labels = target.labels;
  // A file's camera may ask for a picture far larger than the frame.
  engine.budget.spend(pixels_in(box.picture) * byte_cost * sizeof(Pixel) * (labels ? 2 : 1));
  const int width = box.picture.width;
  Target small{{sized(small_picture_, box.picture), width, box.picture.height, width}, target.background.value_or(0)};
  small.labels.width = width;
  if (labels.ids != nullptr) small.labels.ids = sized(small_ids_, box.picture);
  if (labels.depth != nullptr) small.labels.depth = reinterpret_cast<float*>(sized(small_depth_, box.picture));
  draw_picture(scene, camera, small, options);

  const auto bars = target.background ? std::optional{premultiply(black)} : std::nullopt;
  enlarge(small_picture_, box, bars ? Ink::copy : Ink::normal, {target.block, bars, target.bgra});
  const auto enlarge_labels = [&](const Image& from, Pixel* to, Pixel of_nothing) {
    if (to != nullptr)
      enlarge(from, box, Ink::copy, {{to, labels.width, target.block.height, labels.width}, of_nothing});
  };
  enlarge_labels(small_ids_, labels.ids, Label{}.id);
  enlarge_labels(small_depth_, labels.depth_bits(), std::bit_cast<Pixel>(Label{}.depth));
}

void FrameDrawer::enlarge(const Image& picture, const Letterbox& box, Ink::Mix mix, const Target& target) {
  enlargement_.reset(target.block.size());
  enlargement_.add_quad({.texels = texels_of(picture), .ink = {.mix = mix}}, with_epsilon(box.to_frame()));
  compositor_.paint(engine, enlargement_, target);
}

}  // namespace diorama
