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

/// Follows the light of lamps down some of a strip's columns, and shades texels in it.
class StripRamp {
 public:
  HWY_INLINE StripRamp(const StripLight* light, const WallStrip& strip, int lane)
      : knots_(light->knots + lane),
        hold_bits_(light->hold_bits()),
        step_bits_(light->spacing_bits - hold_bits_),
        first_knot_(strip.rows.first >> light->spacing_bits) {}

  /// Returns the row before which the light stays as it is. Rows must rise, but may be skipped.
  HWY_INLINE int move_to(int row) {
    const int step = row >> hold_bits_, along = step & ((1 << step_bits_) - 1);
    if (step == step_ + 1 && along != 0) {
      for (LightRamp& ramp : ramps_) ramp.advance();
    } else if (step != step_) {
      const Knots above = knots_ + static_cast<std::size_t>((step >> step_bits_) - first_knot_) * WallStrip::width;
      ramps_ = for_each_abreast([&](int i) HWY_ATTR {
        const Knots upper = above + i * lanes;
        return LightRamp::between(load(upper), load(upper + WallStrip::width), step_bits_, along);
      });
    }
    step_ = step;
    return (step + 1) << hold_bits_;
  }

  /// Shading is done in one of these two: as soon as texels are fetched, or whenever the light changes.
  static HWY_INLINE Pixels fetched(Pixels texels, const auto& /*by*/) { return texels; }
  [[nodiscard]] HWY_INLINE Pixels shown(int i, Pixels texels, const auto& by) const {
    return shade(texels, by, ramps_[i].light);
  }

 private:
  Knots knots_;
  int hold_bits_, step_bits_, first_knot_, step_ = -2;
  std::array<LightRamp, abreast> ramps_{};
};

/// Stands in for it where no lamp shines.
struct NoStripRamp {
  HWY_INLINE NoStripRamp(const StripLight* /*light*/, const WallStrip& /*strip*/, int /*lane*/) {}
  static HWY_INLINE int move_to(int /*row*/) { return std::numeric_limits<int>::max(); }
  static HWY_INLINE Pixels fetched(Pixels texels, const auto& by) { return shade(texels, by); }
  static HWY_INLINE Pixels shown(int /*i*/, Pixels shaded, const auto& /*by*/) { return shaded; }
};

/// Where some of a strip's columns go in a band.
template <bool Opaque, class Lamps>
class WallOutput {
 public:
  static constexpr bool opaque = Opaque;

