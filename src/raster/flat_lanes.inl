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

/// For each length of the way from one knot to the next, the second's weight at each pixel, in both halves.
inline constexpr auto knot_weights = [] {
  constexpr int longest = 1 << KnotColumns::most_spacing_bits;
  std::array<std::array<Pixel, longest>, longest + 1> weights{};
  for (int length = 1; length <= longest; ++length) {
    for (int x = 0; x < length; ++x)
      weights[length][x] = (((x << light_step_bits) + length / 2) / length) * 0x00010001U;
  }
  return weights;
}();

/// `weight` is the second's, in both halves. The result is in the units of a `LightRamp`.
HWY_INLINE Channels between_knots(Channels first, Channels second, Pixels weight) {
  const Pixels rest = all(0x00010001U << light_step_bits) - weight;
  return first * Channels{rest, rest} + second * Channels{weight, weight};
}

/// Follows the light of lamps down a rectangle. It holds the two rows of knots round a row, filled in for each pixel.
class RectRamp {
 public:
  HWY_INLINE RectRamp(const RectLight* light, const FlatRect& rect)
      : light_(*light), columns_{rect.x, rect.width, light->spacing_bits} {}

  /// Makes a function that shades the texels at x. The rows must rise.
  HWY_INLINE auto along(int row) {
    if (row >= end_row_) move_to(row);
    const Pixels weight = all(knot_weights[light_.rows[lower_] - light_.rows[upper_]][row - light_.rows[upper_]]);
    return [weight, upper = filled(upper_), lower = filled(lower_)](int x, Pixels texels, const auto& by)
               HWY_ATTR { return shade(texels, by, between_knots(load(upper + x), load(lower + x), weight)); };
  }

 private:
  using Row = std::array<std::uint32_t, RayAxis::width + most_lanes>;

  [[nodiscard]] HWY_INLINE Knots filled(std::size_t knot_row) const {
    return {red_blue_[knot_row % 2].data(), green_[knot_row % 2].data()};
  }

  HWY_NOINLINE void move_to(int row) {
    const std::size_t last = light_.rows.size() - 1;
    while (upper_ < last && light_.rows[upper_ + 1] <= row) ++upper_;
    if (end_row_ < 0 || upper_ != lower_) fill(upper_);
    lower_ = std::min(upper_ + 1, last);
    if (lower_ != upper_) fill(lower_);
    end_row_ = light_.rows[lower_];
  }

  /// Each stretch between two knots spills over its end, where the next one then starts.
  HWY_INLINE void fill(std::size_t knot_row) {
    const KnotColumns columns = columns_;
    const int count = columns.count();
    const Knots knots = light_.knots + knot_row * count;
    std::uint32_t *red_blue = red_blue_[knot_row % 2].data(), *green = green_[knot_row % 2].data();
    const auto knot = [knots](int i) HWY_ATTR { return Channels{all(knots.red_blue[i]), all(knots.green[i])}; };
    int start = 0;
    for (int i = 1; i < count; ++i) {
      const int length = columns.at(i) - columns.x - start;
      const Channels left = knot(i - 1), right = knot(i);
      for (int x = 0; x < length; x += lanes) {
        const Channels sum = between_knots(left, right, hn::LoadU(pixel_tag, &knot_weights[length][x]));
        hn::StoreU(shift_halves_right<light_step_bits>(sum.red_blue), pixel_tag, red_blue + start + x);
        hn::StoreU(shift_halves_right<light_step_bits>(sum.green_alpha), pixel_tag, green + start + x);
      }
      start += length;
    }
    hn::StoreU(knot(count - 1).red_blue, pixel_tag, red_blue + start);
    hn::StoreU(knot(count - 1).green_alpha, pixel_tag, green + start);
  }

  alignas(64) std::array<Row, 2> red_blue_, green_;
  const RectLight light_;
  const KnotColumns columns_;
  std::size_t upper_ = 0, lower_ = 0;
  int end_row_ = -1;
};

