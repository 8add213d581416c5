// The side camera's kernels. Each goes down a block one vector's width at a time, so that what depends only on the
// column is worked out once.

/// Large art does not fit the caches. It streams from memory fastest in slabs of this many rows, each of which asks for
/// the next: a single row keeps too few lines on their way, and more streams than this get in one another's way.
inline constexpr int slab_height = 4;
inline constexpr int cached_texels = 256 * 256;

/// Calls `column(x, part)` for each vector's width of `out`.
template <class Column>
HWY_INLINE void for_each_column(const Block& out, const Column& column) {
  const int width = out.width;
  // A store across two cache lines costs double, so a wide block first catches up with a boundary.
  const auto short_of_boundary =
      static_cast<int>(-(reinterpret_cast<std::uintptr_t>(out.data) / sizeof(Pixel)) % lanes);
  int lead = width >= 6 * lanes ? short_of_boundary : 0;
  for (int x = 0; x < width; lead = 0) {  // Both ends share one call, which is inlined.
    for (; lead == 0 && x + lanes <= width; x += lanes) column(x, WholeVector{});
    const int count = lead > 0 ? lead : width - x;
    if (count > 0) column(x, FirstLanes{static_cast<std::size_t>(count)});
    x += count;
  }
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
      const Pixels tinted = modulate(texels, all(ink.factors)), behind = part.load(out);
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

/// The same, a slab at a time, for a reader that costs little to make.
template <class Reader>
HWY_INLINE void paint_in_slabs(const Block out, Ink ink, const Reader& reader) {
  with_ink(ink, [&](auto lay) HWY_ATTR {
    for (int top = 0; top < out.height; top += slab_height) {
      const int height = std::min(out.height - top, slab_height);
      for_each_column(out, [&](int x, auto part) HWY_ATTR {
        const auto texels_of_row = reader(x);
        const auto paint_row = [&](int y) HWY_ATTR { lay(texels_of_row(top + y), out.row(top + y) + x, part); };
        if (std::is_same_v<decltype(part), WholeVector> && height == slab_height) {
          for (int y = 0; y < slab_height; ++y) paint_row(y);
        } else {
          for (int y = 0; y < height; ++y) paint_row(y);
        }
      });
    }
  });
}

HWY_FLATTEN void fill(const Block& out, Pixel color) {
  paint_in_slabs(out, {.mix = Ink::copy}, [=](int /*x*/) { return [=](int /*y*/) HWY_ATTR { return all(color); }; });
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
  const int steps = steps_in_texel(linear), size = ramp.size * steps;
  for (int i = 0; i < count; i += lanes) {
    const Ints from_edge = hn::Max(whole_steps(ramp, steps, first + i), all(0));
    const Ints position = linear ? from_first_centre(from_edge, ramp.size, ramp.wraps) : from_edge;
    hn::StoreU(hn::Min(position, all(ramp.wraps ? size - 1 : size - steps)), int_tag, table + i);
  }
}

HWY_NOINLINE HWY_FLATTEN void paste(const Block& out, const Pixel* texels, std::ptrdiff_t stride, Ink ink) {
  paint_in_slabs(out, ink, [=](int x) {
    return [=](int y) HWY_ATTR {
      prefetch<outer_cache>(texels + y * stride + x, slab_height * stride);
      return hn::LoadU(pixel_tag, texels + y * stride + x);
    };
  });
}

/// For a paste that is mirrored or transposed.
HWY_NOINLINE HWY_FLATTEN void paste_flipped(const Block& out, const Paste one) {
  paint_block(out, {one.factors, one.mix}, [&](int x) HWY_ATTR {
    const Ints columns = hn::Min(hn::Iota(int_tag, 0) + all(x), all(one.width - 1));
    return [=, read = RowReader{columns * all(one.step), 0}](int y)
               HWY_ATTR { return read(one.texels + std::ptrdiff_t{y} * one.stride); };
  });
}

HWY_FLATTEN void paste_each(const Block& out, std::span<const Paste> pastes) {
  const Block rows = out;
  for (const Paste one : pastes) {
    const Block place = rows.part({one.x, 0, one.width, rows.height});
    if (one.step != 1) {
      paste_flipped(place, one);
      continue;
    }
    paint_block(place, {one.factors, one.mix}, [=](int x) {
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
        upper_(grey(all(0U))),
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
    return pack(mix(upper_, lower_, weights(all(position & 255))));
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

/// True if each of `count` positions is the one before or the next, so that a vector's texels lie in one load.
HWY_INLINE bool creeps(const std::int32_t* positions, int count) {
  Ints steps = all(0);
  for (int x = 0; x < count - 1; x += lanes) {
    const Ints step = hn::LoadU(int_tag, positions + x + 1) - hn::LoadU(int_tag, positions + x);
    steps = steps | hn::IfThenElseZero(hn::FirstN(int_tag, std::min(count - 1 - x, lanes)), step);
  }
  return hn::AllTrue(int_tag, (steps | all(1)) == all(1));
}

/// `stretch` for the usual case: wide art that is enlarged, and neither filtered nor mirrored.
HWY_NOINLINE HWY_FLATTEN void enlarge(const Block& out, const Texels texels, const std::int32_t* us,
                                      const std::int32_t* vs, Ink ink) {
  const std::ptrdiff_t ahead = std::ptrdiff_t{slab_height} * texels.stride;
  paint_in_slabs(out, ink, [=](int x) HWY_ATTR {
    const auto order = shuffle_order((hn::LoadU(int_tag, us + x) - all(us[x])) & all(lanes - 1));
    return [=, column = texels.data + us[x]](int y) HWY_ATTR {
      const Pixel* first = column + std::ptrdiff_t{vs[y]} * texels.stride;
      prefetch<outer_cache>(first, ahead);
      return shuffle(hn::LoadU(pixel_tag, first), order);
    };
  });
}

HWY_FLATTEN void stretch(const Block& out, const Lookup& from, Ink ink) {
  const bool cached = std::int64_t{from.texels.width} * from.texels.height <= cached_texels;
  if (!cached && !from.linear && !from.transposed && creeps(from.u, out.width)) {
    return enlarge(out, from.texels, from.u, from.v, ink);
  }
  const Pixel* texels = from.texels.data;
  const Run u{from.u, from.texels.width, 1, from.wraps_u},
      v{from.v, from.texels.height, from.texels.stride, from.wraps_v};
  const Run across = from.transposed ? v : u, down = from.transposed ? u : v;
  const auto columns = [across, width = out.width](int x) HWY_ATTR {  // Lanes past the end repeat the first.
    return hn::IfThenElse(hn::FirstN(int_tag, std::min(width - x, lanes)), hn::LoadU(int_tag, across.positions + x),
                          all(across.positions[x]));
  };
  const std::ptrdiff_t ahead = across.positions[out.width - 1] < across.positions[0] ? -pixels_ahead : pixels_ahead;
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
