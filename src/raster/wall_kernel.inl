// Painting walls, billboards and the sky, down their columns.

/// An array of what `make(i)` gives for each vector abreast.
template <class Make>
HWY_INLINE auto for_each_abreast(const Make& make) {
  if constexpr (abreast == 1) {
    return std::array{make(0)};
  } else {
    return std::array{make(0), make(1)};
  }
}

/// Where some of a strip's columns go in a band. In a `Ragged` one, some of them start or end.
template <bool Opaque, bool Ragged>
class WallOutput {
 public:
  static constexpr bool opaque = Opaque;

  HWY_INLINE WallOutput(const Band& band, const WallStrip& strip, int lane, Rows its_rows)
      : rows(its_rows),
        first_rows_(&strip.first_row[lane]),
        end_rows_(&strip.end_row[lane]),
        pixels_(band.row(rows.first) + strip.x + lane),
        stride_(band.block.stride),
        room_(band.block.width - strip.x - lane) {}

  /// Paints the next row from `shaded(i)` for each vector abreast.
  template <class Shaded>
  HWY_INLINE void put(const Shaded& shaded) {
    Pixel* row = pixels_ + offset_;
    prefetch<outer_cache>(row, RayAxis::width);
    for (int i = 0; i < abreast; ++i) {
      if constexpr (Ragged) {
        const Ints first = hn::Load(int_tag, first_rows_ + i * lanes), end = hn::Load(int_tag, end_rows_ + i * lanes);
        const auto inside = hn::AndNot(all(rows.first) < first, all(rows.first) < end);
        if (i * lanes < room_) put_some<Opaque>(shaded(i), inside, row + i * lanes, room_ - i * lanes);
      } else {
        put_all<Opaque>(shaded(i), row + i * lanes);
      }
    }
    skip(1);
  }

  HWY_INLINE void skip(int count) {
    rows.first += count;
    offset_ += count * stride_;
  }

  Rows rows;  ///< Those still to paint.

 private:
  const std::int32_t *first_rows_, *end_rows_;
  Pixel* pixels_;
  std::ptrdiff_t stride_, offset_ = 0;
  int room_;
};

/// What one vector's width of a strip shows.
template <bool Opaque>
struct WallLanes {
  Shading<Opaque> light;
  Ints u;
  Pixels v, step;

  HWY_INLINE WallLanes(const Band& band, const WallStrip& strip, int lane, int first_row)
      : light(shading_of<Opaque>(hn::Load(pixel_tag, &strip.factors[lane]), hn::Load(float_tag, &strip.distance[lane]),
                                 strip.sampler.fogged ? band.fog : FogRamp{})),
        u(hn::Load(int_tag, &strip.u[lane])),
        v(hn::Load(pixel_tag, &strip.v[lane])),
        step(hn::Load(pixel_tag, &strip.v_step[lane])) {
    v = v + step * all(static_cast<Pixel>(first_row));
  }
};
template <bool Opaque>
using Walls = std::array<WallLanes<Opaque>, abreast>;

/// Finds texel rows where their number is a power of two, as in most art.
struct RowsByShift {
  int shift;

  [[nodiscard]] HWY_INLINE Ints at(Pixels v) const { return as_ints(hn::ShiftRightSame(v, shift)); }
  /// Rises with `v`, and stays negative for as long as `v` stays in the same row.
  [[nodiscard]] HWY_INLINE Pixels countdown(Pixels v) const { return v | all(~0U << shift); }
  [[nodiscard]] static HWY_INLINE Pixels choose(Pixels countdown, Ints /*row*/, Pixels same, Pixels next) {
    return as_pixels(hn::IfNegativeThenElse(as_ints(countdown), as_ints(same), as_ints(next)));
  }
};

/// The same for any number of rows.
struct RowsByShare {
  int count;

  [[nodiscard]] HWY_INLINE Ints at(Pixels v) const { return share_of(v, count); }
  [[nodiscard]] static HWY_INLINE Pixels countdown(Pixels v) { return v; }
  [[nodiscard]] HWY_INLINE Pixels choose(Pixels v, Ints row, Pixels same, Pixels next) const {
    return hn::IfThenElse(hn::RebindMask(pixel_tag, at(v) == row), same, next);
  }
};

/// A wall is mostly enlarged, so its texels are fetched only once a period, and each row takes those from the period's
/// start or those from its end.
template <class Output, class TexelRows>
HWY_INLINE void paint_nearest(Output out, Walls<Output::opaque> walls, LaneByLane fetch, int period,
                              TexelRows texel_rows) {
  const auto shaded = [&](int i)
                          HWY_ATTR { return shade(fetch(walls[i].u, texel_rows.at(walls[i].v)), walls[i].light); };
  const auto leap = for_each_abreast([&](int i) HWY_ATTR { return walls[i].step * all(static_cast<Pixel>(period)); });
  auto above = for_each_abreast(shaded);
  while (!out.rows.empty()) {
    const auto row = for_each_abreast([&](int i) HWY_ATTR { return texel_rows.at(walls[i].v); });
    auto countdown = for_each_abreast([&](int i) HWY_ATTR { return texel_rows.countdown(walls[i].v); });
    for (int i = 0; i < abreast; ++i) walls[i].v = walls[i].v + leap[i];
    const auto below = for_each_abreast(shaded);

    const int end = std::min(out.rows.first + period, out.rows.end);
    const Pixels ink = above.front() | above.back() | below.front() | below.back();
    if (!Output::opaque && hn::AllTrue(pixel_tag, ink == all(0U))) out.skip(end - out.rows.first);
    while (out.rows.first < end) {
      out.put([&](int i) HWY_ATTR { return texel_rows.choose(countdown[i], row[i], above[i], below[i]); });
      for (int i = 0; i < abreast; ++i) countdown[i] = countdown[i] + walls[i].step;
    }
    above = below;
  }
}

