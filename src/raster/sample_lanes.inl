// Reading vectors of texels.

/// A gather, made of a load for each lane. On AMD's processors, and on Intel's with the microcode against Downfall,
/// the instruction itself takes two to four times as long; NEON and WebAssembly have none.
template <class Tag, class Offset>
HWY_INLINE hn::Vec<Tag> load_each(Tag tag, const hn::TFromD<Tag>* values, const Offset* offsets) {
  return from_each_lane(tag, [&](int lane) { return values[offsets[lane]]; });
}

HWY_INLINE Pixels offsets_of(const Texels& texels, Ints u, Ints v) { return as_pixels(v * all(texels.stride) + u); }

/// Fetches texels from anywhere in a texture, with no gather instruction.
struct LaneByLane {
  Texels texels;

  HWY_INLINE Pixels operator()(Ints u, Ints v) const {
    alignas(64) std::array<std::uint32_t, lanes> offsets;
    hn::Store(offsets_of(texels, u, v), pixel_tag, offsets.data());
    return load_each(pixel_tag, texels.data, offsets.data());
  }
};

/// The two texels on either side of a position along one axis, and their weights.
struct Neighbours {
  Ints first, second;
  Weights by;
};

HWY_INLINE Neighbours neighbours(Ints position, int size, bool wraps) {
  const Ints first = hn::ShiftRight<subtexel_bits>(position), next = first + all(1);
  return {first, hn::IfThenElse(next == all(size), all(wraps ? 0 : size - 1), next), weights(position & all(255))};
}

/// `position` counts subtexels from the texture's edge. The result counts them from the first texel's centre.
HWY_INLINE Ints from_first_centre(Ints position, int size, bool wraps) {
  const Ints centred = position - all(1 << (subtexel_bits - 1));
  const Ints before_first = wraps ? centred + all(size << subtexel_bits) : all(0);
  return hn::IfThenElse(centred < all(0), before_first, centred);
}

HWY_INLINE Neighbours neighbours_from_edge(Ints position, int size, bool wraps) {
  return neighbours(from_first_centre(position, size, wraps), size, wraps);
}

template <class Fetch>
HWY_INLINE Pixels bilinear(const Fetch& fetch, const Neighbours& u, const Neighbours& v) {
  const Channels upper = mix(spread(fetch(u.first, v.first)), spread(fetch(u.second, v.first)), u.by);
  const Channels lower = mix(spread(fetch(u.first, v.second)), spread(fetch(u.second, v.second)), u.by);
  return pack(mix(upper, lower, v.by));
}

// Each lane of a shuffle takes the texel that the same lane of its order names.
#if HWY_TARGET == HWY_WASM  // Highway 1.0 moves a byte at a time there, for the sake of browsers before 2021.
HWY_INLINE Ints shuffle_order(Ints from) { return from * all(0x04040404) + all(0x03020100); }
HWY_INLINE Pixels shuffle(Pixels texels, Ints order) { return Pixels{wasm_i8x16_swizzle(texels.raw, order.raw)}; }
#else
HWY_INLINE auto shuffle_order(Ints from) { return hn::IndicesFromVec(pixel_tag, from); }
HWY_INLINE Pixels shuffle(Pixels texels, auto order) { return hn::TableLookupLanes(texels, order); }
#endif

/// Reads the same offsets from one row after another. When they lie within a few vectors of each other, as they do in
/// anything but what is much reduced, a load and a shuffle for each take the place of a load for each lane.
class RowReader {
 public:
  /// `ahead` is how much further along each row to ask for texels.
  HWY_INLINE RowReader(Ints offsets, std::ptrdiff_t ahead)
      : offsets_(offsets), ahead_(ahead), least_(hn::GetLane(offsets)) {
    if (hn::AllTrue(int_tag, ((offsets - all(least_)) & all(-lanes)) == all(0))) return;
    least_ = hn::GetLane(hn::MinOfLanes(int_tag, offsets));
    reach_ = hn::GetLane(hn::MaxOfLanes(int_tag, offsets)) - least_;
  }

  HWY_INLINE Pixels operator()(const Pixel* row) const {
    const Ints places = offsets_ - all(least_);
    const auto order = shuffle_order(places & all(lanes - 1));
    const auto shuffled = [&](int start) HWY_ATTR {
      prefetch<outer_cache>(row + least_ + start, ahead_);
      return shuffle(hn::LoadU(pixel_tag, row + least_ + start), order);
    };
    if (HWY_LIKELY(reach_ < lanes)) return shuffled(0);
    if (reach_ >= lanes * lanes / 2) {
      alignas(64) std::array<std::int32_t, lanes> offsets;
      hn::Store(offsets_, int_tag, offsets.data());
      return load_each(pixel_tag, row, offsets.data());
    }
    Pixels found = shuffled(0);
    for (int start = lanes; start <= reach_; start += lanes) {
      found = hn::IfThenElse(hn::RebindMask(pixel_tag, places < all(start)), found, shuffled(start));
    }
    return found;
  }

 private:
  Ints offsets_;
  std::ptrdiff_t ahead_;
  std::int32_t least_, reach_ = 0;
};
