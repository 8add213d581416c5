// Arithmetic on vectors of premultiplied pixels.

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<Pixel, most_lanes> pixel_tag;
inline constexpr hn::CappedTag<std::int32_t, most_lanes> int_tag;
inline constexpr hn::CappedTag<float, most_lanes> float_tag;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(pixel_tag));

using Pixels = hn::Vec<decltype(pixel_tag)>;
using Ints = hn::Vec<decltype(int_tag)>;
using Floats = hn::Vec<decltype(float_tag)>;

HWY_INLINE Pixels all(Pixel value) { return hn::Set(pixel_tag, value); }
HWY_INLINE Ints all(std::int32_t value) { return hn::Set(int_tag, value); }
HWY_INLINE Floats all(float value) { return hn::Set(float_tag, value); }
HWY_INLINE Pixels as_pixels(Ints v) { return hn::BitCast(pixel_tag, v); }
HWY_INLINE Ints as_ints(Pixels v) { return hn::BitCast(int_tag, v); }

/// Toward zero, for values that fit. Highway's own conversion also saturates, which on x86 takes five more steps.
HWY_INLINE Ints truncated(Floats values) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL
  return Ints{_mm512_cvttps_epi32(values.raw)};
#elif HWY_TARGET == HWY_AVX2
  return Ints{_mm256_cvttps_epi32(values.raw)};
#elif HWY_TARGET == HWY_SSE4
  return Ints{_mm_cvttps_epi32(values.raw)};
#else
  return hn::ConvertTo(int_tag, values);
#endif
}

/// Has `value(lane)` in each of the `Count` lanes from `first`.
template <int Count, class Tag, class Value>
HWY_INLINE hn::Vec<Tag> from_lanes(Tag tag, const Value& value, int first) {
  if constexpr (Count == 1) {
    return hn::Set(tag, value(first));
  } else if constexpr (Count == 16) {
    const hn::Half<Tag> half;
    return Combine(tag, from_lanes<8>(half, value, 8), from_lanes<8>(half, value, 0));
  } else {
    const auto low = from_lanes<Count / 2>(tag, value, first),
               high = from_lanes<Count / 2>(tag, value, first + Count / 2);
    const hn::Repartition<std::uint64_t, Tag> pairs;
    if constexpr (Count == 2) return hn::OddEven(high, low);
    if constexpr (Count == 4) return hn::BitCast(tag, hn::OddEven(hn::BitCast(pairs, high), hn::BitCast(pairs, low)));
    if constexpr (Count == 8) return hn::OddEvenBlocks(high, low);
  }
}

/// The vector of `value(lane)`, of which each is best a load.
template <class Tag, class Value>
HWY_INLINE hn::Vec<Tag> from_each_lane(Tag tag, const Value& value) {
  return from_lanes<static_cast<int>(hn::MaxLanes(Tag{}))>(tag, value, 0);
}

inline constexpr int pixels_ahead = 48;

/// The hints of `__builtin_prefetch`. More lines can be on their way to the outer caches at once.
enum Cache { outer_cache = 1, inner_cache = 3 };

/// Asks early for the pixel `offset` after `from`, which need not exist.
template <Cache Into = inner_cache>
HWY_INLINE void prefetch(const Pixel* from, std::ptrdiff_t offset) {
  const std::uintptr_t address =
      reinterpret_cast<std::uintptr_t>(from) + static_cast<std::uintptr_t>(offset) * sizeof(Pixel);
  __builtin_prefetch(reinterpret_cast<const void*>(address), 0, Into);  // NOLINT(performance-no-int-to-ptr)
}

