#include "raycast/fan_light.hpp"

#include "raycast/shadow_edges.hpp"
#include "scene/light_limits.hpp"

namespace diorama {
namespace {

constexpr double farthest_probe = 1e9;

/// How many knots a wall has in one unit of height, at the least.
constexpr double knots_a_unit = 8;
/// It has this many across the fade of a shadow's top or bottom, down to a spacing this many bits finer than a flat's.
constexpr double knots_a_fade = 12;
constexpr int finer_on_walls = 3;
/// A flat has about this many across a right angle, and one for each such share of its distance.
constexpr double knots_a_focal = 56, share_of_distance = 1.0 / 24;
/// A shadow's edge on a flat is spread over this many knots, or it would show their steps.
constexpr double knots_an_edge = 3;
/// Fewer probes lie closer together, and so fewer lamps and shadows reach them.
constexpr int flat_probes_at_once = 128;

/// Of the greatest power of two within `spacing`.
int bits_of_spacing(double spacing, int most) {
  return std::bit_width(static_cast<unsigned>(floor_within(spacing, 1, 1 << most))) - 1;
}

/// Which of a strip's rows of knots are probed: all where shadows have edges, and elsewhere only every 2ⁿth.
struct ProbedRows {
  int first, last, stride_bits;
  Rows dense;

  [[nodiscard]] int after(int row) const {
    if (row >= dense.first && row < dense.end) return row + 1;
    return std::min(((row >> stride_bits) + 1) << stride_bits, row < dense.first ? dense.first : last);
  }
  [[nodiscard]] int before(int row) const {
    if (row > dense.first && row <= dense.end) return row - 1;
    return std::max((row - 1) >> stride_bits << stride_bits, row > dense.end ? dense.end : first);
  }
};

/// Spreads out the probed rows that end a list, from `start` on, and interpolates those between them.
void fill_between(const ProbedRows& rows, std::vector<std::uint32_t>& knots, std::size_t start) {
  constexpr int width = WallStrip::width, steps = 1 << light_step_bits;
  constexpr std::uint32_t both_channels = 0x00010001;
  const auto place_of = [&](int row) { return start + static_cast<std::size_t>(row - rows.first) * width; };
  std::size_t probed = knots.size() - width;
  knots.resize(place_of(rows.last + 1));
  for (int lower = rows.last; lower > rows.first; lower = rows.before(lower), probed -= width) {
    const int upper = rows.before(lower);
    WallStrip::Lanes<std::uint32_t> above, below;
    std::copy_n(&knots[probed - width], width, above.begin());
    std::copy_n(&knots[probed], width, below.begin());
    for (int row = lower; row > upper; --row) {
      const auto share = static_cast<std::uint32_t>(steps * (row - upper) / (lower - upper));
      std::uint32_t* out = &knots[place_of(row)];
      for (int i = 0; i < width; ++i) {
        const std::uint32_t sum = above[i] * (steps - share) + below[i] * share + steps / 2 * both_channels;
        out[i] = sum >> light_step_bits & most_light * both_channels;
      }
    }
  }
}

}  // namespace

/// Chooses the knots of one shape after another, and appends the light at each to the fan's lists.
class FanLight::Prober {
 public:
  Prober(FanLight& light, const Kernels& kernels, const FirstPersonView& view, const Lamps& lamps, int first_column)
      : column_bits(bits_of_spacing(view.lens.focal / knots_a_focal, KnotColumns::most_spacing_bits)),
        light_(light),
        kernels_(kernels),
        view_(view),
        lamps_(lamps),
        first_column_(first_column) {
    for (int x = 0; x < RayAxis::width; ++x) {
      leans_[x] = narrowed(view.lens.lean(first_column + x + 0.5));
      distortions_[x] = view.fisheye ? std::sqrt(1 + leans_[x] * leans_[x]) : 1;
    }
  }

  /// How many knots there are so far.
  [[nodiscard]] std::size_t count() const { return light_.green_.size() + probes_.count; }

