// Painting floors, ceilings and the tops of walls, along their rows.

/// Most rows of a near flat stay within one repeat of its image, and need no wrapping. If the image's side is a power
/// of two, scaling by it beforehand is exact, and a pixel's texel takes half the steps.
class UnwrappedAxis {
 public:
  HWY_INLINE UnwrappedAxis(const FlatAxis& axis, Floats distances)
      : UnwrappedAxis(axis, distances, hn::Floor(all(axis.rays.origin) + distances * all(axis.rays.least)),
                      static_cast<float>(axis.size)) {}

  [[nodiscard]] HWY_INLINE bool holds(int row) const { return farthest_[row] < 1; }

  /// Makes a function from x to the texels of a row that it holds.
  [[nodiscard]] HWY_INLINE auto along(int row) const {
    return [origin = all(origin_), distance = all(distances_[row]), start = all(starts_[row]), steps = steps_](int x)
               HWY_ATTR { return as_pixels(truncated(origin + distance * hn::LoadU(float_tag, steps + x) - start)); };
  }

 private:
  HWY_INLINE UnwrappedAxis(const FlatAxis& axis, Floats distances, Floats repeats, float size)
      : farthest_(all(axis.rays.origin) + distances * all(axis.rays.greatest) - repeats),
        distances_(distances * all(size)),
        starts_(repeats * all(size)),
        origin_(axis.rays.origin * size),
        steps_(axis.steps) {}

  PerRow<float> farthest_, distances_, starts_;
  float origin_;
  const float* steps_;
};

/// Where each pixel of a row has its texel. To load an offset from here costs less than to take it out of a vector.
struct RowOffsets {
  alignas(64) std::array<std::uint32_t, RayAxis::width> values;

  template <class OffsetsAt>
  HWY_INLINE void fill(int width, const OffsetsAt& offsets_at) {
    for (int x = 0; x < width; x += abreast * lanes) {
      for (int i = 0; i < abreast; ++i) hn::Store(offsets_at(x + i * lanes), pixel_tag, &values[x + i * lanes]);
    }
  }
};

/// Finds the texels of a few rows, and then paints them.
template <bool Opaque, class Lamps>
HWY_INLINE void paint_nearest(const FlatRows<Opaque, Lamps>& rows, Texels texels, const FlatAxis& u,
                              const FlatAxis& v) {
  const bool fits_half_a_lane = std::int64_t{texels.stride} * v.size <= 0xffff;  // Halves are cheaper to multiply.
  const bool may_unwrap = fits_half_a_lane && std::has_single_bit(static_cast<unsigned>(u.size)) &&
                          std::has_single_bit(static_cast<unsigned>(v.size));
  const UnwrappedAxis near_u{u, rows.distances}, near_v{v, rows.distances};
  const PerRow<float> distances{rows.distances};
  const Pixels stride = all(static_cast<Pixel>(texels.stride));

  std::array<RowOffsets, lanes> offsets;
  for (int row = 0; row < rows.count; ++row) {
    if (may_unwrap && near_u.holds(row) && near_v.holds(row)) {
      const auto across = near_u.along(row), down = near_v.along(row);
      offsets[row].fill(rows.width, [&](int x) HWY_ATTR { return multiply_halves(down(x), stride) + across(x); });
    } else {
      offsets[row].fill(rows.width, [&, distance = distances[row]](int x) HWY_ATTR {
        return offsets_of(texels, share_of(u.at(x, distance), u.size), share_of(v.at(x, distance), v.size));
      });
    }
  }
  for (int row = 0; row < rows.count; ++row) {
    const std::uint32_t* first = offsets[row].values.data();
    rows.paint(row, [&](int x) HWY_ATTR { return load_each(pixel_tag, texels.data, first + x); });
  }
}

template <bool Opaque, class Lamps>
HWY_INLINE void paint_linear(const FlatJob<Lamps>& job, FlatAxis u, FlatAxis v) {
  const FlatPaint& paint = job.rect.paint;
  const float texels_a_unit = job.rays.density * static_cast<float>(std::max(u.size, v.size));
  for_each_few_rows<Opaque>(job, [&](const FlatRows<Opaque, Lamps>& rows) HWY_ATTR {
    const PerRow<float> distances{rows.distances};
    for (int row = 0; row < rows.count; ++row) {
      const float distance = distances[row], spacing = std::max(job.band.ray_spacing, distance / paint.reach);
      const Texels texels = paint.texture->mipmap(mipmap_for(texels_a_unit * distance * spacing));
      const auto neighbours_along = [&](const FlatAxis& axis, int size, int x) HWY_ATTR {
        return neighbours_from_edge(share_of(axis.at(x, distance), size << subtexel_bits), size, true);
      };
      rows.paint(row, [&](int x) HWY_ATTR {
        const Neighbours across = neighbours_along(u, texels.width, x), down = neighbours_along(v, texels.height, x);
        return bilinear(LaneByLane{texels}, across, down);
      });
    }
  });
}

/// The background is neither lit nor fogged.
template <bool Opaque, class Lamps>
HWY_INLINE void paint_color(const FlatJob<Lamps>& job, Pixel color, bool shaded) {
  for_each_few_rows<Opaque>(job, [&](const FlatRows<Opaque, Lamps>& rows) HWY_ATTR {
    for (int row = 0; row < rows.count; ++row) {
      const auto everywhere = [color](int /*x*/) HWY_ATTR { return all(color); };
      shaded ? rows.paint(row, everywhere) : rows.put(row, everywhere);
    }
  });
}

template <bool Opaque, class Lamps>
HWY_INLINE void paint_textured(const FlatJob<Lamps>& job) {
  const FlatRays& rays = job.rays;
  const Texels& texels = job.rect.paint.texture->texels;
  if (texels.width == 1 && texels.height == 1) return paint_color<Opaque>(job, texels.at(0, 0), true);
  const int column = job.rect.x - rays.first_column;
  const FlatAxis u{rays.u, &rays.u.steps[column], texels.width}, v{rays.v, &rays.v.steps[column], texels.height};
  if (job.band.linear && can_filter(texels)) return paint_linear<Opaque>(job, u, v);
  for_each_few_rows<Opaque>(job,
                            [&](const FlatRows<Opaque, Lamps>& rows) HWY_ATTR { paint_nearest(rows, texels, u, v); });
}

template <class Lamps>
HWY_NOINLINE HWY_FLATTEN void paint_flat_under(const Band& band, const FlatRect& rect, const FlatRays& rays,
                                               const RectLight* light) {
  Lamps lamps{light, rect};
  const FlatJob<Lamps> job{band, rect, rays, lamps};
  const Pixel factors = rect.paint.factors;
  if (rect.paint.texture == nullptr) return paint_color<true>(job, factors, false);
  if (is_opaque(rect.paint.texture, factors)) return paint_textured<true>(job);
  paint_textured<false>(job);
}

void paint_flat(const Band& band, const FlatRect& rect, const FlatRays& rays, const RectLight* light) {
  light != nullptr ? paint_flat_under<RectRamp>(band, rect, rays, light)
                   : paint_flat_under<NoRectRamp>(band, rect, rays, light);
}