// A lane holds two channels, each in 16 bits. Highway's portable target has one lane and no narrower view of it,
// so these are spelled twice.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels high_bytes(Pixels v) { return hn::ShiftRight<8>(v) & all(0x00ff00ffU); }
HWY_INLINE Pixels multiply_halves(Pixels a, Pixels b) {
  return ((a & all(0xffffU)) * (b & all(0xffffU))) | hn::ShiftLeft<16>(hn::ShiftRight<16>(a) * hn::ShiftRight<16>(b));
}
HWY_INLINE Pixels low_bytes_raised(Pixels v) { return hn::ShiftLeft<8>(v) & all(0xff00ff00U); }
template <int Bits>
HWY_INLINE Pixels shift_halves_right(Pixels v) {
  return hn::ShiftRight<Bits>(v) & all((0xffffU >> Bits) * 0x00010001U);
}
HWY_INLINE Pixels min_halves(Pixels a, Pixels b) {
  return hn::Min(a & all(0xffffU), b & all(0xffffU)) | hn::Min(a & all(0xffff0000U), b & all(0xffff0000U));
}
/// Each stops at 2¹⁶ − 1.
HWY_INLINE Pixels add_halves(Pixels a, Pixels b) {
  const Pixels low = all(0xffffU);
  return hn::Min((a & low) + (b & low), low) |
         hn::ShiftLeft<16>(hn::Min(hn::ShiftRight<16>(a) + hn::ShiftRight<16>(b), low));
}
#else
inline constexpr hn::Repartition<std::uint16_t, decltype(pixel_tag)> half_tag;
HWY_INLINE Pixels high_bytes(Pixels v) { return hn::BitCast(pixel_tag, hn::ShiftRight<8>(hn::BitCast(half_tag, v))); }
HWY_INLINE Pixels multiply_halves(Pixels a, Pixels b) {
  return hn::BitCast(pixel_tag, hn::BitCast(half_tag, a) * hn::BitCast(half_tag, b));
}
HWY_INLINE Pixels low_bytes_raised(Pixels v) {
  return hn::BitCast(pixel_tag, hn::ShiftLeft<8>(hn::BitCast(half_tag, v)));
}
template <int Bits>
HWY_INLINE Pixels shift_halves_right(Pixels v) {
  return hn::BitCast(pixel_tag, hn::ShiftRight<Bits>(hn::BitCast(half_tag, v)));
}
HWY_INLINE Pixels min_halves(Pixels a, Pixels b) {
  return hn::BitCast(pixel_tag, hn::Min(hn::BitCast(half_tag, a), hn::BitCast(half_tag, b)));
}
HWY_INLINE Pixels add_halves(Pixels a, Pixels b) {
  return hn::BitCast(pixel_tag, hn::SaturatedAdd(hn::BitCast(half_tag, a), hn::BitCast(half_tag, b)));
}
#endif

// `multiply_high` keeps the upper 16 bits of each product. Its first factor has a byte at the top of each half.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_WASM  // Neither has an instruction for that.
HWY_INLINE Pixels multiply_high(Pixels raised, Pixels by) {
  const Pixels bytes = high_bytes(raised);
  return multiply_halves(bytes, high_bytes(by)) + high_bytes(multiply_halves(bytes, by & all(0x00ff00ffU)));
}
HWY_INLINE Pixels halves_over_255(Pixels v) {
  const Pixels biased = v + all(0x00800080U);
  return high_bytes(biased + high_bytes(biased));
}
#else
HWY_INLINE Pixels multiply_high(Pixels raised, Pixels by) {
  return hn::BitCast(pixel_tag, hn::MulHigh(hn::BitCast(half_tag, raised), hn::BitCast(half_tag, by)));
}
HWY_INLINE Pixels halves_over_255(Pixels v) { return multiply_high(v + all(0x00800080U), all(0x01010101U)); }
#endif

/// Pixels spread out, so that each channel has room for a product of two bytes.
struct Channels {
  Pixels red_blue, green_alpha;
};

HWY_INLINE Channels spread(Pixels v) { return {v & all(0x00ff00ffU), high_bytes(v)}; }
/// One number for all four channels.
HWY_INLINE Channels grey(Pixels value) {
  const Pixels both = value | hn::ShiftLeft<16>(value);
  return {both, both};
}
HWY_INLINE Pixels pack(Channels c) { return c.red_blue | hn::ShiftLeft<8>(c.green_alpha); }
HWY_INLINE Channels operator+(Channels a, Channels b) {
  return {a.red_blue + b.red_blue, a.green_alpha + b.green_alpha};
}
HWY_INLINE Channels operator*(Channels a, Channels b) {
  return {multiply_halves(a.red_blue, b.red_blue), multiply_halves(a.green_alpha, b.green_alpha)};
}
/// Rounded to the nearest.
HWY_INLINE Channels over_255(Channels c) { return {halves_over_255(c.red_blue), halves_over_255(c.green_alpha)}; }

