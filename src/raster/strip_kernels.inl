// The first-person camera's kernel. A lane is a column of the picture, and the loops go down its rows.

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

/// One vector's width of a layer.
template <bool Opaque>
class Columns {
 public:
  HWY_INLINE Columns(const Block& out, const StripLayer& layer, int lane)
      : first_(hn::Load(int_tag, &layer.first_row[lane])),
        end_(hn::Load(int_tag, &layer.end_row[lane])),
        pixels_(out.data + lane),
        stride_(out.stride) {
    top = hn::GetLane(hn::MinOfLanes(int_tag, hn::IfThenElse(first_ < end_, first_, all(out.height))));
    bottom = hn::GetLane(hn::MaxOfLanes(int_tag, end_));
    shared_top_ = hn::GetLane(hn::MaxOfLanes(int_tag, first_));
    shared_rows_ = std::max(hn::GetLane(hn::MinOfLanes(int_tag, end_)) - shared_top_, 0);
  }

  HWY_INLINE void put(int y, Pixels shaded) const {
    Pixel* row = pixels_ + y * stride_;
    prefetch(row, strip_width);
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
  int shared_top_, shared_rows_;  // The rows that every lane paints.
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

template <bool Opaque>
HWY_INLINE void paint_upright(const Columns<Opaque> columns, const StripLayer& layer, int lane, const StripView& view) {
  const StripLayer::Surface& surface = layer.surface;
  const Texels texels = surface.texture->mipmap(surface.mipmap);
  const Shading light = shading(hn::Load(pixel_tag, &layer.factors[lane]), hn::Load(float_tag, &layer.distance[lane]),
                                view, surface.fogged);
  const Ints u = hn::Load(int_tag, &layer.u[lane]);
  const Pixels step = hn::Load(pixel_tag, &layer.v_step[lane]);
  Pixels v = hn::Load(pixel_tag, &layer.v[lane]) + step * all(static_cast<Pixel>(columns.top));

  if (surface.linear) {
    const Neighbours across = neighbours_from_edge(u, texels.width, surface.wraps_u);
    for (int y = columns.top; y < columns.bottom; ++y, v += step) {
      const Neighbours down =
          neighbours_from_edge(share_of(v, texels.height << subtexel_bits), texels.height, surface.wraps_v);
      columns.put(y, shade<Opaque>(bilinear(texels, across, down), light));
    }
    return;
  }

  // A wall is mostly enlarged, and within `period` rows no lane crosses more than one texel's edge. So only every
  // period's first row is gathered and shaded, and each row between takes the sample above it or the one below.
  const double texels_a_row =
      hn::GetLane(hn::MaxOfLanes(pixel_tag, step)) * 0x1p-32 * texels.height + 0x1p-22 * texels.height;
  const int period = static_cast<int>(std::clamp(1 / texels_a_row, 1.0, 256.0));
  Ints row_above = share_of(v, texels.height);
  Pixels above = shade<Opaque>(nearest(texels, u, row_above), light);
  for (int y = columns.top; y < columns.bottom;) {
    const Pixels v_below = v + step * all(static_cast<Pixel>(period));
    const Ints row_below = share_of(v_below, texels.height);
    const Pixels below = shade<Opaque>(nearest(texels, u, row_below), light);
    const int end = std::min(y + period, columns.bottom);
    if (Opaque || !hn::AllTrue(pixel_tag, (above | below) == all(0U))) {
      for (; y < end; ++y, v += step) {
        columns.put(y,
                    hn::IfThenElse(hn::RebindMask(pixel_tag, share_of(v, texels.height) == row_above), above, below));
      }
    }
    y = end;
    v = v_below;
    row_above = row_below;
    above = below;
  }
}

/// The distance and shading of a level surface's rows, worked out a vector at a time.
struct LevelRows {
  static constexpr int count = strip_width;
  alignas(64) std::array<float, count> distance;
  std::array<Pixel, count> keep, haze;

  HWY_INLINE LevelRows(int first, const StripLayer::Surface& surface, const StripView& view) {
    constexpr float nearest_to_horizon = 0x1p-12F;
    for (int i = 0; i < count; i += lanes) {
      const Floats rows = hn::ConvertTo(float_tag, hn::Iota(int_tag, 0) + all(first + i - view.horizon_row));
      const Floats d =
          all(std::abs(surface.drop)) / hn::Max(hn::Abs(rows - all(view.horizon_offset)), all(nearest_to_horizon));
      const Shading light = shading(all(surface.level_factors), d, view, surface.fogged);
      hn::Store(d, float_tag, &distance[i]);
      hn::Store(light.keep, pixel_tag, &keep[i]);
      hn::Store(light.haze, pixel_tag, &haze[i]);
    }
  }
};

/// Paints a level surface from `sample(distance)`.
template <bool Opaque, class Sample>
HWY_INLINE void paint_rows(const Columns<Opaque>& columns, const StripLayer::Surface& surface, const StripView& view,
                           const Sample& sample) {
  for (int first = columns.top; first < columns.bottom; first += LevelRows::count) {
    const LevelRows rows{first, surface, view};
    for (int i = 0; i < std::min(LevelRows::count, columns.bottom - first); ++i) {
      columns.put(first + i, shade<Opaque>(sample(rows.distance[i]), {all(rows.keep[i]), all(rows.haze[i])}));
    }
  }
}

template <bool Opaque>
HWY_INLINE void paint_level(const Columns<Opaque> columns, const StripLayer& layer, int lane, const StripView view) {
  const StripLayer::Surface surface = layer.surface;
  const Texels texels = surface.texture->texels;
  const Floats ray_x = hn::Load(float_tag, &layer.ray_x[lane]), ray_y = hn::Load(float_tag, &layer.ray_y[lane]);
  const auto across = [&](float d, int size)
                          HWY_ATTR { return share_of(all(surface.origin_x) + all(d) * ray_x, size); };
  const auto down = [&](float d, int size) HWY_ATTR { return share_of(all(surface.origin_y) + all(d) * ray_y, size); };

  if (texels.width == 1 && texels.height == 1) {
    const Pixels color = all(texels.at(0, 0)), lit = shade<Opaque>(color, {all(surface.level_factors), all(0U)});
    if (surface.fogged) return paint_rows(columns, surface, view, [&](float /*d*/) HWY_ATTR { return color; });
    for (int y = columns.top; y < columns.bottom; ++y) columns.put(y, lit);
  } else if (!surface.linear) {
    paint_rows(columns, surface, view,
               [&](float d) HWY_ATTR { return nearest(texels, across(d, texels.width), down(d, texels.height)); });
  } else {
    const float texels_a_unit = surface.density * static_cast<float>(std::max(texels.width, texels.height));
    paint_rows(columns, surface, view, [&](float d) HWY_ATTR {
      const Texels level =
          surface.texture->mipmap(mipmap_for(texels_a_unit * d * std::max(view.spread, d / std::abs(surface.drop))));
      return bilinear(level, neighbours_from_edge(across(d, level.width << subtexel_bits), level.width, true),
                      neighbours_from_edge(down(d, level.height << subtexel_bits), level.height, true));
    });
  }
}

template <bool Opaque>
HWY_INLINE void paint_columns(const Block& out, const StripLayer& layer, const StripView& view) {
  for (int lane = 0; lane < strip_width; lane += lanes) {
    const Columns<Opaque> columns{out, layer, lane};
    if (columns.top >= columns.bottom) continue;
    if (layer.surface.drop == 0) {
      paint_upright(columns, layer, lane, view);
    } else {
      paint_level(columns, layer, lane, view);
    }
  }
}

HWY_FLATTEN void paint_layer(const Block& out, const StripLayer& layer, const StripView& view) {
  layer.surface.opaque ? paint_columns<true>(out, layer, view) : paint_columns<false>(out, layer, view);
}