  HWY_INLINE WallOutput(const Band& band, const WallStrip& strip, const StripLight* light, int lane, Rows its_rows)
      : rows(its_rows),
        lamps(light, strip, lane),
        first_shared_(strip.shared_rows.first),
        shared_count_(std::max(strip.shared_rows.end - first_shared_, 0)),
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
    const auto pixels = for_each_abreast(shaded);
    if (HWY_LIKELY(static_cast<unsigned>(rows.first - first_shared_) < shared_count_)) {
      for (int i = 0; i < abreast; ++i) put_all<Opaque>(pixels[i], row + i * lanes);
    } else {
      for (int i = 0; i < abreast; ++i) {
        const Ints first = hn::Load(int_tag, first_rows_ + i * lanes), end = hn::Load(int_tag, end_rows_ + i * lanes);
        const auto inside = hn::AndNot(all(rows.first) < first, all(rows.first) < end);
        if (i * lanes < room_) put_some<Opaque>(pixels[i], inside, row + i * lanes, room_ - i * lanes);
      }
    }
    skip(1);
  }

  HWY_INLINE void skip(int count) {
    rows.first += count;
    offset_ += count * stride_;
  }

  Rows rows;  ///< Those still to paint.
  Lamps lamps;

 private:
  int first_shared_;
  unsigned shared_count_;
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
      : light(shading_of<Opaque>(hn::Load(pixel_tag, &strip.factors[lane]), hn::Load(pixel_tag, &strip.flash[lane]),
                                 hn::Load(float_tag, &strip.distance[lane]),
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
  const auto fetched = [&](int i) HWY_ATTR {
    return out.lamps.fetched(fetch(walls[i].u, texel_rows.at(walls[i].v)), walls[i].light);
  };
  const auto leap = for_each_abreast([&](int i) HWY_ATTR { return walls[i].step * all(static_cast<Pixel>(period)); });
  auto above = for_each_abreast(fetched);
  while (!out.rows.empty()) {
    const auto row = for_each_abreast([&](int i) HWY_ATTR { return texel_rows.at(walls[i].v); });
    auto countdown = for_each_abreast([&](int i) HWY_ATTR { return texel_rows.countdown(walls[i].v); });
    for (int i = 0; i < abreast; ++i) walls[i].v = walls[i].v + leap[i];
    const auto below = for_each_abreast(fetched);

    const int end = std::min(out.rows.first + period, out.rows.end);
    const Pixels ink = above.front() | above.back() | below.front() | below.back();
    if (!Output::opaque && hn::AllTrue(pixel_tag, ink == all(0U))) out.skip(end - out.rows.first);
    while (out.rows.first < end) {
      const int light_ends = std::min(out.lamps.move_to(out.rows.first), end);
      const auto upper = for_each_abreast([&](int i) HWY_ATTR { return out.lamps.shown(i, above[i], walls[i].light); });
      const auto lower = for_each_abreast([&](int i) HWY_ATTR { return out.lamps.shown(i, below[i], walls[i].light); });
      while (out.rows.first < light_ends) {
        out.put([&](int i) HWY_ATTR { return texel_rows.choose(countdown[i], row[i], upper[i], lower[i]); });
        for (int i = 0; i < abreast; ++i) countdown[i] = countdown[i] + walls[i].step;
      }
    }
    above = below;
  }
}

/// How much a vector's width of a strip needs.
enum class Work : std::uint8_t { none, copy, shade };

HWY_INLINE Work work_for(const Band& band, const WallStrip& strip, int lane) {
  const auto empty = hn::RebindMask(pixel_tag, hn::Load(int_tag, &strip.end_row[lane]) == all(0));
  const Pixels coloring = hn::Not(hn::Load(pixel_tag, &strip.factors[lane])) | hn::Load(pixel_tag, &strip.flash[lane]);
  if (hn::AllTrue(pixel_tag, empty)) return Work::none;
  return band.fog.most == 0 && hn::AllTrue(pixel_tag, hn::Or(empty, coloring == all(0U))) ? Work::copy : Work::shade;
}

/// `paint_nearest` for a wall that has a new texel in every row, as most do in a small picture. It finds the texels of
/// a few rows, and then paints them.
template <class Output>
HWY_INLINE void paint_reduced(Output out, const Walls<Output::opaque>& walls, Texels texels,
                              std::array<Work, abreast> work) {
  std::array<IntColumn, abreast> offsets;
  auto vs = for_each_abreast([&](int i) HWY_ATTR { return walls[i].v; });
  while (!out.rows.empty()) {
    const int count = std::min(out.rows.end - out.rows.first, piece_height);
    for (int i = 0; i < abreast; ++i) {
      for (int y = 0; y < count && work[i] != Work::none; ++y, vs[i] = vs[i] + walls[i].step) {
        offsets[i].set(y, as_ints(offsets_of(texels, walls[i].u, share_of(vs[i], texels.height))));
      }
    }
    for (int y = 0; y < count; ++y) {
      out.put([&](int i) HWY_ATTR {
        if (work[i] == Work::none) return all(0U);
        const Pixels fetched = load_each(pixel_tag, texels.data, offsets[i][y]);
        return work[i] == Work::copy ? fetched : shade(fetched, walls[i].light);
      });
    }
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
      out.lamps.move_to(out.rows.first);
      out.put([&](int i) HWY_ATTR {
        return out.lamps.shown(i, out.lamps.fetched(filtered[i].texels(), walls[i].light), walls[i].light);
      });
      for (FilteredLanes& one : filtered) one.next_row();
    }
  }
}

template <bool Opaque, class Lamps>
HWY_NOINLINE HWY_FLATTEN void paint_strip(const Band& band, const WallStrip& strip, const StripLight* light) {
  const Rows rows = strip.rows.within(band.rows());
  const LaneByLane fetch{strip.sampler.texture->mipmap(strip.sampler.mipmap)};
  const auto height = static_cast<unsigned>(fetch.texels.height);
  for (int lane = 0; lane < std::min(WallStrip::width, band.block.width - strip.x); lane += abreast * lanes) {
    const WallOutput<Opaque, Lamps> out{band, strip, light, lane, rows};
    const Walls<Opaque> walls = for_each_abreast([&](int i) HWY_ATTR {
      return WallLanes<Opaque>{band, strip, lane + i * lanes, rows.first};
    });
    if (strip.sampler.linear) {
      paint_linear(out, walls, fetch, strip);
    } else if (Opaque && std::is_same_v<Lamps, NoStripRamp> && strip.period == 1) {
      const auto work = for_each_abreast([&](int i) HWY_ATTR { return work_for(band, strip, lane + i * lanes); });
      paint_reduced(out, walls, fetch.texels, work);
    } else if (height > 1 && height <= 1 << 24 && std::has_single_bit(height)) {
      paint_nearest(out, walls, fetch, strip.period, RowsByShift{32 - std::countr_zero(height)});
    } else {
      paint_nearest(out, walls, fetch, strip.period, RowsByShare{fetch.texels.height});
    }
  }
}

template <class Lamps>
void paint_wall_under(const Band& band, const WallStrip& strip, const StripLight* light) {
  strip.sampler.opaque ? paint_strip<true, Lamps>(band, strip, light) : paint_strip<false, Lamps>(band, strip, light);
}

void paint_wall(const Band& band, const WallStrip& strip, const StripLight* light) {
  light != nullptr ? paint_wall_under<StripRamp>(band, strip, light)
                   : paint_wall_under<NoStripRamp>(band, strip, light);
}