HWY_INLINE Pixels modulate(Pixels v, Pixels factors) { return pack(over_255(spread(v) * spread(factors))); }

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_WASM
HWY_INLINE Channels opacity(Pixels v) { return grey(hn::ShiftRight<24>(v)); }
#else
HWY_INLINE Channels opacity(Pixels v) {
  alignas(16) static constexpr std::array<Pixel, 4> alphas{0x80038003U, 0x80078007U, 0x800b800bU, 0x800f800fU};
  const Pixels both = hn::TableLookupBytesOr0(v, hn::LoadDup128(pixel_tag, alphas.data()));
  return {both, both};
}
#endif
HWY_INLINE Channels clearness(Pixels v) { return opacity(hn::Not(v)); }

HWY_INLINE Pixels over(Pixels source, Pixels behind) {
  return source + pack(over_255(spread(behind) * clearness(source)));
}

/// How far a mix goes: a number of 256ths, in the form in which `mix` takes it.
struct Weights {
  Pixels share;
};
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Weights weights(Ints share) { return {as_pixels(share)}; }
HWY_INLINE Pixels mix_halves(Pixels first, Pixels second, Weights by) {
  return high_bytes(first * (all(256U) - by.share) + second * by.share + all(0x00800080U));
}
#else
HWY_INLINE Weights weights(Ints share) { return {grey(as_pixels(hn::ShiftLeft<7>(share))).red_blue}; }
HWY_INLINE Pixels mix_halves(Pixels first, Pixels second, Weights by) {
  const hn::RebindToSigned<decltype(half_tag)> tag;
  const auto from = hn::BitCast(tag, first), to = hn::BitCast(tag, second);
  return hn::BitCast(pixel_tag, from + hn::MulFixedPoint15(to - from, hn::BitCast(tag, by.share)));
}
#endif
/// Rounded to the nearest, with halves going up.
HWY_INLINE Channels mix(Channels first, Channels second, const Weights& by) {
  return {mix_halves(first.red_blue, second.red_blue, by), mix_halves(first.green_alpha, second.green_alpha, by)};
}

/// For channels up to 511.
HWY_INLINE Pixels saturate(Channels c) {
  const Channels spilled{high_bytes(c.red_blue), high_bytes(c.green_alpha)};
  return pack({c.red_blue & all(0x00ff00ffU), c.green_alpha & all(0x00ff00ffU)}) | pack(spilled * grey(all(255U)));
}

/// Not inlined: a copy in every kernel would triple the time to compile them, for modes that are seldom used.
HWY_NOINLINE Pixels combine(Ink::Mix how, Pixels source, Pixels behind) {
  const Channels top = spread(source), bottom = spread(behind);
  switch (how) {
    case Ink::normal: return over(source, behind);
    case Ink::add: return saturate(top + bottom);
    case Ink::multiply: return saturate(over_255(top * (bottom + clearness(behind)) + bottom * clearness(source)));
    case Ink::screen: return source + pack(over_255(bottom * spread(hn::Not(source))));
    case Ink::copy: break;
  }
  return source;
}

/// All of a vector's pixels in the frame.
struct WholeVector {
  [[nodiscard]] HWY_INLINE Pixels load(const Pixel* from) const { return hn::LoadU(pixel_tag, from); }
  HWY_INLINE void store(Pixels v, Pixel* to) const { hn::StoreU(v, pixel_tag, to); }
};

/// Only its first few: the rest may belong to another thread, or to no one.
struct FirstLanes {
  std::size_t count;
#if HWY_MEM_OPS_MIGHT_FAULT
  [[nodiscard]] HWY_INLINE Pixels load(const Pixel* from) const {
    return from_each_lane(pixel_tag, [&](std::size_t lane) { return from[std::min(lane, count - 1)]; });
  }
  HWY_INLINE void store(Pixels v, Pixel* to) const {
    std::array<Pixel, lanes> copy;
    hn::StoreU(v, pixel_tag, copy.data());
    for (std::size_t piece = lanes / 2; piece > 0; piece /= 2) {  // Each size is known, so no copy is a call.
      const std::size_t start = count & -(2 * piece);
      if ((count & piece) != 0) std::memcpy(to + start, copy.data() + start, piece * sizeof(Pixel));
    }
  }
#else
  [[nodiscard]] HWY_INLINE Pixels load(const Pixel* from) const {
    return hn::MaskedLoad(hn::FirstN(pixel_tag, count), pixel_tag, from);
  }
  HWY_INLINE void store(Pixels v, Pixel* to) const { hn::BlendedStore(v, hn::FirstN(pixel_tag, count), pixel_tag, to); }
#endif
};
