// The side camera's kernels. Each goes down a block one vector's width at a time, so that what depends only on the
// column is worked out once.

/// Large art does not fit the caches, and a block's short rows end before the processor has noticed them.
inline constexpr int rows_ahead = 4;
inline constexpr int cached_texels = 256 * 256;

/// Calls `column(x, part)` for each vector's width of `out`.
template <class Column>
HWY_INLINE void for_each_column(const Block& out, const Column& column) {
  const int width = out.width;
  // A store across two cache lines costs double, so a wide block first catches up with a boundary.
  const auto short_of_boundary =
      static_cast<int>(-(reinterpret_cast<std::uintptr_t>(out.data) / sizeof(Pixel)) % lanes);
  int x = width >= 6 * lanes ? short_of_boundary : 0;
  if (x > 0) column(0, FirstLanes{static_cast<std::size_t>(x)});
  for (; x + lanes <= width; x += lanes) column(x, WholeVector{});
  if (x < width) column(x, FirstLanes{static_cast<std::size_t>(width - x)});
}

/// Calls `paint(lay)`, where `lay(texels, pixels, part)` puts one vector down as `ink` says.
template <class Paint>
HWY_INLINE void with_ink(Ink ink, const Paint& paint) {
  if (ink.factors == untinted && ink.mix == Ink::copy) {
    paint([](Pixels texels, Pixel* out, auto part) HWY_ATTR { part.store(texels, out); });
  } else if (ink.factors == untinted && ink.mix == Ink::normal) {
    paint([](Pixels texels, Pixel* out, auto part) HWY_ATTR { part.store(over(texels, part.load(out)), out); });
  } else {
    paint([ink](Pixels texels, Pixel* out, auto part) HWY_ATTR {
      const Pixels tinted = pack(over_255(spread(texels) * spread(all(ink.factors)))), behind = part.load(out);
      part.store(ink.mix == Ink::normal ? over(tinted, behind) : combine(ink.mix, tinted, behind), out);
    });
  }
}

/// Paints `out` from `reader(x)`, which makes a function from row to texels for the vector at x.
template <class Reader>
HWY_INLINE void paint_block(const Block out, Ink ink, const Reader& reader) {
  with_ink(ink, [&](auto lay) HWY_ATTR {
    for_each_column(out, [&](int x, auto part) HWY_ATTR {
      auto texels_of_row = reader(x);
      Pixel* pixels = out.data + x;
      for (int y = 0; y < out.height; ++y, pixels += out.stride) {
        prefetch(pixels, pixels_ahead);
        lay(texels_of_row(y), pixels, part);
      }
    });
  });
}

/// The same, a row at a time, from `texels_at(x, y)`. Memory streams best that way, if a column has nothing to share.
template <class Texels>
HWY_INLINE void paint_by_rows(const Block out, Ink ink, const Texels& texels_at) {
  if (out.width <= 4 * lanes)
    return paint_block(out, ink, [&](int x) { return [&, x](int y) HWY_ATTR { return texels_at(x, y); }; });
  with_ink(ink, [&](auto lay) HWY_ATTR {
    for (int y = 0; y < out.height; ++y) {
      const Block row = out.part({0, y, out.width, 1});
      for_each_column(row, [&](int x, auto part) HWY_ATTR {
        prefetch<outer_cache>(row.data + x, rows_ahead * out.stride);
        lay(texels_at(x, y), row.data + x, part);
      });
    }
  });
}

HWY_FLATTEN void fill(const Block& out, Pixel color) {
  paint_by_rows(out, {.mix = Ink::copy}, [=](int /*x*/, int /*y*/) HWY_ATTR { return all(color); });
}

HWY_FLATTEN void swap_red_and_blue(const Block& out) {
  for_each_column(out, [out](int x, auto part) HWY_ATTR {
    for (int y = 0; y < out.height; ++y) {
      const Pixels v = part.load(out.row(y) + x), red_blue = v & all(0x00ff00ffU);
      part.store((v ^ red_blue) | hn::RotateRight<16>(red_blue), out.row(y) + x);
    }
  });
}

void positions(const Ramp& ramp, bool linear, int first, int count, std::int32_t* table) {
  const double steps = linear ? 1 << subtexel_bits : 1, size = ramp.size * steps;
#if HWY_HAVE_FLOAT64
  const hn::CappedTag<double, most_lanes / 2> tag;
  const hn::Rebind<std::int32_t, decltype(tag)> narrow;
  const auto last = hn::Set(tag, ramp.wraps ? size - 1 : size - steps);
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
    const auto centre = hn::Iota(tag, 0.5) + hn::Set(tag, first + i);
    const auto texel = (centre - hn::Set(tag, ramp.origin)) * hn::Set(tag, ramp.step) + hn::Set(tag, ramp.base);
    auto position = hn::Floor(texel * hn::Set(tag, steps) - hn::Set(tag, linear ? steps / 2 : 0));
    if (ramp.wraps)
      position = position - hn::Floor((position + hn::Set(tag, 0.5)) * hn::Set(tag, 1 / size)) * hn::Set(tag, size);
    hn::StoreU(hn::DemoteTo(narrow, hn::Min(hn::Max(position, hn::Zero(tag)), last)), narrow, table + i);
  }