/// Stands in for it where no lamp shines.
struct NoRectRamp {
  HWY_INLINE NoRectRamp(const RectLight* /*light*/, const FlatRect& /*rect*/) {}
  static HWY_INLINE auto along(int /*row*/) {
    return [](int /*x*/, Pixels texels, const auto& by) HWY_ATTR { return shade(texels, by); };
  }
};

/// Never 0.
HWY_INLINE Floats rows_from_horizon(Ints rows, Horizon horizon) {
  constexpr float nearest = 0x1p-12F;
  return hn::Max(hn::Abs(hn::ConvertTo(float_tag, rows - all(horizon.row)) - all(horizon.offset)), all(nearest));
}

/// One rectangle on its way into a band.
template <class Lamps>
struct FlatJob {
  const Band& band;
  const FlatRect& rect;
  const FlatRays& rays;
  Lamps& lamps;
};

/// A few rows of a rectangle. What is the same all along a row is worked out with a row in each lane.
template <bool Opaque, class Lamps>
class FlatRows {
 public:
  HWY_INLINE FlatRows(const FlatJob<Lamps>& job, Rows rows)
      : count(rows.end - rows.first),
        width(job.rect.width),
        distances(distances_from(rows.first, job.rect.paint.reach, job.band.horizon)),
        light_(shading_of<Opaque>(lit(job.rect.paint, job.band.glow, distances), all(job.rays.flash), distances,
                                  job.band.fog)),
        lamps_(job.lamps),
        first_(rows.first),
        pixels_(job.band.row(rows.first) + job.rect.x),
        stride_(job.band.block.stride),
        room_(job.band.block.width - job.rect.x) {}

  [[nodiscard]] HWY_INLINE Shading<Opaque> light(int row) const {
    return {{all(light_.keep_red_blue[row]), all(light_.keep_green_alpha[row])},
            {all(light_.haze_red_blue[row]), all(light_.haze_green_alpha[row])}};
  }

  /// Paints a row from `texels_at(x)`, where x counts from its start.
  template <class TexelsAt>
  HWY_INLINE void paint(int row, const TexelsAt& texels_at) const {
    const auto shade_at = lamps_.along(first_ + row);
    put(row, [&, by = light(row)](int x) HWY_ATTR { return shade_at(x, texels_at(x), by); });
  }

  /// The same with pixels that need no shading.
  template <class ShadedAt>
  HWY_INLINE void put(int row, const ShadedAt& shaded_at) const {
    Pixel* const pixels = pixels_ + row * stride_;
    int x = 0;
    for (; x + abreast * lanes <= width; x += abreast * lanes) {
      prefetch(pixels + x, RayAxis::width);
      for (int i = 0; i < abreast; ++i) put_all<Opaque>(shaded_at(x + i * lanes), pixels + x + i * lanes);
    }
    if (Opaque && width >= lanes) {  // To paint some pixels twice costs less than to keep those beyond the end.
      for (; x < width; x += lanes)
        put_all<Opaque>(shaded_at(std::min(x, width - lanes)), pixels + std::min(x, width - lanes));
    } else {
      for (; x < width; x += lanes)
        put_some<Opaque>(shaded_at(x), hn::FirstN(pixel_tag, width - x), pixels + x, room_ - x);
    }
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
    return all(reach) / rows_from_horizon(hn::Iota(int_tag, 0) + all(first), horizon);
  }

  const Light light_;
  Lamps& lamps_;
  const int first_;
  Pixel* const pixels_;
  const std::ptrdiff_t stride_;
  const int room_;  // To the end of the picture's row.
};

/// Calls `paint(FlatRows)` until it has had all the rectangle's rows that the band holds.
template <bool Opaque, class Lamps, class Paint>
HWY_INLINE void for_each_few_rows(const FlatJob<Lamps>& job, const Paint& paint) {
  const Rows rows = job.rect.rows.within(job.band.rows());
  for (int first = rows.first; first < rows.end; first += lanes) {
    paint(FlatRows<Opaque, Lamps>{job, {first, std::min(first + lanes, rows.end)}});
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
