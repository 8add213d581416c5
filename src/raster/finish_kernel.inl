// Lighting and flashing what the side camera has painted.

/// In the columns `xs`, on one row. Alpha is in full light.
HWY_INLINE Channels light_on_row(const Finish& finish, Floats xs, int row) {
  LightSum sum{finish.ambient};
  for (const LightDisc& disc : finish.discs) {
    const float down = (static_cast<float>(row) + 0.5F - disc.y) * disc.per_radius;
    sum.add(disc.color, falloff(square_of((xs - all(disc.x)) * all(disc.per_radius)) + all(down * down)));
  }
  const Channels knots = sum.knots(all(1.F));
  return {knots.red_blue, knots.green_alpha | all(Pixel{full_light} << 16)};
}

HWY_INLINE Pixels flashed(Channels color, Channels alpha, Pixel flash) {
  const Pixel keep = (255 - alpha_of(flash)) * 0x01010101U;
  return pack(over_255(color * spread(all(keep)) + alpha * spread(all(flash))));
}

/// `lay(color, painted, behind, part)` gives what a vector becomes, once it is lit.
template <class Lay>
HWY_INLINE void finish_columns(const Block out, Point corner, const Finish& finish, const Block behind,
                               const Lay& lay) {
  const int bits = finish.spacing_bits, bottom = corner.y + out.height;
  for_each_column(out, [&](int x, auto part) HWY_ATTR {
    const Floats xs = hn::ConvertTo(float_tag, hn::Iota(int_tag, 0) + all(corner.x + x)) + all(0.5F);
    Pixel* pixels = out.data + x;
    const Pixel* under = behind.data + x;
    int knot_row = corner.y >> bits << bits;
    Channels above = light_on_row(finish, xs, knot_row);
    for (int y = corner.y; y < bottom; knot_row = y) {
      const Channels below = light_on_row(finish, xs, knot_row + (1 << bits));
      LightRamp ramp = LightRamp::between(above, below, bits, y - knot_row);
      for (const int end = std::min(knot_row + (1 << bits), bottom); y < end; ++y) {
        const Pixels painted = part.load(pixels);
        part.store(lay(in_light(painted, ramp.light), painted, under, part), pixels);
        ramp.advance();
        pixels += out.stride;
        under += behind.stride;
      }
      above = below;
    }
  });
}

HWY_FLATTEN void finish(const Block& out, Point corner, const Finish& finish, const Block& behind, Ink::Mix mix) {
  if (finish.flash != 0 || mix != Ink::normal) {
    return finish_columns(out, corner, finish, behind,
                          [&](Channels color, Pixels painted, const Pixel* under, auto part) HWY_ATTR {
                            const Channels alpha = opacity(painted);
                            return combine(mix, flashed(at_most(color, alpha), alpha, finish.flash), part.load(under));
                          });
  }
  finish_columns(out, corner, finish, behind,
                 [](Channels color, Pixels painted, const Pixel* under, auto part) HWY_ATTR {
                   const bool opaque = hn::AllTrue(pixel_tag, (painted | all(0x00ffffffU)) == all(~0U));
                   if (HWY_LIKELY(opaque)) return pack(at_most(color, grey(all(255U))));
                   return over(pack(at_most(color, opacity(painted))), part.load(under));
                 });
}
