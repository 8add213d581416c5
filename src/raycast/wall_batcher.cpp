#include "raycast/wall_batcher.hpp"

#include <algorithm>

namespace diorama {
namespace {

/// A wall joins a strip only if it comes this near the strip's rows, since the kernel visits all the rows between.
constexpr int row_slack = 16;

Rows shared_rows_of(const WallStrip& strip) {
  Rows shared = strip.rows;
  for (int lane = 0; lane < WallStrip::width; ++lane) {
    shared = shared.within({strip.first_row[lane], strip.end_row[lane]});
  }
  return shared;
}

int period_of(const WallStrip& strip) {
  const WallSampler& sampler = strip.sampler;
  constexpr double rounding = 0x1p-22;  // The kernel finds a texel through a float.
  const double steepest = std::ranges::max(strip.v_step) * 0x1p-32 + rounding;
  const double texels_a_row = steepest * sampler.texture->mipmap(sampler.mipmap).height;
  // Where a filter stops at the edge, the last pair of texels spans only half of one.
  const double shortest = sampler.linear && !sampler.wraps_v ? 0.5 : 1;
  return floor_within(shortest / texels_a_row, 1, 1 << 16);
}

}  // namespace

WallBatcher::WallBatcher() {
  constexpr std::size_t usual_strips = 256;
  open_.reserve(usual_strips);
  placed_.reserve(usual_strips);
}

void WallBatcher::begin(Fan& fan, int first_column) {
  fan_ = &fan;
  x_ = first_column;
  lane_ = 0;
  open_.clear();
}

void WallBatcher::add_column(const Visibility& column) {
  for (const VisibleWall& wall : column.opaque_walls()) place(wall, 0);

  // Each of the others goes in a later strip than those that it lies over.
  const std::span<const VisibleWall> walls = column.translucent_walls();
  placed_.clear();
  std::size_t past_all = 0;
  for (const VisibleWall& wall : walls) {
    std::size_t earliest = 0;
    for (std::size_t behind = placed_.size(); behind-- > 0 && earliest < past_all;) {
      if (walls[behind].rows.overlaps(wall.rows)) earliest = std::max(earliest, placed_[behind] + 1);
    }
    placed_.push_back(place(wall, earliest));
    past_all = std::max(past_all, placed_.back() + 1);
  }
  if (++lane_ == WallStrip::width) finish();
}

void WallBatcher::add_column(const WallSlice& wall) {
  place({wall.rows, 0, &wall}, 0);
  if (++lane_ == WallStrip::width) finish();
}

void WallBatcher::finish() {
  for (const OpenStrip& open : open_) {
    WallStrip& strip = fan_->strip(open.number);
    strip.shared_rows = shared_rows_of(strip);
    strip.period = period_of(strip);
  }
  open_.clear();
  x_ += lane_;
  lane_ = 0;
}

/// Puts a wall in an open strip from `earliest` on, and says which.
inline std::size_t WallBatcher::place(const VisibleWall& wall, std::size_t earliest) {
  const std::size_t number = strip_for(wall, earliest);
  open_[number].last_lane = lane_;
  WallStrip& strip = fan_->strip(open_[number].number);
  strip.rows = {std::min(strip.rows.first, wall.rows.first), std::max(strip.rows.end, wall.rows.end)};

  const WallSlice& slice = *wall.slice;
  strip.first_row[lane_] = wall.rows.first;
  strip.end_row[lane_] = wall.rows.end;
  strip.factors[lane_] = slice.coloring.factors;
  strip.lamp_factors[lane_] = slice.coloring.lamp_factors;
  strip.flash[lane_] = slice.coloring.flash;
  strip.distance[lane_] = narrowed(slice.distance);
  strip.u[lane_] = slice.u;
  strip.v[lane_] = slice.v;
  strip.v_step[lane_] = slice.v_step;
  return number;
}

inline std::size_t WallBatcher::strip_for(const VisibleWall& wall, std::size_t earliest) {
  const Rows around{wall.rows.first - row_slack, wall.rows.end + row_slack};
  for (std::size_t number = earliest; number < open_.size(); ++number) {
    const OpenStrip& open = open_[number];
    if (open.last_lane == lane_ || open.slot != wall.slice->slot || open.pass != wall.pass) continue;
    const WallStrip& strip = fan_->strip(open.number);
    if (strip.sampler == wall.slice->sampler && strip.rows.overlaps(around)) return number;
  }
  return open_strip(wall);
}

std::size_t WallBatcher::open_strip(const VisibleWall& wall) {
  const std::uint32_t number = fan_->add_strip(wall.pass, *wall.slice);
  WallStrip& strip = fan_->strip(number);
  strip.sampler = wall.slice->sampler;
  strip.x = x_;
  strip.rows = wall.rows;
  open_.emplace_back() = {.slot = wall.slice->slot, .pass = wall.pass, .number = number};
  return open_.size() - 1;
}

}  // namespace diorama
