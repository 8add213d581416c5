// Painting a texture under any affine transform.

/// The usual column, which is well inside a texture that is not filtered. False, with nothing set, for any other.
HWY_INLINE bool collect_inside(const PieceColumn& column, Point first, const Warp& from) {
  const Texels texels = from.texels;
  SteppedRows u{from.u, 1, first}, v{from.v, 1, first};
  if (!none_negative(u.may_leave(texels.width, column.height) | v.may_leave(texels.height, column.height)))
    return false;
  IntColumn offsets;
  for (int y = 0; y < column.height; ++y) offsets.set(y, as_ints(offsets_of(texels, u(), v())));
  if (!u.is_sure() || !v.is_sure()) return false;
  for (int y = 0; y < column.height; ++y) column.set(y, load_each(pixel_tag, texels.data, offsets[y]));
  return true;
}

/// Where a texture is turned but not reduced, a vector's texels lie side by side in a few of its rows. To filter them,
/// two loads and shuffles for each of those rows take the place of four loads for each lane.
class NearbyRows {
 public:
  HWY_INLINE explicit NearbyRows(const Warp& from)
      : from_(from),
        rows_(floor_within(std::abs(from.v.step.x) * (lanes - 1), 0, lanes) + 2),
        leftmost_(from.u.step.x < 0 ? lanes - 1 : 0),
        topmost_(from.v.step.x < 0 ? lanes - 1 : 0) {}

  [[nodiscard]] HWY_INLINE bool pays() const { return std::abs(from_.u.step.x) <= 1 && rows_ < lanes; }

  /// For a column that is well inside the texture. False for any other, which may then hold anything.
  [[nodiscard]] HWY_NOINLINE HWY_FLATTEN bool filter(const PieceColumn column, Point first) const {
    constexpr int steps = steps_in_texel(true), to_centre = steps / 2;
    const Texels texels = from_.texels;
    SteppedRows u{from_.u, steps, first}, v{from_.v, steps, first};
    if (!none_negative(u.may_leave(texels.width * steps, column.height, to_centre) |
                       v.may_leave(texels.height * steps, column.height, to_centre)))
      return false;
    IntColumn us, vs;
    for (int y = 0; y < column.height; ++y) {
      us.set(y, u() - all(to_centre));
      vs.set(y, v() - all(to_centre));
    }
    if (!u.is_sure() || !v.is_sure()) return false;

    Ints strays = all(0);  // Negative where texels lie too far apart after all, as they do where the texture wraps.
    for (int y = 0; y < column.height; ++y) {
      const Point corner{us[y][leftmost_] >> subtexel_bits, vs[y][topmost_] >> subtexel_bits};
      const Ints across = hn::ShiftRight<subtexel_bits>(us.get(y)) - all(corner.x);
      const Ints down = hn::ShiftRight<subtexel_bits>(vs.get(y)) - all(corner.y);
      strays = strays | leaves(across, lanes) | leaves(down, rows_);
      const auto order = shuffle_order(across & all(lanes - 1));
      const auto pair_in = [&](int row) HWY_ATTR {
        const Pixel* left = texels.row(std::min(corner.y + row, texels.height - 1)) + corner.x;
        return Pair{shuffle(hn::LoadU(pixel_tag, left), order), shuffle(hn::LoadU(pixel_tag, left + 1), order)};
      };
      Pair upper = pair_in(0), next = pair_in(1), lower = next;
      for (int row = 1; row < rows_; ++row) {
        upper.take(next, down, row);
        next = pair_in(row + 1);
        lower.take(next, down, row);
      }
      const Weights by = weights(us.get(y) & all(255));
      column.set(y, pack(mix(upper.mixed(by), lower.mixed(by), weights(vs.get(y) & all(255)))));
    }
    return none_negative(strays);
  }

 private:
  struct Pair {
    Pixels left, right;

    /// In the lanes whose `rows` are not above `row`.
    HWY_INLINE void take(const Pair& other, Ints rows, int row) {
      const auto is_above = hn::RebindMask(pixel_tag, rows < all(row));
      left = hn::IfThenElse(is_above, left, other.left);
      right = hn::IfThenElse(is_above, right, other.right);
    }
    [[nodiscard]] HWY_INLINE Channels mixed(Weights by) const { return mix(spread(left), spread(right), by); }
  };

  const Warp& from_;
  const int rows_;  // In which a vector's upper texels may lie.
  const int leftmost_, topmost_;
};

HWY_FLATTEN void warp(const Block& out, Point corner, const Warp& source, Ink ink) {
  const Warp from = source;
  const Texels& texels = from.texels;
  const int steps = steps_in_texel(from.linear);
  const Region part{corner.x, corner.y, out.width, out.height};
  const bool may_step = SteppedRows::can_follow(from.u, steps, part) && SteppedRows::can_follow(from.v, steps, part);
  const NearbyRows nearby{source};
  const bool mostly_inside = may_step && (!from.linear || nearby.pays()) && out.width >= 2 * most_lanes;
  paint_in_pieces(out, ink, [&](const PieceColumn column) HWY_ATTR {
    const Region place{corner.x + column.x, corner.y + column.top, lanes, column.height};
    const Point first{place.x, place.y};
    if (mostly_inside && (from.linear ? nearby.filter(column, first) : collect_inside(column, first, from))) return;
    IntColumn us, vs, offsets;
    ShownRows shown;
    with_rows(may_step, from.u, from.v, steps, place, [&](auto& u_rows, auto& v_rows) HWY_ATTR {
      for (int y = 0; y < column.height; ++y) {
        const Ints u = u_rows(), v = v_rows();
        const Ints inside = unless_negative(leaves(u, texels.width * steps) | leaves(v, texels.height * steps));
        shown.note(column, y, inside);
        if (from.linear) {
          us.set(y, from_first_centre(u & inside, texels.width, from.u.wraps));
          vs.set(y, from_first_centre(v & inside, texels.height, from.v.wraps));
        } else {
          offsets.set(y, as_ints(offsets_of(texels, u, v)) & inside);
        }
      }
    });
    shown.collect(column, [&](int y) HWY_ATTR {
      return from.linear ? filtered_at(texels, us.get(y), vs.get(y), from.u.wraps, from.v.wraps)
                         : load_each(pixel_tag, texels.data, offsets[y]);
    });
  });
}