  /// Returns the bits of its spacing.
  int probe(const FanStrip& strip) {
    const WallStrip& shape = strip.shape;
    int model = 0;
    while (model < WallStrip::width && shape.lamp_factors[model] == 0) ++model;
    if (model == WallStrip::width) return 0;

    const StripPlace place = place_of(strip, model);
    const double rows_a_unit = view_.viewpoint.environment().unit / std::ranges::max(place.heights_a_row);
    const int coarse_bits = bits_of_spacing(rows_a_unit / knots_a_unit, StripLight::most_spacing_bits);
    const ShadowEdges edges = shadow_edges_on(place, lamps_, light_.lamps_);
    const int fade_bits = bits_of_spacing(edges.narrowest / knots_a_fade, coarse_bits);
    const int bits = std::min(std::max(fade_bits, column_bits - finer_on_walls), coarse_bits);

    const int first = shape.rows.first >> bits, last = ((shape.rows.end - 1) >> bits) + 1;
    const Rows around_edges{(edges.rows.first >> bits) - 1, (edges.rows.end >> bits) + 1};
    const ProbedRows rows{first, last, coarse_bits - bits,
                          bits < coarse_bits ? around_edges.within({first, last}) : Rows{first, last}};
    const float middle_of_hold = static_cast<float>((1 << StripLight{.spacing_bits = bits}.hold_bits()) - 1) / 2;
    const std::size_t start = count();
    probes_.period = WallStrip::width;
    probes_.blur = 0;
    for (int row = first;; row = rows.after(row)) {
      add_row(place, static_cast<float>(row << bits) + middle_of_hold);
      if (row == last) break;
    }
    flush();
    if (bits < coarse_bits) fill_between(rows, light_.red_blue_, start), fill_between(rows, light_.green_, start);
    return bits;
  }

  void probe(const FlatRect& rect) {
    probes_.period = Probes::most;
    probes_.blur = flat_blur_;
    const KnotColumns columns{rect.x, rect.width, column_bits};
    const int count = columns.count(), last = rect.rows.end - 1;
    // The fisheye bends a flat's light with the walls. What it bares of the flat lies behind them, in their shadow.
    std::array<Vec3Of<float>, RayAxis::width + 1> ways;
    for (int i = 0; i < count; ++i) {
      const int x = columns.at(i) - first_column_;
      ways[i] = {leans_[x], 1};
      if (view_.fisheye) ways[i] = {leans_[x] / distortions_[x], 1 / distortions_[x]};
    }

    const float reach = rect.paint.reach, drop = reach * per_vertical_focal_;
    for (int row = rect.rows.first;;) {
      light_.rows_.push_back(row);
      const double below_horizon = row + 0.5 - view_.lens.horizon;
      const auto distance = static_cast<float>(std::min(reach / std::abs(below_horizon), farthest_probe));
      for (int i = 0; i < count; ++i)
        add({distance * ways[i].x, distance * ways[i].y, below_horizon > 0 ? -drop : drop});
      if (row == last) return;
      const int bits = bits_of_spacing(std::abs(below_horizon) * share_of_distance, std::max(column_bits - 1, 0));
      row = std::min(((row >> bits) + 1) << bits, last);
    }
  }

  void flush() {
    if (probes_.count == 0) return;
    auto& places = probes_.places;
    for (int& i = probes_.count; i % most_lanes != 0; ++i) {
      places.x[i] = places.x[0], places.y[i] = places.y[0], places.z[i] = places.z[0];
    }
    const std::size_t first = light_.green_.size();
    light_.red_blue_.resize(count());
    light_.green_.resize(count());
    kernels_.illuminate(probes_, light_.lamps_, view_.fog, {&light_.red_blue_[first], &light_.green_[first]});
    probes_.count = 0;
  }

  const int column_bits;

 private:
  /// Lanes that take no light stand where `model` does, which keeps the probes together.
  [[nodiscard]] StripPlace place_of(const FanStrip& strip, int model) const {
    const WallStrip& shape = strip.shape;
    StripPlace place;
    place.horizon = static_cast<float>(view_.lens.horizon - 0.5);
    for (int i = 0; i < WallStrip::width; ++i) {
      const int lane = shape.lamp_factors[i] != 0 ? i : model, x = shape.x - first_column_ + lane;
      place.ys[i] = std::min<float>(shape.distance[lane], farthest_probe);
      place.xs[i] = place.ys[i] * leans_[x];
      place.heights_a_row[i] = place.ys[i] * per_vertical_focal_ * (strip.is_billboard ? 1 : distortions_[x]);
      place.first_rows[i] = static_cast<float>(shape.first_row[lane]);
      place.last_rows[i] = static_cast<float>(shape.end_row[lane] - 1);
    }
    return place;
  }

  void add_row(const StripPlace& place, float row) {
    const int first = probes_.count;
    std::ranges::copy(place.xs, &probes_.places.x[first]);
    std::ranges::copy(place.ys, &probes_.places.y[first]);
    for (int i = 0; i < WallStrip::width; ++i) {
      probes_.places.z[first + i] =
          place.height_at(i, std::min(std::max(row, place.first_rows[i]), place.last_rows[i]));
    }
    if ((probes_.count += WallStrip::width) == Probes::most) flush();
  }

