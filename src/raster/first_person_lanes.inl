// What the first-person camera's two kernels share. A lane is a column of the picture.

/// Both kernels take this many vectors a step, which on AVX2 makes a whole cache line.
inline constexpr int abreast = std::min(2, most_lanes / lanes);

/// Light, tint, flash and fog as one step: a texel becomes (texel · `keep` + its alpha · `haze`) / 255, rounded.
/// For `Opaque` texels, both are kept in 256ths of that, so that `shade` needs no division.
template <bool Opaque>
struct Shading {
  Channels keep, haze;
};

/// For each `keep`, a multiplier near keep / 255 · 2¹⁶ with which every byte rounds as it does when divided exactly.
HWY_INLINE Pixels as_multiplier(Pixels keep) {
  const Pixels one = all(0x00010001U);
  return (keep | hn::ShiftLeft<8>(keep)) + ((hn::ShiftRight<7>(keep) & one) - high_bytes(keep + one));
}

/// In 255ths.
HWY_INLINE Floats fog_at(Floats distance, const FogRamp& ramp) {
  return hn::Min(hn::Max((distance - all(ramp.start)) * all(ramp.rate), all(0.F)), all(ramp.most));
}

template <bool Opaque>
HWY_INLINE Shading<Opaque> shading_of(Pixels factors, Pixels flash, Floats distance, const FogRamp& ramp) {
  Channels keep = spread(factors), haze = spread(flash);
  if (ramp.most > 0) {
    const Pixels share = as_pixels(truncated(fog_at(distance, ramp) + all(0.5F)));
    const Channels fog{share | hn::ShiftLeft<16>(share), share};  // Alpha is never fogged.
    const Channels clear{fog.red_blue ^ all(0x00ff00ffU), fog.green_alpha ^ all(0x00ff00ffU)};
    const Channels both = over_255((keep + haze) * clear);  // Rounded as one, so that no sum passes 255.
    keep = over_255(keep * clear);
    haze = Channels{both.red_blue - keep.red_blue, both.green_alpha - keep.green_alpha} +
           over_255((Opaque ? fog : over_255(opacity(factors) * fog)) * spread(all(ramp.color)));
  }
  if (!Opaque) return {keep, haze};
  const auto raised = [](Pixels bytes) HWY_ATTR { return hn::ShiftLeft<8>(bytes) | all(0x00800080U); };
  return {{as_multiplier(keep.red_blue), as_multiplier(keep.green_alpha)},
          {raised(haze.red_blue), raised(haze.green_alpha)}};
}

HWY_INLINE Pixels shade(Pixels texels, const Shading<false>& by) {
  return pack(over_255(spread(texels) * by.keep + opacity(texels) * by.haze));
}

/// The same with the light of lamps, in the units of a `LightRamp`. Where that is 0, so are the bytes the same.
HWY_INLINE Pixels shade(Pixels texels, const Shading<false>& by, Channels lamps) {
  const Pixels shaded = shade(texels, by);
  return pack(at_most(spread(shaded) + in_light(texels, lamps), opacity(shaded)));
}

/// `brighten(sum, texels, channels)` may add to each pair of channels, while they are in 256ths.
template <class Brighten>
HWY_INLINE Pixels shade_opaque(Pixels texels, const Shading<true>& by, const Brighten& brighten) {
  const Pixels high = all(0xff00ff00U);
  const auto shaded = [&](Pixels raised, Pixels Channels::*pair) HWY_ATTR {
    return brighten(multiply_high(raised, by.keep.*pair) + by.haze.*pair, raised, pair);
  };
  return high_bytes(shaded(low_bytes_raised(texels), &Channels::red_blue)) |
         (shaded(texels & high, &Channels::green_alpha) & high);
}

HWY_INLINE Pixels shade(Pixels texels, const Shading<true>& by) {
  return shade_opaque(texels, by,
                      [](Pixels sum, Pixels /*raised*/, Pixels Channels::* /*pair*/) HWY_ATTR { return sum; });
}

HWY_INLINE Pixels shade(Pixels texels, const Shading<true>& by, Channels lamps) {
  return shade_opaque(texels, by, [&](Pixels sum, Pixels raised, Pixels Channels::*pair) HWY_ATTR {
    const Pixels quarter = multiply_high(raised, lamps.*pair), half = add_halves(quarter, quarter);
    return add_halves(sum, add_halves(half, half));
  });
}

/// Lays `shaded` on the chosen lanes at `to`, where the picture's row has `room` more pixels.
template <bool Opaque, class Mask>
HWY_INLINE void put_some(Pixels shaded, Mask chosen, Pixel* to, int room) {
  const auto put = [&](auto part) HWY_ATTR {
    const Pixels behind = part.load(to);
    part.store(hn::IfThenElse(hn::RebindMask(pixel_tag, chosen), Opaque ? shaded : over(shaded, behind), behind), to);
  };
  if (HWY_LIKELY(room >= lanes)) return put(WholeVector{});
  put(FirstLanes{static_cast<std::size_t>(room)});
}

template <bool Opaque>
HWY_INLINE void put_all(Pixels shaded, Pixel* to) {
  hn::StoreU(Opaque ? shaded : over(shaded, hn::LoadU(pixel_tag, to)), pixel_tag, to);
}

/// A share of `size`, given in 2³²ths, rounded down.
HWY_INLINE Ints share_of(Pixels share, int size) {
  return truncated(hn::ConvertTo(float_tag, as_ints(hn::ShiftRight<8>(share))) *
                   all(static_cast<float>(size) * 0x1p-24F));
}

/// The same for a number of repeats, of which only the fraction counts.
HWY_INLINE Ints share_of(Floats repeats, int size) {
  return hn::Min(truncated((repeats - hn::Floor(repeats)) * all(static_cast<float>(size))), all(size - 1));
}