#else  // Highway 1.0 has no vectors of doubles for WebAssembly.
  for (int i = 0; i < count; ++i) {
    const double texel = (0.5 + (first + i) - ramp.origin) * ramp.step + ramp.base;
    double position = std::floor(texel * steps - (linear ? steps / 2 : 0));
    if (ramp.wraps) position -= std::floor((position + 0.5) * (1 / size)) * size;
    table[i] = static_cast<std::int32_t>(std::min(std::max(0.0, position), ramp.wraps ? size - 1 : size - steps));
  }
#endif
}

HWY_FLATTEN void paste(const Block& out, const Pixel* texels, std::ptrdiff_t stride, Ink ink) {
  const std::ptrdiff_t ahead = (out.width > 4 * lanes ? rows_ahead : out.height) * stride;
  paint_by_rows(out, ink, [=](int x, int y) HWY_ATTR {
    prefetch<outer_cache>(texels + y * stride + x, ahead);
    return hn::LoadU(pixel_tag, texels + y * stride + x);
  });
}

HWY_FLATTEN void paste_each(const Block& out, std::span<const Paste> pastes) {
  const Block rows = out;
  for (const Paste one : pastes) {
    paint_block(rows.part({one.x, 0, one.width, rows.height}), {one.factors, one.mix}, [=](int x) {
      return [=](int y) HWY_ATTR { return hn::LoadU(pixel_tag, one.texels + std::ptrdiff_t{y} * one.stride + x); };
    });
  }
}

/// One of a texture's axes, as a block's columns or rows run along it.
struct Run {
  const std::int32_t* positions;
  int size, stride;
  bool wraps;
};

/// Filters down one vector's width. Each texel row is mixed across once, however many pixel rows use it.
class LinearColumn {
 public:
  HWY_INLINE LinearColumn(const Pixel* texels, const Neighbours& across, int stride, const Run& down,
                          std::ptrdiff_t ahead)
      : left_(across.first * all(stride), ahead),
        right_(across.second * all(stride), ahead),
        across_(across.by),
        upper_(across.by.first),
        lower_(upper_),
        texels_(texels),
        down_(down) {}

  HWY_INLINE Pixels operator()(int y) {
    const int position = down_.positions[y], row = position >> subtexel_bits;
    if (row != upper_row_) {
      upper_ = row == lower_row_ ? lower_ : mix_across(row);
      upper_row_ = row;
      lower_row_ = row + 1 < down_.size ? row + 1 : down_.wraps ? 0 : row;
      lower_ = mix_across(lower_row_);
    }
    const auto share = static_cast<Pixel>(position & 255) * 0x00010001U;
    const Pixels first = all(0x01000100U - share), second = all(share);
    return pack(mix(upper_, lower_, {{first, first}, {second, second}}));
  }

 private:
  [[nodiscard]] HWY_INLINE Channels mix_across(int row) const {
    const Pixel* texels = texels_ + std::ptrdiff_t{row} * down_.stride;
    return mix(spread(left_(texels)), spread(right_(texels)), across_);
  }

  RowReader left_, right_;
  Weights across_;
  Channels upper_, lower_;
  const Pixel* texels_;
  Run down_;
  int upper_row_ = -1, lower_row_ = -1;
};

HWY_FLATTEN void stretch(const Block& out, const Lookup& from, Ink ink) {
  const Pixel* texels = from.texels.data;
  const Run u{from.u, from.texels.width, 1, from.wraps_u},
      v{from.v, from.texels.height, from.texels.stride, from.wraps_v};
  const Run across = from.transposed ? v : u, down = from.transposed ? u : v;
  const auto columns = [across, width = out.width](int x) HWY_ATTR {  // Lanes past the end repeat the first.
    return hn::IfThenElse(hn::FirstN(int_tag, std::min(width - x, lanes)), hn::LoadU(int_tag, across.positions + x),
                          all(across.positions[x]));
  };
  const int rows_read = ((down.positions[out.height - 1] - down.positions[0]) >> (from.linear ? subtexel_bits : 0)) + 1;
  const bool cached = std::int64_t{across.size} * down.size <= cached_texels;
  const std::ptrdiff_t ahead = cached ? 0 : std::ptrdiff_t{rows_read} * down.stride;
  if (from.linear) {
    paint_block(out, ink, [&](int x) HWY_ATTR {
      return LinearColumn{texels, neighbours(columns(x), across.size, across.wraps), across.stride, down, ahead};
    });
    return;
  }
  paint_block(out, ink, [&](int x) HWY_ATTR {
    return [=, read = RowReader{columns(x) * all(across.stride), ahead}](int y)
               HWY_ATTR { return read(texels + std::ptrdiff_t{down.positions[y]} * down.stride); };
  });
}

HWY_FLATTEN void scatter(const Block& out, const Lookup& from, Ink ink) {
  paint_block(out, ink, [from, width = out.width](int x) HWY_ATTR {
    return [&from, x, width](int /*y*/) HWY_ATTR {
      const auto inside = hn::FirstN(int_tag, std::min(width - x, lanes));
      const Ints u = hn::IfThenElseZero(inside, hn::LoadU(int_tag, from.u + x));
      const Ints v = hn::IfThenElseZero(inside, hn::LoadU(int_tag, from.v + x));
      if (!from.linear) return nearest(from.texels, u, v);
      return bilinear(Anywhere{from.texels}, neighbours(u, from.texels.width, from.wraps_u),
                      neighbours(v, from.texels.height, from.wraps_v));
    };
  });
}