  void add(Vec3Of<float> place) {
    const int i = probes_.count++;
    probes_.places.x[i] = place.x;
    probes_.places.y[i] = place.y;
    probes_.places.z[i] = place.z;
    if (probes_.count == flat_probes_at_once) flush();
  }

  FanLight& light_;
  const Kernels& kernels_;
  const FirstPersonView& view_;
  const Lamps& lamps_;
  const int first_column_;
  const float per_vertical_focal_ = narrowed(1 / view_.lens.vertical_focal);
  const float flat_blur_ = narrowed(knots_an_edge * (1 << column_bits) / view_.lens.focal);
  std::array<float, RayAxis::width> leans_, distortions_;
  Probes probes_;
};

void FanLight::find(const Kernels& kernels, const FirstPersonView& view, const Lamps& lamps, int first_column,
                    std::span<const FanStrip> strips, std::span<const FlatRect> rects, std::span<const FlatRays> rays,
                    CostMeter& meter) {
  // Room for what most views hold, so that nothing grows as the camera moves.
  constexpr std::size_t usual_knots = 1 << 16, usual_shapes = 4096;
  const auto empty = [](std::size_t room, auto&... lists) { ((lists.clear(), lists.reserve(room)), ...); };
  empty(usual_knots, red_blue_, green_, rows_);
  empty(usual_shapes, ends_, on_strips_, on_rects_);
  empty(std::min(view.scene.lights.size(), most_lights_in_view), lamps_);
  for (const Lamp& lamp : lamps.all()) {
    const double radius = 1 / std::sqrt(double{lamp.per_square_radius});
    if (reaches_columns(view.lens, {lamp.position.x, lamp.position.y}, radius, first_column,
                        first_column + RayAxis::width)) {
      lamps_.push_back(&lamp);
    }
  }
  if (lamps_.empty()) return;

  Prober prober{*this, kernels, view, lamps, first_column};
  Cost knot_cost = 128;
  for (const Lamp* lamp : lamps_) knot_cost += 2 + lamp->shadows.size();
  const auto end_shape = [&](std::size_t rows) {
    meter.add(knot_cost * (prober.count() - ends_.back().knots));
    ends_.push_back({prober.count(), rows});
  };
  ends_.emplace_back();
  for (const FanStrip& strip : strips) {
    on_strips_.push_back({.spacing_bits = prober.probe(strip)});
    end_shape(0);
  }
  for (const FlatRect& rect : rects) {
    if (rect.paint.texture != nullptr && rays[rect.paint.rays].lamp_factors != 0) prober.probe(rect);
    end_shape(rows_.size());
  }
  prober.flush();

  // Only now have the lists stopped moving.
  const Ends* end = ends_.data();
  for (std::size_t i = 0; i < strips.size(); ++i, ++end) {
    const auto& factors = strips[i].shape.lamp_factors;
    const bool is_tinted = std::ranges::any_of(factors, [](Pixel one) { return one != 0 && one != color_bytes; });
    on_strips_[i].knots = finish_knots(end[0].knots, end[1].knots, is_tinted,
                                       [&](std::size_t knot) { return factors[knot % WallStrip::width]; });
  }
  for (const FlatRect& rect : rects) {
    const Pixel factors = rays[rect.paint.rays].lamp_factors;
    on_rects_.push_back(
        {finish_knots(end[0].knots, end[1].knots, factors != color_bytes, [&](std::size_t) { return factors; }),
         std::span{rows_}.subspan(end[0].rows, end[1].rows - end[0].rows), prober.column_bits});
    ++end;
  }
}

template <class FactorsOf>
Knots FanLight::finish_knots(std::size_t first, std::size_t end, bool is_tinted, const FactorsOf& factors_of) {
  std::size_t lit = first;
  while (lit < end && (red_blue_[lit] | green_[lit]) == 0) ++lit;
  if (lit == end) return {};
  for (; is_tinted && lit < end; ++lit) {
    const Pixel factors = factors_of(lit - first);
    red_blue_[lit] = multiply_bytes(red_blue_[lit] & 0xffff, factors & 255) |
                     multiply_bytes(red_blue_[lit] >> 16, factors >> 16) << 16;
    green_[lit] = multiply_bytes(green_[lit], factors >> 8 & 255);
  }
  return {&red_blue_[first], &green_[first]};
}

}  // namespace diorama
