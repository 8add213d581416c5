// Painting walls, sprites and the sky.

/// What a vector's width of an upright surface shows. It is mostly enlarged, so its texels are gathered only once a
/// period, and each row takes those from the period's start or those from its end.
struct UprightLanes {
  Texels texels;
  Shading light;
  Ints u;
  Pixels v, step;
  int period;
};

template <bool Opaque, class RowOf>
HWY_INLINE void paint_nearest(const Columns<Opaque>& columns, const UprightLanes& wall, const RowOf& row_of) {
  Ints row_above = row_of(wall.v);
  Pixels v = wall.v, above = shade<Opaque>(nearest(wall.texels, wall.u, row_above), wall.light);
  for (int y = columns.top; y < columns.bottom;) {
    const int end = std::min(y + wall.period, columns.bottom);
    const Pixels v_below = v + wall.step * all(static_cast<Pixel>(end - y));
    const Ints row_below = row_of(v_below);
    const Pixels below = shade<Opaque>(nearest(wall.texels, wall.u, row_below), wall.light);
    if (Opaque || !hn::AllTrue(pixel_tag, (above | below) == all(0U))) {
      for (; y < end; ++y, v += wall.step) {
        columns.put(y, hn::IfThenElse(hn::RebindMask(pixel_tag, row_of(v) == row_above), above, below));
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
  if (surface.linear) return paint_linear(columns, wall, surface);

  const auto height = static_cast<unsigned>(wall.texels.height);
  if (height > 1 && height <= 1 << 24 && std::has_single_bit(height)) {  // Most art: the same row, by one shift.
    const Pixels shift = all(static_cast<Pixel>(32 - std::countr_zero(height)));
    return paint_nearest(columns, wall, [&](Pixels v) HWY_ATTR { return as_ints(v >> shift); });
  }
  paint_nearest(columns, wall, [&](Pixels v) HWY_ATTR { return share_of(v, wall.texels.height); });
}
