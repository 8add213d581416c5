// What the ways of painting a flat share: its rows, and where they lie on its image.

/// One number for each of a vector's width of rows.
template <class T>
class PerRow {
 public:
  template <class Vector>
  HWY_INLINE explicit PerRow(Vector vector) {
    hn::Store(vector, hn::DFromV<Vector>{}, values_.data());
  }
  HWY_INLINE T operator[](int row) const { return values_[row]; }

 private:
  alignas(64) std::array<T, lanes> values_;
};

/// A few rows of a rectangle. What is the same all along a row is worked out with a row in each lane.
template <bool Opaque>
class FlatRows {
 public:
  HWY_INLINE FlatRows(const Band& band, const FlatRect& rect, Rows rows)
      : count(rows.end - rows.first),
        width(rect.width),
        distances(distances_from(rows.first, rect.paint.reach, band.horizon)),
        light_(shading_of<Opaque>(lit(rect.paint, band.glow, distances), distances, band.fog)),
        pixels_(band.row(rows.first) + rect.x),
        stride_(band.block.stride),
        room_(band.block.width - rect.x) {}

  [[nodiscard]] HWY_INLINE Shading<Opaque> light(int row) const {
    return {{all(light_.keep_red_blue[row]), all(light_.keep_green_alpha[row])},
            {all(light_.haze_red_blue[row]), all(light_.haze_green_alpha[row])}};
  }

  /// Paints a row from `shaded_at(x)`, where x counts from its start.
  template <class ShadedAt>
  HWY_INLINE void put(int row, const ShadedAt& shaded_at) const {
    Pixel* const pixels = pixels_ + row * stride_;
    int x = 0;
    for (; x + abreast * lanes <= width; x += abreast * lanes) {
      prefetch(pixels + x, RayAxis::width);
      for (int i = 0; i < abreast; ++i) put_all<Opaque>(shaded_at(x + i * lanes), pixels + x + i * lanes);
    }
    for (; x < width; x += lanes)
      put_some<Opaque>(shaded_at(x), hn::FirstN(pixel_tag, width - x), pixels + x, room_ - x);
  }

  const int count, width;
  const Floats distances;

 private:
  struct Light {
    HWY_INLINE explicit Light(const Shading<Opaque>& of_each)
        : keep_red_blue(of_each.keep.red_blue),
          keep_green_alpha(of_each.keep.green_alpha),
          haze_red_blue(of_each.haze.red_blue),
          haze_green_alpha(of_each.haze.green_alpha) {}
    PerRow<Pixel> keep_red_blue, keep_green_alpha, haze_red_blue, haze_green_alpha;
  };

  static HWY_INLINE Pixels lit(const FlatPaint& paint, float glow, Floats distances) {
    if (paint.light >= 1) return all(paint.factors);
    const Floats light = all(paint.light) + all(glow) / hn::Max(distances, all(static_cast<float>(nearest_glow)));
    const Pixels grey = as_pixels(truncated(hn::Min(hn::Max(light, all(0.F)), all(1.F)) * all(255.F) + all(0.5F)));
    return pack(
        over_255(spread(all(paint.factors)) * Channels{grey | hn::ShiftLeft<16>(grey), grey | all(0x00ff0000U)}));
  }

  static HWY_INLINE Floats distances_from(int first, float reach, Horizon horizon) {
    constexpr float nearest_to_horizon = 0x1p-12F;
    const Floats rows = hn::ConvertTo(float_tag, hn::Iota(int_tag, 0) + all(first - horizon.row));
    return all(reach) / hn::Max(hn::Abs(rows - all(horizon.offset)), all(nearest_to_horizon));
  }

  const Light light_;
  Pixel* const pixels_;
  const std::ptrdiff_t stride_;
  const int room_;  // To the end of the picture's row.
};

/// Calls `paint(FlatRows)` until it has had all the rectangle's rows that the band holds.
template <bool Opaque, class Paint>
HWY_INLINE void for_each_few_rows(const Band& band, const FlatRect& rect, const Paint& paint) {
  const Rows rows = rect.rows.within(band.rows());
  for (int first = rows.first; first < rows.end; first += lanes) {
    paint(FlatRows<Opaque>{band, rect, {first, std::min(first + lanes, rows.end)}});
  }
}

/// One of the image's axes, from a rectangle's first column on.
struct FlatAxis {
  const RayAxis& rays;
  const float* steps;
  int size;  ///< In texels.

  /// In repeats.
  [[nodiscard]] HWY_INLINE Floats at(int x, float distance) const {
    return all(rays.origin) + all(distance) * hn::LoadU(float_tag, steps + x);
  }
};