/// One vector's width of a filtered wall. It keeps the texel rows of a period's start and end, already mixed across.
class FilteredLanes {
 public:
  HWY_INLINE FilteredLanes(Ints u, Pixels v, Pixels step, LaneByLane fetch, const WallSampler& sampler)
      : v_(v),
        step_(step),
        fetch_(fetch),
        wraps_v_(sampler.wraps_v),
        across_(neighbours_from_edge(u, fetch.texels.width, sampler.wraps_u)),
        finish_(rows_at(v)),
        next_upper_(mixed_across(finish_.first)),
        next_lower_(mixed_across(finish_.second)) {}

  HWY_INLINE void begin_period(int rows) {
    const Neighbours start = finish_;
    start_row_ = start.first;
    upper_ = next_upper_;
    lower_ = next_lower_;
    finish_ = rows_at(v_ + step_ * all(static_cast<Pixel>(rows)));
    const auto stays = finish_.first == start.first;
    const bool steps_once = hn::AllTrue(int_tag, hn::Or(stays, finish_.first == start.second));
    next_upper_ =
        steps_once ? hn::IfThenElse(hn::RebindMask(pixel_tag, stays), upper_, lower_) : mixed_across(finish_.first);
    next_lower_ = mixed_across(finish_.second);
  }

  [[nodiscard]] HWY_INLINE Pixels texels() const {
    const Neighbours now = rows_at(v_);
    const auto early = hn::RebindMask(pixel_tag, now.first == start_row_);
    return pack(mix(spread(hn::IfThenElse(early, upper_, next_upper_)),
                    spread(hn::IfThenElse(early, lower_, next_lower_)), now.by));
  }
  HWY_INLINE void next_row() { v_ = v_ + step_; }

 private:
  [[nodiscard]] HWY_INLINE Neighbours rows_at(Pixels v) const {
    return neighbours_from_edge(share_of(v, fetch_.texels.height << subtexel_bits), fetch_.texels.height, wraps_v_);
  }
  [[nodiscard]] HWY_INLINE Pixels mixed_across(Ints row) const {
    return pack(mix(spread(fetch_(across_.first, row)), spread(fetch_(across_.second, row)), across_.by));
  }

  Pixels v_, step_;
  LaneByLane fetch_;
  bool wraps_v_;
  Neighbours across_, finish_;
  Pixels next_upper_, next_lower_;
  Ints start_row_ = all(0);
  Pixels upper_ = all(0U), lower_ = all(0U);
};

template <class Output>
HWY_INLINE void paint_linear(Output out, const Walls<Output::opaque>& walls, LaneByLane fetch, const WallStrip& strip) {
  auto filtered = for_each_abreast([&](int i) HWY_ATTR {
    return FilteredLanes{walls[i].u, walls[i].v, walls[i].step, fetch, strip.sampler};
  });
  while (!out.rows.empty()) {
    const int end = std::min(out.rows.first + strip.period, out.rows.end);
    for (FilteredLanes& one : filtered) one.begin_period(end - out.rows.first);
    while (out.rows.first < end) {
      out.put([&](int i) HWY_ATTR { return shade(filtered[i].texels(), walls[i].light); });
      for (FilteredLanes& one : filtered) one.next_row();
    }
  }
}

template <bool Opaque, bool Ragged>
HWY_NOINLINE HWY_FLATTEN void paint_strip(const Band& band, const WallStrip& strip, Rows rows) {
  const LaneByLane fetch{strip.sampler.texture->mipmap(strip.sampler.mipmap)};
  const auto height = static_cast<unsigned>(fetch.texels.height);
  for (int lane = 0; lane < std::min(WallStrip::width, band.block.width - strip.x); lane += abreast * lanes) {
    const WallOutput<Opaque, Ragged> out{band, strip, lane, rows};
    const Walls<Opaque> walls = for_each_abreast([&](int i) HWY_ATTR {
      return WallLanes<Opaque>{band, strip, lane + i * lanes, rows.first};
    });
    if (strip.sampler.linear) {
      paint_linear(out, walls, fetch, strip);
    } else if (height > 1 && height <= 1 << 24 && std::has_single_bit(height)) {
      paint_nearest(out, walls, fetch, strip.period, RowsByShift{32 - std::countr_zero(height)});
    } else {
      paint_nearest(out, walls, fetch, strip.period, RowsByShare{fetch.texels.height});
    }
  }
}

void paint_wall(const Band& band, const WallStrip& strip) {
  const Rows rows = strip.rows.within(band.rows());
  const bool ragged = rows.first < strip.shared_rows.first || rows.end > strip.shared_rows.end;
  if (strip.sampler.opaque)
    return ragged ? paint_strip<true, true>(band, strip, rows) : paint_strip<true, false>(band, strip, rows);
  paint_strip<false, true>(band, strip, rows);  // Beside the blending, the masks cost little.
}
