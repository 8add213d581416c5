// Painting an upright texture at any scale.

inline constexpr int cached_texels = 256 * 256;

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

/// True if each of `count` positions is in the texel of the one before or in the next, so that a vector's texels lie in
/// one load. `Bits` of a position are within its texel.
template <int Bits>
HWY_INLINE bool creeps(const std::int32_t* positions, int count) {
  const auto texels_from = [=](int x) HWY_ATTR { return hn::ShiftRight<Bits>(hn::LoadU(int_tag, positions + x)); };
  Ints steps = all(0);
  for (int x = 0; x < count - 1; x += lanes) {
    const Ints step = texels_from(x + 1) - texels_from(x);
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

/// True if filtered positions creep, and each has another texel after its own.
HWY_INLINE bool creeps_inside(const std::int32_t* positions, int count, int size) {
  return (positions[count - 1] >> subtexel_bits) + 1 < size && creeps<subtexel_bits>(positions, count);
}

/// `enlarge` for filtered art. Its slabs are taller, since each mixes its first texel row across anew.
HWY_NOINLINE HWY_FLATTEN void enlarge_linear(const Block& out, const Texels texels, const std::int32_t* us,
                                             const std::int32_t* vs, Ink ink) {
  constexpr int most_rows = 2 * slab_height;
  for (int top = 0; top < out.height; top += most_rows) {
    const Block slab = out.part({0, top, out.width, std::min(out.height - top, most_rows)});
    const Pixel* first_row = texels.row(vs[top] >> subtexel_bits);
    std::array<Pixel, most_rows> shares;
    unsigned steps = 0;  // A bit for each row that is a texel below the one before.
    for (int y = 0; y < slab.height; ++y) {
      shares[y] = hn::GetLane(weights(all(vs[top + y] & 255)).share);
      if (y > 0) steps |= ((vs[top + y] >> subtexel_bits) - (vs[top + y - 1] >> subtexel_bits)) << y;
    }
    with_ink(ink, [&](auto lay) HWY_ATTR {
      for_each_column(slab, [&](int x, auto part) HWY_ATTR {
        const Ints u = hn::LoadU(int_tag, us + x);
        const int first = us[x] >> subtexel_bits;
        const auto order = shuffle_order((hn::ShiftRight<subtexel_bits>(u) - all(first)) & all(lanes - 1));
        const Weights across = weights(u & all(255));
        const auto mix_across = [&](const Pixel* row) HWY_ATTR {
          prefetch<outer_cache>(row, std::ptrdiff_t{most_rows} * texels.stride);
          return mix(spread(shuffle(hn::LoadU(pixel_tag, row), order)),
                     spread(shuffle(hn::LoadU(pixel_tag, row + 1), order)), across);
        };
        const Pixel* row = first_row + first;
        Channels upper = mix_across(row), lower = mix_across(row += texels.stride);
        Pixel* pixels = slab.data + x;
        for (int y = 0; y < slab.height; ++y, pixels += slab.stride) {
          if ((steps >> y & 1) != 0) {
            upper = lower;
            lower = mix_across(row += texels.stride);
          }
          lay(pack(mix(upper, lower, {all(shares[y])})), pixels, part);
        }
      });
    });
  }
}

HWY_FLATTEN void stretch(const Block& out, const Lookup& from, Ink ink) {
  const bool cached = std::int64_t{from.texels.width} * from.texels.height <= cached_texels;
  if (!cached && out.stencil == nullptr && !from.linear && !from.transposed && creeps<0>(from.u, out.width)) {
    return enlarge(out, from.texels, from.u, from.v, ink);
  }
  if (from.linear && !from.transposed && creeps_inside(from.u, out.width, from.texels.width) &&
      creeps_inside(from.v, out.height, from.texels.height)) {
    return enlarge_linear(out, from.texels, from.u, from.v, ink);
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
  paint_or_label(out, ink, [&](int x) HWY_ATTR {
    return [=, read = RowReader{columns(x) * all(across.stride), ahead}](int y)
               HWY_ATTR { return read(texels + std::ptrdiff_t{down.positions[y]} * down.stride); };
  });
}
