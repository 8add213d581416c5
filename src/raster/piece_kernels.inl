// The side camera's kernels whose texels may lie anywhere, and so take a load each. They collect the texels for a piece
// of the block, and paste that, so that they need not be compiled again for each ink.

inline constexpr int piece_width = 64, piece_height = SteppedRows::most_rows;

/// One vector's width of a piece.
struct PieceColumn {
  int x, top, height;  // In the block.
  Pixel* texels;
  std::ptrdiff_t stride;

  [[nodiscard]] HWY_INLINE Pixels get(int y) const { return hn::LoadU(pixel_tag, texels + y * stride); }
  HWY_INLINE void set(int y, Pixels v) const {
    prefetch(texels + y * stride, pixels_ahead);
    hn::StoreU(v, pixel_tag, texels + y * stride);
  }
};

/// A vector for each row of a PieceColumn. Offsets wait here between a loop that works them out and one that reads
/// them lane by lane, which is faster than taking the vectors apart.
struct alignas(64) IntColumn {
  std::array<std::int32_t, std::size_t{lanes} * piece_height> values;

  const std::int32_t* operator[](int y) const { return values.data() + y * lanes; }
  [[nodiscard]] HWY_INLINE Ints get(int y) const { return hn::Load(int_tag, (*this)[y]); }
  HWY_INLINE void set(int y, Ints v) { hn::Store(v, int_tag, values.data() + y * lanes); }
};

/// `collect(column)` sets all of a PieceColumn, whose last lanes may be past the block's end.
template <class Collect>
HWY_INLINE void paint_in_pieces(const Block out, Ink ink, const Collect& collect) {
  if (out.stencil != nullptr && ink.mix == Ink::copy) return fill_labels(out);
  alignas(64) std::array<Pixel, piece_width * piece_height + lanes> texels;
  for (int top = 0; top < out.height; top += piece_height) {
    for (int left = 0; left < out.width; left += piece_width) {
      const Block piece =
          out.part({left, top, std::min(out.width - left, piece_width), std::min(out.height - top, piece_height)});
      const bool in_place = ink.mix == Ink::copy && ink.factors == untinted && piece.width % lanes == 0;
      for (int x = 0; x < piece.width; x += lanes) {
        collect(PieceColumn{left + x, top, piece.height, (in_place ? piece.data : texels.data()) + x,
                            in_place ? piece.stride : piece_width});
      }
      if (!in_place) paste(piece, texels.data(), piece_width, ink);
    }
  }
}

/// Negative in each lane that is not from 0 up to `size`.
HWY_INLINE Ints leaves(Ints position, int size) { return position | (all(size - 1) - position); }
/// All bits set in each lane that is not negative.
HWY_INLINE Ints unless_negative(Ints v) { return hn::VecFromMask(int_tag, v > all(-1)); }
HWY_INLINE bool none_negative(Ints v) { return hn::AllFalse(int_tag, v < all(0)); }

/// The rows of a column in which some lane shows a texel. Listing them takes no branch that could be mispredicted.
class ShownRows {
 public:
  /// Also sets the row to `inside`, as a mask for its texels.
  HWY_INLINE void note(const PieceColumn& column, int y, Ints inside) {
    column.set(y, as_pixels(inside));
    rows_ |= static_cast<unsigned>(!hn::AllFalse(int_tag, hn::MaskFromVec(inside))) << y;
  }
  /// Leaves `texels_in(y)` where the masks let it through.
  template <class TexelsIn>
  HWY_INLINE void collect(const PieceColumn& column, const TexelsIn& texels_in) const {
    for (unsigned rows = rows_; rows != 0; rows &= rows - 1) {
      const int y = std::countr_zero(rows);
      column.set(y, column.get(y) & texels_in(y));
    }
  }

 private:
  unsigned rows_ = 0;
};

/// Calls `locate(u_rows, v_rows)` with stepped rows if it may, and with exact ones unless those were sure.
template <class Locate>
HWY_INLINE void with_rows(bool may_step, const Gradient& u, const Gradient& v, int steps, Region column,
                          const Locate& locate) {
  constexpr int fewest_stepped = 4;
  if (may_step && column.height >= fewest_stepped) {
    SteppedRows u_rows{u, steps, {column.x, column.y}}, v_rows{v, steps, {column.x, column.y}};
    const auto stays = [&](const Gradient& gradient, const SteppedRows& rows) HWY_ATTR {
      return !gradient.wraps || none_negative(rows.may_leave(gradient.size * steps, column.height));
    };
    if (stays(u, u_rows) && stays(v, v_rows)) {
      locate(u_rows, v_rows);
      if (HWY_LIKELY(u_rows.is_sure() && v_rows.is_sure())) return;
    }
  }
  ExactRows u_rows{u, steps, {column.x, column.y}}, v_rows{v, steps, {column.x, column.y}};
  locate(u_rows, v_rows);
}

/// At positions inside a texture, as the `positions` kernel gives them.
HWY_INLINE Pixels filtered_at(const Texels& texels, Ints u, Ints v, bool wraps_u, bool wraps_v) {
  return bilinear(LaneByLane{texels}, neighbours(u, texels.width, wraps_u), neighbours(v, texels.height, wraps_v));
}

HWY_FLATTEN void scatter(const Block& out, const Lookup& from, Ink ink) {
  paint_in_pieces(out, ink, [&](const PieceColumn& column) HWY_ATTR {
    const auto inside = hn::FirstN(int_tag, std::min(out.width - column.x, lanes));
    const Ints u = hn::IfThenElseZero(inside, hn::LoadU(int_tag, from.u + column.x));
    const Ints v = hn::IfThenElseZero(inside, hn::LoadU(int_tag, from.v + column.x));
    column.set(
        0, from.linear ? filtered_at(from.texels, u, v, from.wraps_u, from.wraps_v) : LaneByLane{from.texels}(u, v));
  });
}
