// How much of the first-person camera's lamps reaches some points.

HWY_INLINE Floats edge_width(Floats behind, Floats blur) { return hn::Min(behind, behind * all(penumbra) + blur); }

HWY_INLINE Floats dot(Normal<Floats> normal, const Vec3Of<Floats>& place) {
  return normal.x * place.x + normal.y * place.y;
}

HWY_INLINE Vec3Of<Floats> all(const Vec3Of<float>& place) { return {all(place.x), all(place.y), all(place.z)}; }
HWY_INLINE Vec3Of<Floats> operator-(const Vec3Of<Floats>& a, const Vec3Of<Floats>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Vec3Of<Floats> place_of(const Probes& probes, int i) {
  const auto& places = probes.places;
  return {hn::Load(float_tag, &places.x[i]), hn::Load(float_tag, &places.y[i]), hn::Load(float_tag, &places.z[i])};
}

template <class T, class Read>
HWY_INLINE Wedge<Floats> wedge_lanes(const Wedge<T>& wedge, const Read& read) {
  const auto normal = [&](const Normal<T>& one) HWY_ATTR { return Normal<Floats>{read(one.x), read(one.y)}; };
  return {normal(wedge.away), read(wedge.distance), normal(wedge.left), normal(wedge.right)};
}

struct Bounds {
  Floats least, most;
};
HWY_INLINE Bounds around(Floats middle, Floats reach) { return {middle - reach, middle + reach}; }
HWY_INLINE Bounds greater(Bounds a, Bounds b) { return {hn::Max(a.least, b.least), hn::Max(a.most, b.most)}; }

/// One shadow for many points, or many shadows for one box.
struct ShadowLanes {
  Wedge<Floats> wedge;
  Floats bottom, top;

  template <class Read>
  HWY_INLINE ShadowLanes(const Shadows& shadows, const Read& read)
      : wedge(wedge_lanes(shadows.wedge, read)), bottom(read(shadows.bottom)), top(read(shadows.top)) {}

  /// How far behind it, and how far outside it, the points of a box lie.
  struct Ranges {
    Bounds behind, outside;
  };
  [[nodiscard]] HWY_INLINE Ranges ranges_of(const Vec3Of<Floats>& middle, const Vec3Of<Floats>& reach) const {
    const auto reach_along = [&](Normal<Floats> way) HWY_ATTR { return dot({hn::Abs(way.x), hn::Abs(way.y)}, reach); };
    const Floats along = dot(wedge.away, middle), further = reach_along(wedge.away);
    const Bounds beside = greater(around(dot(wedge.left, middle), reach_along(wedge.left)),
                                  around(dot(wedge.right, middle), reach_along(wedge.right)));
    const Bounds level = greater(around(middle.z - top * along, reach.z + hn::Abs(top) * further),
                                 around(bottom * along - middle.z, reach.z + hn::Abs(bottom) * further));
    return {around(along - wedge.distance, further),
            greater(beside, {level.least * all(level_sharpness), level.most * all(level_sharpness)})};
  }
};

HWY_INLINE Box box_around(const Probes& probes) {
  Box box;
  const auto measure = [&](const float* values, float& middle, float& reach) HWY_ATTR {
    Floats least = hn::Load(float_tag, values), greatest = least;
    for (int i = lanes; i < probes.count; i += lanes) {
      least = hn::Min(least, hn::Load(float_tag, values + i));
      greatest = hn::Max(greatest, hn::Load(float_tag, values + i));
    }
    const float low = hn::GetLane(hn::MinOfLanes(float_tag, least));
    const float high = hn::GetLane(hn::MaxOfLanes(float_tag, greatest));
    middle = (low + high) / 2;
    reach = (high - low) / 2;
  };
  measure(probes.places.x.data(), box.middle.x, box.reach.x);
  measure(probes.places.y.data(), box.middle.y, box.reach.y);
  measure(probes.places.z.data(), box.middle.z, box.reach.z);
  return box;
}

/// For each probe, the share of one lamp's light that nothing stops.
using Shares = std::array<float, Probes::most>;

HWY_INLINE void cast_shadow(const Lamp& lamp, const ShadowLanes& shadow, const Probes& probes, Shares& shares) {
  const Vec3Of<Floats> origin = all(lamp.origin);
  const Wedge<Floats>& wedge = shadow.wedge;
  for (int first = 0; first < std::min(probes.period, probes.count); first += lanes) {
    const Vec3Of<Floats> place = place_of(probes, first) - origin;
    const Floats along = dot(wedge.away, place), behind = along - wedge.distance;
    const auto is_behind = behind > all(0.F);
    // The box round a wall's probes mostly reaches behind that very wall, though none of them does.
    if (hn::AllFalse(float_tag, is_behind)) continue;

    const Floats beside = hn::Max(dot(wedge.left, place), dot(wedge.right, place));
    const Floats blur = hn::Load(float_tag, &probes.places.y[first]) * all(probes.blur);
    const Floats width = hn::Max(edge_width(behind, blur), all(1e-15F));
    const Floats top = shadow.top * along, bottom = shadow.bottom * along;
    for (int i = first; i < probes.count; i += probes.period) {
      const Floats z = hn::Load(float_tag, &probes.places.z[i]) - origin.z;
      const Floats outside = hn::Max(beside, hn::Max(z - top, bottom - z) * all(level_sharpness));
      const Floats share = hn::IfThenElse(is_behind, hn::Max(outside, all(0.F)) / width, all(1.F));
      hn::Store(hn::Min(hn::Load(float_tag, &shares[i]), share), float_tag, &shares[i]);
    }
  }
}

/// False if one of them covers the whole box.
HWY_INLINE bool cast_shadows(const Lamp& lamp, const Probes& probes, const Box& box, Shares& shares) {
  const Vec3Of<Floats> middle = all(box.middle) - all(lamp.origin), reach = all(box.reach);
  const Floats blur = all((box.middle.y + box.reach.y) * probes.blur);
  for (const Shadows& shadows : lamp.shadows) {
    for (int first = 0; first < most_lanes; first += lanes) {
      const ShadowLanes some{
          shadows, [first](const Shadows::Lanes& values) HWY_ATTR { return hn::LoadU(float_tag, &values[first]); }};
      const auto [behind, outside] = some.ranges_of(middle, reach);
      const auto touches = hn::And(behind.most > all(0.F), outside.least < edge_width(behind.most, blur));
      if (hn::AllFalse(float_tag, touches)) continue;
      if (!hn::AllFalse(float_tag, hn::And(behind.least > all(0.F), outside.most < all(0.F)))) return false;

      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(float_tag, touches, bits.data());
      for (auto left = std::bit_cast<std::uint64_t>(bits); left != 0; left &= left - 1) {
        const int lane = first + std::countr_zero(left);
        const ShadowLanes one{shadows, [lane](const Shadows::Lanes& values) HWY_ATTR { return all(values[lane]); }};
        cast_shadow(lamp, one, probes, shares);
      }
    }
  }
  return true;
}

/// Counts the floors and ceilings where a ray meets their height, by the edges that it has crossed on the way.
HWY_INLINE void cast_shadow(const Lamp& lamp, const Slab& slab, const Probes& probes, Shares& shares) {
  const Floats up = all(slab.height > 0 ? 1.F : -1.F), height = all(std::abs(slab.height));
  for (int i = 0; i < probes.count; i += lanes) {
    const Vec3Of<Floats> place = place_of(probes, i) - all(lamp.origin);
    const Floats rise = place.z * up;
    if (hn::AllFalse(float_tag, rise > height)) continue;
    Floats count = all(slab.count);
    for (std::size_t number = slab.first_edge; number < slab.end_edge; ++number) {
      const SlabEdge& edge = lamp.edges[number];
      const Wedge<Floats> wedge = wedge_lanes(edge.wedge, [](float value) HWY_ATTR { return all(value); });
      // A ray between two edges belongs to just one of them.
      const auto within = hn::AndNot(dot(wedge.left, place) > all(0.F), dot(wedge.right, place) < all(0.F));
      const auto crossed = hn::And(within, dot(wedge.away, place) * height > wedge.distance * rise);
      count = count + hn::IfThenElseZero(crossed, all(edge.change));
    }
    const auto stopped = hn::And(rise > height, count > all(0.F));
    hn::Store(hn::IfThenZeroElse(stopped, hn::Load(float_tag, &shares[i])), float_tag, &shares[i]);
  }
}

HWY_FLATTEN void illuminate(const Probes& probes, std::span<const Lamp* const> lamps, const FogRamp& fog,
                            KnotsOf<std::uint32_t> out) {
  const Box box = box_around(probes);
  std::array<LightSum, Probes::most / lanes> sums;
  for (int i = 0; i < probes.count; i += lanes) sums[i / lanes] = LightSum{LightColor{}};
  alignas(64) Shares shares;
  for (const Lamp* lamp : lamps) {
    if (!lamp->reaches(box)) continue;
    for (int i = 0; i < probes.count; i += lanes) hn::Store(all(1.F), float_tag, &shares[i]);
    if (!cast_shadows(*lamp, probes, box, shares)) continue;
    for (const Slab& slab : lamp->slabs) {
      const float rise = (box.middle.z - lamp->origin.z) * (slab.height > 0 ? 1.F : -1.F);
      if (rise + box.reach.z > std::abs(slab.height)) cast_shadow(*lamp, slab, probes, shares);
    }
    const Lamp shining = *lamp;
    for (int i = 0; i < probes.count; i += lanes) {
      const Vec3Of<Floats> way = place_of(probes, i) - all(shining.position);
      const Floats square = square_of(way.x) + square_of(way.y) + square_of(way.z);
      sums[i / lanes].add(shining.color,
                          falloff(square * all(shining.per_square_radius)) * hn::Load(float_tag, &shares[i]));
    }
  }
  for (int i = 0; i < probes.count; i += lanes) {
    const Floats clear = all(1.F) - fog_at(hn::Load(float_tag, &probes.places.y[i]), fog) * all(1.F / 255);
    const Channels knots = sums[i / lanes].knots(hn::Max(clear, all(0.F)));
    hn::StoreU(knots.red_blue, pixel_tag, out.red_blue + i);
    hn::StoreU(knots.green_alpha, pixel_tag, out.green + i);
  }
}
