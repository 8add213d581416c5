// Painting floors, ceilings and the tops of walls.

/// One of a level texture's axes, for a vector's width of columns.
struct LevelAxis {
  float origin;
  Floats rays;

  [[nodiscard]] HWY_INLINE Floats at(Floats d) const { return all(origin) + d * rays; }
};

/// What is the same along each of a few rows, worked out with a row in each lane.
struct LevelRows {
  static constexpr int count = strip_width;
  alignas(64) std::array<float, count> distance;
  std::array<Pixel, count> keep, haze;
  /// The corner of the Window that holds a row's texels; `left` is negative if none does.
  std::array<std::int32_t, count> left, top;
  std::array<float, count> repeat_u, repeat_v;  ///< Which repeat of the texture that Window is in.
  int window_rows = 1;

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

  /// `outer` has the least and the greatest ray along u, then along v. `margin` is for a filter's neighbours.
  HWY_INLINE void find_windows(const std::array<LevelAxis, 4>& outer, const Texels& texels, int margin) {
    for (int i = 0; i < count; i += lanes) {
      const Floats d = hn::Load(float_tag, &distance[i]);
      auto fits = all(std::max(texels.width, texels.height)) < all(Window::longest_side);
      const auto span = [&](const LevelAxis& least, const LevelAxis& greatest, int size, int most) HWY_ATTR {
        const Ints first = share_of(least.at(d), size) - all(margin),
                   last = share_of(greatest.at(d), size) + all(margin);
        const auto one_repeat = hn::RebindMask(int_tag, hn::Floor(least.at(d)) == hn::Floor(greatest.at(d)));
        fits = hn::And(hn::And(fits, one_repeat),
                       hn::And(hn::And(all(-1) < first, last < all(size)), last - first < all(most)));
        return Between{first, last};
      };
      const Between u = span(outer[0], outer[1], texels.width, lanes),
                    v = span(outer[2], outer[3], texels.height, lanes / 2);
      hn::Store(hn::IfThenElse(fits, u.first, all(-1)), int_tag, &left[i]);
      hn::Store(v.first, int_tag, &top[i]);
      hn::Store(hn::Floor(outer[0].at(d)), float_tag, &repeat_u[i]);
      hn::Store(hn::Floor(outer[2].at(d)), float_tag, &repeat_v[i]);
      window_rows =
          std::max(window_rows, hn::GetLane(hn::MaxOfLanes(int_tag, hn::IfThenElseZero(fits, v.last - v.first))) + 1);
    }
  }

  /// Calls `sample(fetch)` with the cheapest way to fetch a row's texels.
  template <class Sample>
  [[nodiscard]] HWY_INLINE Pixels fetch(int row, const Texels& texels, const Sample& sample) const {
    if (left[row] < 0) return sample(Anywhere{texels});
    return sample(window(row, texels));
  }

  [[nodiscard]] HWY_INLINE Window window(int row, const Texels& texels) const {
    return {texels, left[row], std::min(top[row], texels.height - window_rows), window_rows};
  }

 private:
  struct Between {
    Ints first, last;
  };
};

/// Calls `prepare(rows)` for each few rows, and paints each from `sample(rows, row)`.
template <bool Opaque, class Prepare, class Sample>
HWY_INLINE void paint_rows(const Columns<Opaque>& columns, const StripLayer::Surface& surface, const StripView& view,
                           const Prepare& prepare, const Sample& sample) {
  for (int first = columns.top; first < columns.bottom; first += LevelRows::count) {
    LevelRows rows{first, surface, view};
    prepare(rows);
    for (int i = 0; i < std::min(LevelRows::count, columns.bottom - first); ++i) {
      columns.put(first + i, shade<Opaque>(sample(rows, i), {all(rows.keep[i]), all(rows.haze[i])}));
    }
  }
}

template <bool Opaque>
HWY_INLINE void paint_color(const Columns<Opaque>& columns, const StripLayer::Surface& surface, const StripView& view) {
  const Pixels color = all(surface.texture->texels.at(0, 0));
  if (surface.fogged) {
    return paint_rows(
        columns, surface, view, [](LevelRows& /*rows*/) {},
        [&](const LevelRows& /*rows*/, int /*row*/) HWY_ATTR { return color; });
  }
  const Pixels lit = shade<Opaque>(color, {all(surface.level_factors), all(0U)});
  for (int y = columns.top; y < columns.bottom; ++y) columns.put(y, lit);
}

template <bool Opaque>
HWY_INLINE void paint_level(const Columns<Opaque> columns, const StripLayer& layer, int lane, const StripView view) {
  const StripLayer::Surface surface = layer.surface;
  const Texels texels = surface.texture->texels;
  if (texels.width == 1 && texels.height == 1) return paint_color(columns, surface, view);

  const LevelAxis u{surface.origin_x, hn::Load(float_tag, &layer.ray_x[lane])},
      v{surface.origin_y, hn::Load(float_tag, &layer.ray_y[lane])};
  const std::array<LevelAxis, 4> outer{{{u.origin, columns.least(u.rays)},
                                        {u.origin, columns.greatest(u.rays)},
                                        {v.origin, columns.least(v.rays)},
                                        {v.origin, columns.greatest(v.rays)}}};
  const auto prepare = [&](LevelRows& rows) HWY_ATTR { rows.find_windows(outer, texels, surface.linear ? 1 : 0); };
  if (!surface.linear) {
    const Floats width = all(static_cast<float>(texels.width)), height = all(static_cast<float>(texels.height));
    return paint_rows(columns, surface, view, prepare, [&](const LevelRows& rows, int row) HWY_ATTR {
      const Floats d = all(rows.distance[row]);
      if (rows.left[row] < 0) return nearest(texels, share_of(u.at(d), texels.width), share_of(v.at(d), texels.height));
      return rows.window(row, texels)((u.at(d) - all(rows.repeat_u[row])) * width,
                                      (v.at(d) - all(rows.repeat_v[row])) * height);
    });
  }

  const float texels_a_unit = surface.density * static_cast<float>(std::max(texels.width, texels.height));
  paint_rows(columns, surface, view, prepare, [&](const LevelRows& rows, int row) HWY_ATTR {
    const float d = rows.distance[row];
    const int mipmap = mipmap_for(texels_a_unit * d * std::max(view.spread, d / std::abs(surface.drop)));
    const Texels level = surface.texture->mipmap(mipmap);
    const Neighbours across =
        neighbours_from_edge(share_of(u.at(all(d)), level.width << subtexel_bits), level.width, true);
    const Neighbours down =
        neighbours_from_edge(share_of(v.at(all(d)), level.height << subtexel_bits), level.height, true);
    const auto filter = [&](const auto& fetch) HWY_ATTR { return bilinear(fetch, across, down); };
    return mipmap == 0 ? rows.fetch(row, texels, filter) : filter(Anywhere{level});
  });
}
