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

/// What a vector's width of an upright surface shows. It is mostly enlarged, so its texels are gathered only once a
/// period, and each row takes those from the period's start or those from its end.
struct UprightLanes {
  Texels texels;
  Shading light;
  Ints u;
  Pixels v, step;
  int period;
};

template <bool Opaque>
HWY_INLINE void paint_nearest(const Columns<Opaque>& columns, const UprightLanes& wall) {
  const int height = wall.texels.height;
  Ints row_above = share_of(wall.v, height);
  Pixels v = wall.v, above = shade<Opaque>(nearest(wall.texels, wall.u, row_above), wall.light);
  for (int y = columns.top; y < columns.bottom;) {
    const int end = std::min(y + wall.period, columns.bottom);
    const Pixels v_below = v + wall.step * all(static_cast<Pixel>(end - y));
    const Ints row_below = share_of(v_below, height);
    const Pixels below = shade<Opaque>(nearest(wall.texels, wall.u, row_below), wall.light);
    if (Opaque || !hn::AllTrue(pixel_tag, (above | below) == all(0U))) {
      for (; y < end; ++y, v += wall.step) {
        columns.put(y, hn::IfThenElse(hn::RebindMask(pixel_tag, share_of(v, height) == row_above), above, below));
      }
    }
    y = end;
    v = v_below;
    row_above = row_below;
    above = below;
  }
}

template <bool Opaque>
HWY_INLINE void paint_linear(const Columns<Opaque>& columns, const UprightLanes& wall,
                             const StripLayer::Surface& surface) {
  const Texels& texels = wall.texels;
  const Neighbours across = neighbours_from_edge(wall.u, texels.width, surface.wraps_u);
  const auto rows_at = [&, wraps = surface.wraps_v](Pixels v) HWY_ATTR {
    return neighbours_from_edge(share_of(v, texels.height << subtexel_bits), texels.height, wraps);
  };
  const auto mix_across = [&](Ints row) HWY_ATTR {
    return pack(
        mix(spread(nearest(texels, across.first, row)), spread(nearest(texels, across.second, row)), across.by));
  };

  Pixels v = wall.v;
  Neighbours start = rows_at(v);
  Pixels upper = mix_across(start.first), lower = mix_across(start.second);
  for (int y = columns.top; y < columns.bottom;) {
    const int end = std::min(y + wall.period, columns.bottom);
    const Neighbours finish = rows_at(v + wall.step * all(static_cast<Pixel>(end - y)));
    const auto stays = hn::RebindMask(pixel_tag, finish.first == start.first);
    const bool steps_once = hn::AllTrue(int_tag, hn::Or(finish.first == start.first, finish.first == start.second));
    const Pixels next_upper = steps_once ? hn::IfThenElse(stays, upper, lower) : mix_across(finish.first);
    const Pixels next_lower = mix_across(finish.second);
    for (; y < end; ++y, v += wall.step) {
      const Neighbours now = rows_at(v);
      const auto early = hn::RebindMask(pixel_tag, now.first == start.first);
      const Channels texel = mix(spread(hn::IfThenElse(early, upper, next_upper)),
                                 spread(hn::IfThenElse(early, lower, next_lower)), now.by);
      columns.put(y, shade<Opaque>(pack(texel), wall.light));
    }
    start = finish;
    upper = next_upper;
    lower = next_lower;
  }
}

template <bool Opaque>
HWY_INLINE void paint_upright(const Columns<Opaque> columns, const StripLayer& layer, int lane, const StripView& view) {
  const StripLayer::Surface& surface = layer.surface;
  const Pixels step = hn::Load(pixel_tag, &layer.v_step[lane]);
  const UprightLanes wall{surface.texture->mipmap(surface.mipmap),
                          shading(hn::Load(pixel_tag, &layer.factors[lane]), hn::Load(float_tag, &layer.distance[lane]),
                                  view, surface.fogged),
                          hn::Load(int_tag, &layer.u[lane]),
                          hn::Load(pixel_tag, &layer.v[lane]) + step * all(static_cast<Pixel>(columns.top)),
                          step,
                          layer.period};
  surface.linear ? paint_linear(columns, wall, surface) : paint_nearest(columns, wall);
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
HWY_INLINE void paint_layer(const Block& out, int top, const StripLayer& layer, const StripView& view) {
  for (int lane = 0; lane < strip_width; lane += lanes) {
    const Columns<Opaque> columns{out, top, layer, lane};
    if (columns.empty()) continue;
    if (layer.surface.drop == 0) {
      paint_upright(columns, layer, lane, view);
    } else {
      paint_level(columns, layer, lane, view);
    }
  }
}

HWY_FLATTEN void paint_strip(const Block& out, int top, std::span<const StripLayer> layers, const StripView& view) {
  for (const StripLayer& layer : layers) {
    if (layer.bottom <= top || layer.top >= top + out.height) continue;
    layer.surface.opaque ? paint_layer<true>(out, top, layer, view) : paint_layer<false>(out, top, layer, view);
  }
}
