// Labelling what the first-person camera sees.

HWY_FLATTEN void label_row(const LabelBuffers& buffers, int y, const std::uint32_t* ids, const float* distances,
                           Horizon horizon) {
  const LabelBuffers out = buffers;
  const std::ptrdiff_t start = out.index(0, y);
  const Floats per_reach = all(-1.F) / rows_from_horizon(all(y), horizon);
  across_row(out.width, [&](int x, auto part) HWY_ATTR {
    const Floats distance = hn::LoadU(float_tag, distances + x);
    put_labels(out, start + x, part, hn::LoadU(pixel_tag, ids + x), hn::Max(distance, distance * per_reach));
  });
}

/// Labels the chosen lanes from the picture's column `x` on, which may run past its edge.
template <class Mask>
HWY_INLINE void label_some(const LabelBuffers& out, int x, int y, Mask chosen, Pixels ids, Floats depths) {
  if (hn::AllFalse(int_tag, chosen)) return;
  const int room = out.width - x;
  if (HWY_LIKELY(room >= lanes)) return put_some_labels(out, out.index(x, y), WholeVector{}, chosen, ids, depths);
  put_some_labels(out, out.index(x, y), FirstLanes{static_cast<std::size_t>(room)}, chosen, ids, depths);
}

/// Takes the place of a WallOutput.
struct WallLabelOutput {
  static constexpr bool opaque = false;
  struct Unshaded : NoStripRamp {
    static HWY_INLINE Pixels fetched(Pixels texels, const auto& /*by*/) { return texels; }
  };

  const LabelBuffers buffers;
  const WallStrip& strip;
  const int lane;
  const std::uint32_t id;
  Rows rows;
  Unshaded lamps{{nullptr, strip, lane}};

  template <class Texels>
  HWY_INLINE void put(const Texels& texels) {
    for (int i = 0; i < abreast; ++i) {
      const int first = lane + i * lanes;
      const auto inside = hn::AndNot(all(rows.first) < hn::Load(int_tag, &strip.first_row[first]),
                                     all(rows.first) < hn::Load(int_tag, &strip.end_row[first]));
      const auto shows = hn::And(not_clear(texels(i)), not_clear(hn::Load(pixel_tag, &strip.factors[first])));
      label_some(buffers, strip.x + first, rows.first, hn::And(inside, shows), all(id),
                 hn::Load(float_tag, &strip.distance[first]));
    }
    skip(1);
  }
  HWY_INLINE void skip(int count) { rows.first += count; }
};

HWY_FLATTEN void label_wall(const Band& band, const LabelBuffers& out, const WallStrip& strip, std::uint32_t id) {
  const Rows rows = strip.rows.within(band.rows());
  const LaneByLane fetch{strip.sampler.texture->texels};
  for (int lane = 0; lane < std::min(WallStrip::width, out.width - strip.x); lane += abreast * lanes) {
    const Walls<false> walls = for_each_abreast([&](int i) HWY_ATTR {
      return WallLanes<false>{band, strip, lane + i * lanes, rows.first};
    });
    paint_nearest(WallLabelOutput{out, strip, lane, id, rows}, walls, fetch, strip.period,
                  RowsByShare{fetch.texels.height});
  }
}

HWY_FLATTEN void label_flat(const Band& band, const LabelBuffers& buffers, const FlatRect& rect, const FlatRays& rays,
                            const float* unbending) {
  const LabelBuffers out = buffers;
  const Rows rows = rect.rows.within(band.rows());
  const Texels texels = rect.paint.texture->texels;
  const int column = rect.x - rays.first_column;
  const FlatAxis u{rays.u, &rays.u.steps[column], texels.width}, v{rays.v, &rays.v.steps[column], texels.height};
  for (int y = rows.first; y < rows.end; ++y) {
    const float distance = hn::GetLane(all(rect.paint.reach) / rows_from_horizon(all(y), band.horizon));
    for (int x = 0; x < rect.width; x += lanes) {
      const Pixels shown = LaneByLane{texels}(share_of(u.at(x, distance), u.size), share_of(v.at(x, distance), v.size));
      const Floats scales = rect.paint.bent ? hn::LoadU(float_tag, unbending + column + x) : all(1.F);
      label_some(out, rect.x + x, y, hn::And(hn::FirstN(int_tag, std::min(rect.width - x, lanes)), not_clear(shown)),
                 all(rect.paint.id), all(distance) * scales);
    }
  }
}
