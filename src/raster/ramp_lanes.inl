// Texture coordinates. Each pixel's is its own formula in doubles, wherever a vector or a block begins.

constexpr int steps_in_texel(bool linear) { return linear ? 1 << subtexel_bits : 1; }

// `Doubles` are for some of a vector's pixels. `saturated_ints` joins `part(lane)` for each lane on which some begin.
#if HWY_TARGET == HWY_WASM  // Highway 1.0 has no vectors of doubles there.
using Doubles = double __attribute__((vector_size(16)));
HWY_INLINE Doubles all(double value) { return Doubles{value, value}; }
HWY_INLINE Doubles counting_from(double first) { return Doubles{first, first + 1}; }
HWY_INLINE Doubles rounded_down(Doubles v) { return wasm_f64x2_floor(v); }
HWY_INLINE Doubles at_least_zero(Doubles v) { return wasm_f64x2_pmax(all(0.0), v); }
template <class Part>
HWY_INLINE Ints saturated_ints(const Part& part) {
  const v128_t low = wasm_i32x4_trunc_sat_f64x2_zero(part(0)), high = wasm_i32x4_trunc_sat_f64x2_zero(part(2));
  return Ints{wasm_i64x2_shuffle(low, high, 0, 2)};
}
#elif HWY_TARGET == HWY_SCALAR || !HWY_HAVE_FLOAT64
using Doubles = double;
HWY_INLINE Doubles counting_from(double first) { return first; }
HWY_INLINE Doubles all(double value) { return value; }
HWY_INLINE Doubles rounded_down(Doubles v) { return std::floor(v); }
HWY_INLINE Doubles at_least_zero(Doubles v) { return std::max(0.0, v); }
template <class Part>
HWY_INLINE Ints saturated_ints(const Part& part) {
  return from_each_lane(int_tag, [&](int lane) { return static_cast<int>(confine(part(lane), -0x1p31, 0x1p31 - 1)); });
}
#else
inline constexpr hn::CappedTag<double, most_lanes / 2> double_tag;
using Doubles = hn::Vec<decltype(double_tag)>;
HWY_INLINE Doubles all(double value) { return hn::Set(double_tag, value); }
HWY_INLINE Doubles counting_from(double first) { return hn::Iota(double_tag, 0) + all(first); }
HWY_INLINE Doubles rounded_down(Doubles v) { return hn::Floor(v); }
HWY_INLINE Doubles at_least_zero(Doubles v) { return hn::Max(v, all(0.0)); }
template <class Part>
HWY_INLINE Ints saturated_ints(const Part& part) {
  const hn::Rebind<std::int32_t, decltype(double_tag)> narrow;
  return hn::Combine(int_tag, hn::DemoteTo(narrow, part(lanes / 2)), hn::DemoteTo(narrow, part(0)));
}
#endif

/// A ramp, in `steps` to a texel, at the pixels from `x` on.
HWY_INLINE Doubles ramp_at(const Ramp& ramp, int steps, int x) {
  return (counting_from(x + 0.5) - all(ramp.origin)) * all(ramp.step * steps) + all(ramp.base * steps);
}

/// The same for a whole vector: rounded down, and wrapped if the ramp wraps.
HWY_INLINE Ints whole_steps(const Ramp& ramp, int steps, int x) {
  return saturated_ints([&](int lane) HWY_ATTR {
    const Doubles position = rounded_down(ramp_at(ramp, steps, x + lane));
    if (!ramp.wraps) return position;
    const double period = 1.0 * ramp.size * steps;
    return at_least_zero(position - rounded_down((position + all(0.5)) * all(1 / period)) * all(period));
  });
}

/// Gives `whole_steps` for one row after another.
struct ExactRows {
  const Gradient& gradient;
  int steps;
  Point next;

  HWY_INLINE Ints operator()() { return whole_steps(gradient.along_row(next.y++), steps, next.x); }
};

/// The same in a third of the time, by adding in fixed point, and without wrapping. That is right unless a position
/// comes within its rounding error of a whole number, which about one column in a hundred thousand does.
class SteppedRows {
 public:
  static constexpr int most_rows = 16;

  /// False if the numbers are so large that doubles, too, lose what this relies on.
  static bool can_follow(const Gradient& gradient, int steps, Region part) {
    const auto reach = [](double first, int count, double step) { return (std::abs(first) + count) * std::abs(step); };
    return (reach(part.x - gradient.origin.x, part.width + most_lanes, gradient.step.x) +
            reach(part.y - gradient.origin.y, part.height, gradient.step.y)) *
               steps <
           0x1p24;
  }

  HWY_INLINE SteppedRows(const Gradient& gradient, int steps, Point first)
      : whole_(whole_steps(gradient.along_row(first.y), steps, first.x)),
        fraction_(wrapping_sum(hn::ShiftLeft<1>(saturated_ints([&](int lane) HWY_ATTR {
                                 const Doubles position = ramp_at(gradient.along_row(first.y), steps, first.x + lane);
                                 return (position - rounded_down(position)) * all(0x1p31);
                               })),
                               lowest + error)),
        least_(fraction_),
        step_(std::llrint(gradient.step.y * steps * 0x1p32)) {}

  /// Negative in each lane that may leave the range from `margin` up to `size - margin` within so many rows.
  [[nodiscard]] HWY_INLINE Ints may_leave(int size, int rows, int margin = 0) const {
    const auto travel = static_cast<int>(step_ * (rows - 1) >> 32);
    return (whole_ + all(std::min(travel, 0) - margin)) | (all(size - margin - 1 - std::max(travel + 1, 0)) - whole_);
  }

  HWY_INLINE Ints operator()() {
    const Ints whole = whole_, fraction = fraction_;
    least_ = hn::Min(least_, fraction);
    fraction_ = wrapping_sum(fraction, static_cast<std::int32_t>(step_));
    whole_ = whole + all(static_cast<std::int32_t>(step_ >> 32)) - hn::VecFromMask(int_tag, fraction_ < fraction);
    return whole;
  }

  /// True if all that it has given is right.
  [[nodiscard]] HWY_INLINE bool is_sure() const { return hn::AllTrue(int_tag, least_ > all(lowest + 2 * error)); }

 private:
  static constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min(), error = 64;

  /// On NEON, g++ takes it that signed lanes never overflow.
  static HWY_INLINE Ints wrapping_sum(Ints a, std::int32_t b) { return as_ints(as_pixels(a) + as_pixels(all(b))); }

  Ints whole_;
  Ints fraction_;  // In 2³²ths, counted from `lowest` so that a signed comparison finds a carry, and `error` ahead.
  Ints least_;
  std::int64_t step_;
};
