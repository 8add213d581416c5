// What the first-person camera's kernels share. A lane is a column of the picture, and the loops go down its rows.

/// Light, tint and fog as one step: a texel becomes (texel · `keep` + its alpha · `haze`) / 255.
struct Shading {
  Pixels keep, haze;
};

HWY_INLINE Shading shading(Pixels factors, Floats distance, const StripView& view, bool fogged) {
  if (!fogged) return {factors, all(0U)};
  const Floats amount =
      hn::Min(hn::Max((distance - all(view.fog_start)) * all(view.fog_rate), all(0.F)), all(view.fog_most));
  const Pixels fog =
      as_pixels(hn::ConvertTo(int_tag, amount + all(0.5F))) * all(0x00010101U);  // Alpha is never fogged.
  const Channels thickest = over_255(opacity(factors) * spread(fog));
  return {pack(over_255(spread(factors) * spread(hn::Not(fog)))),
          pack(over_255(thickest * spread(all(view.fog_color))))};
}

template <bool Opaque>
HWY_INLINE Pixels shade(Pixels texels, const Shading& by) {
  if (Opaque) return pack(over_255(spread(texels) * spread(by.keep))) + by.haze;
  return pack(over_255(spread(texels) * spread(by.keep) + opacity(texels) * spread(by.haze)));
}

/// One vector's width of a layer, within the rows of one block.
template <bool Opaque>
class Columns {
 public:
  HWY_INLINE Columns(const Block& out, int out_top, const StripLayer& layer, int lane)
      : top(std::max(layer.top, out_top)),
        bottom(std::min(layer.bottom, out_top + out.height)),
        first_(hn::Load(int_tag, &layer.first_row[lane])),
        end_(hn::Load(int_tag, &layer.end_row[lane])),
        pixels_(out.row(top - out_top) + lane),
        stride_(out.stride),
        shared_top_(layer.shared_top),
        shared_rows_(layer.shared_rows) {}

  [[nodiscard]] HWY_INLINE bool empty() const {
    return hn::AllFalse(int_tag, hn::And(first_ < all(bottom), all(top) < end_));
  }

  /// Of the lanes that paint something, in every lane.
  [[nodiscard]] HWY_INLINE Floats least(Floats values) const {
    return hn::MinOfLanes(float_tag, hn::IfThenElse(hn::RebindMask(float_tag, first_ < end_), values, all(1e30F)));
  }
  [[nodiscard]] HWY_INLINE Floats greatest(Floats values) const { return hn::Neg(least(hn::Neg(values))); }

  HWY_INLINE void put(int y, Pixels shaded) const {
    Pixel* row = pixels_ + (y - top) * stride_;
    prefetch(row, pixels_ahead);
    if (!Opaque) shaded = over(shaded, hn::LoadU(pixel_tag, row));
    if (static_cast<unsigned>(y - shared_top_) >= static_cast<unsigned>(shared_rows_)) {
      const auto inside = hn::RebindMask(pixel_tag, hn::AndNot(all(y) < first_, all(y) < end_));
      shaded = hn::IfThenElse(inside, shaded, hn::LoadU(pixel_tag, row));
    }
    hn::StoreU(shaded, pixel_tag, row);
  }

  int top, bottom;

 private:
  Ints first_, end_;
  Pixel* pixels_;
  std::ptrdiff_t stride_;
  int shared_top_, shared_rows_;
};

/// A share of `size`, given in 2³²ths, rounded down.
HWY_INLINE Ints share_of(Pixels share, int size) {
  return hn::ConvertTo(
      int_tag, hn::ConvertTo(float_tag, as_ints(hn::ShiftRight<8>(share))) * all(static_cast<float>(size) * 0x1p-24F));
}

/// The same for a number of repeats, of which only the fraction counts.
HWY_INLINE Ints share_of(Floats repeats, int size) {
  return hn::Min(hn::ConvertTo(int_tag, (repeats - hn::Floor(repeats)) * all(static_cast<float>(size))), all(size - 1));
}

/// `position` counts subtexels from the texture's edge, not yet from the first texel's centre.
HWY_INLINE Neighbours neighbours_from_edge(Ints position, int size, bool wraps) {
  const Ints centred = position - all(1 << (subtexel_bits - 1));
  const Ints before_first = wraps ? centred + all(size << subtexel_bits) : all(0);
  return neighbours(hn::IfThenElse(centred < all(0), before_first, centred), size, wraps);
}
