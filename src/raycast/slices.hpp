#pragma once

#include "raster/kernels.hpp"
#include "raycast/column.hpp"
#include "raycast/first_person_view.hpp"

// How slices are coloured, whether they come from spans, the endless flats or the sky.

namespace diorama {

/// The first rays that are added to a fan.
inline constexpr std::uint32_t environment_rays = 0;

/// `tint`, with the colours but not the alpha multiplied by `light`.
inline Pixel lit(Pixel tint, double light) {
  if (light >= 1) return tint;
  const Pixel grey = byte_of(light) * 0x00010101U | 0xff000000U;
  return tint == untinted ? grey : modulate(tint, grey);
}

/// What a flash leaves of a tint.
inline Pixel under_flash(Pixel tint, Pixel flash) {
  return flash == 0 ? tint : modulate(tint, (255 - alpha_of(flash)) * 0x00010101U | ~color_bytes);
}

/// `tint` in the ambient colour, where a cell or an area has that `light`.
inline Pixel factors_of(const FirstPersonView& view, Pixel tint, double light, bool full_bright) {
  if (full_bright) return tint;
  return view.ambient == untinted ? lit(tint, light) : modulate(lit(tint, light), view.ambient);
}

inline Coloring coloring_of(const FirstPersonView& view, Pixel tint, double light, bool full_bright, Pixel flash) {
  const Pixel left = under_flash(tint, flash);
  return {factors_of(view, left, light, full_bright), full_bright ? 0 : left & color_bytes,
          flash == 0 ? 0 : modulate(flash, alpha_of(tint) * 0x00010101U)};
}

/// What all the flats with one mapping share. By default, it is that of the environment's art, which is not a node's
/// to flash, any more than to tint.
struct FlatLook {
  std::uint32_t rays = environment_rays;
  Pixel tint = untinted;  ///< What any flash leaves of it.
  bool full_bright = false;
  std::uint32_t id = 0;  ///< As in a `FlatPaint`.
};

inline FlatPaint flat_paint_of(const FirstPersonView& view, const FlatLook& look, const TextureData* texture,
                               double light, float reach) {
  const bool glows = view.viewpoint.glow != 0 && !look.full_bright;
  return {texture,
          factors_of(view, look.tint, glows ? 1 : light, look.full_bright),
          reach,
          look.rays,
          glows ? static_cast<float>(light) : 1,
          look.id};
}

inline WallSampler sampler_of(const FirstPersonView& view, const TextureData& texture, Pixel tint) {
  return {
      .texture = &texture, .linear = view.linear && can_filter(texture.texels), .opaque = is_opaque(&texture, tint)};
}

inline std::int32_t texel_column(const WallSampler& sampler, double u) {
  const int width = sampler.texture->mipmap(sampler.mipmap).width << (sampler.linear ? subtexel_bits : 0);
  return static_cast<std::int32_t>(confine(u * width + texel_epsilon, 0, width - 1));
}

/// Sets which texels a slice shows, once it has its sampler and rows. `first_v` is its first row's, in repeats.
inline void map_texels(WallSlice& slice, double u, double first_v, double v_step) {
  const auto fraction_of = [](double repeats) {  // In 2³²ths.
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(confine(repeats, -0x1p30, 0x1p30) * 0x1p32));
  };
  slice.u = texel_column(slice.sampler, u);
  // Both round down, so that the last row cannot run on into the image's next repeat.
  slice.v_step = fraction_of(v_step);
  slice.v = fraction_of(first_v) - slice.v_step * static_cast<std::uint32_t>(slice.rows.first);
}

/// The `FlatPaint::reach` of a flat that lies `drop` below the eye.
inline float reach_of(const FirstPersonView& view, double drop) {
  return std::max(narrowed(std::abs(drop) * view.lens.vertical_focal), 1e-15F);
}

}  // namespace diorama
