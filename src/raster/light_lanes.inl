// What lighting is under both cameras.

/// For the square of a distance, in radii.
HWY_INLINE Floats falloff(Floats square) {
  const Floats left = hn::Max(all(1.F) - square, all(0.F));
  return left * left * left;
}

HWY_INLINE Floats square_of(Floats value) { return value * value; }

/// The lights that reach some knots, as they are added up.
struct LightSum {
  Floats red, green, blue;

  // Neither defaulted nor forced inline: for NEON, g++ compiles implicit constructors for another instruction set.
  LightSum() {}  // NOLINT(modernize-use-equals-default)
  HWY_INLINE explicit LightSum(const LightColor& ambient)
      : red(all(ambient[0])), green(all(ambient[1])), blue(all(ambient[2])) {}

  HWY_INLINE void add(const LightColor& color, Floats share) {
    red = red + all(color[0]) * share;
    green = green + all(color[1]) * share;
    blue = blue + all(color[2]) * share;
  }

  /// `share` of it, with no light for alpha.
  [[nodiscard]] HWY_INLINE Channels knots(Floats share) const {
    const auto rounded = [share](Floats sum) HWY_ATTR {
      return as_pixels(truncated(hn::Min(sum, all(float{most_light})) * share + all(0.5F)));
    };
    return {rounded(red) | hn::ShiftLeft<16>(rounded(blue)), rounded(green)};
  }
};

HWY_INLINE Channels load(Knots knots) {
  return {hn::LoadU(pixel_tag, knots.red_blue), hn::LoadU(pixel_tag, knots.green)};
}

/// Light on its way from one knot to the next, in 2^`light_step_bits` times their units. A step may be negative, and
/// borrow from the channel above it, but the sums never are.
struct LightRamp {
  Channels light, step;

  /// Starts `along` of the 2^`spacing_bits` steps of the way.
  static HWY_INLINE LightRamp between(Channels from, Channels to, int spacing_bits, int along) {
    const auto step_of = [spacing_bits](Pixels difference)
                             HWY_ATTR { return hn::ShiftLeftSame(difference, light_step_bits - spacing_bits); };
    const Channels step{step_of(to.red_blue - from.red_blue), step_of(to.green_alpha - from.green_alpha)};
    Channels light{hn::ShiftLeft<light_step_bits>(from.red_blue), hn::ShiftLeft<light_step_bits>(from.green_alpha)};
    const Pixels steps = all(static_cast<Pixel>(along));
    if (along != 0) light = light + Channels{step.red_blue * steps, step.green_alpha * steps};
    return {light, step};
  }

  HWY_INLINE void advance() { light = light + step; }
};

/// Texels in the light of a `LightRamp`, rounded, and up to four times too bright for their bytes.
HWY_INLINE Channels in_light(Pixels texels, Channels light) {
  const auto scaled = [](Pixels raised, Pixels by)
                          HWY_ATTR { return shift_halves_right<6>(multiply_high(raised, by) + all(0x00200020U)); };
  return {scaled(low_bytes_raised(texels), light.red_blue), scaled(texels & all(0xff00ff00U), light.green_alpha)};
}

HWY_INLINE Channels at_most(Channels value, Channels limit) {
  return {min_halves(value.red_blue, limit.red_blue), min_halves(value.green_alpha, limit.green_alpha)};
}
