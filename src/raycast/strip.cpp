#include "raycast/strip.hpp"

#include <utility>

namespace diorama {
namespace {

constexpr std::size_t usual_layers = 128;
/// A piece joins a layer only if it comes this near the layer's rows, since the kernel visits all the rows between.
constexpr int row_slack = 16;

/// Of two pieces at one distance, a level one goes over an upright one, and then the one nearer the eye's height.
bool wins_tie(const Piece& a, const Piece& b) {
  return std::abs(a.drop) != std::abs(b.drop) ? std::abs(a.drop) < std::abs(b.drop) : a.rank > b.rank;
}

bool painted_after(const Piece& a, const Piece& b) { return a.far != b.far ? a.far < b.far : wins_tie(a, b); }

void summarise(StripLayer& layer) {
  int shared_bottom = layer.bottom;
  std::uint32_t steepest = 0;
  for (int lane = 0; lane < strip_width; ++lane) {
    layer.shared_top = std::max(layer.shared_top, layer.first_row[lane]);
    shared_bottom = std::min(shared_bottom, layer.end_row[lane]);
    steepest = std::max(steepest, layer.v_step[lane]);
  }
  layer.shared_rows = std::max(shared_bottom - layer.shared_top, 0);
  constexpr double rounding = 0x1p-22;  // The kernel finds a texel through a float.
  const double texels_a_row =
      (steepest * 0x1p-32 + rounding) * layer.surface.texture->mipmap(layer.surface.mipmap).height;
  // Where a filter stops at the edge, the last pair of texels spans only half of one.
  const double shortest = layer.surface.linear && !layer.surface.wraps_v ? 0.5 : 1;
  layer.period = floor_within(shortest / texels_a_row, 1, 1 << 16);
}

}  // namespace

bool OpenRows::admit(Piece& piece) {
  std::size_t first = 0;
  while (first < count_ && gaps_[first].end <= piece.first_row) ++first;
  std::size_t end = first;
  while (end < count_ && gaps_[end].first < piece.end_row) ++end;
  if (first == end || piece.first_row >= piece.end_row) return false;

  const Gap above{gaps_[first].first, piece.first_row}, below{piece.end_row, gaps_[end - 1].end};
  piece.first_row = std::max(piece.first_row, above.first);
  piece.end_row = std::min(piece.end_row, below.end);
  if (!piece.surface.opaque || count_ == gaps_.size()) return true;

  const auto old = gaps_;
  const std::size_t old_count = std::exchange(count_, first);
  if (above.first < above.end) gaps_[count_++] = above;
  if (below.first < below.end) gaps_[count_++] = below;
  while (end < old_count) gaps_[count_++] = old[end++];
  return true;
}

StripBuilder::StripBuilder() {
  order_.reserve(usual_layers);
  shown_.reserve(usual_layers);
  tallies_.reserve(usual_layers);
}

void StripBuilder::build(const Sight& sight, std::span<Column> columns, Strip& strip) {
  strip_ = &strip;
  strip.layers.clear();
  strip.layers.reserve(usual_layers);
  strip.bare = {sight.lens.picture.height, 0};
  tallies_.clear();
  plain_ = {};
  for (int lane = 0; lane < std::ssize(columns); ++lane) {
    if (deal_plain(sight, columns[lane], lane)) continue;
    sight.add_planes(columns[lane]);
    order(sight, columns[lane]);
    drop_hidden(sight, columns[lane]);
    deal_to_layers(columns[lane], lane);
  }
  std::for_each(strip.layers.begin(), strip.layers.end(), summarise);
}

/// Most columns are a ceiling, one wall and a floor, which need no sorting. False, with nothing done, for any other.
bool StripBuilder::deal_plain(const Sight& sight, Column& column, int lane) {
  if (column.pieces.size() != 1 || !column.floor_patches.empty() || !column.ceiling_patches.empty() ||
      !sight.enclosed())
    return false;
  const Piece& wall = column.pieces.front();
  const double eye = sight.lens.eye;
  if (wall.is_level() || !wall.surface.opaque ||
      wall.first_row != sight.row_at(eye - sight.environment.unit, wall.scale) ||
      wall.end_row != sight.row_at(eye, wall.scale)) {
    return false;
  }
  Piece ceiling = sight.whole_ceiling(column), floor = sight.whole_floor(column);
  ceiling.end_row = wall.first_row;
  floor.first_row = wall.end_row;
  if (ceiling.first_row < ceiling.end_row) plain_.ceiling = place(ceiling, lane, plain_.ceiling);
  if (floor.first_row < floor.end_row) plain_.floor = place(floor, lane, plain_.floor);
  plain_.wall = place(wall, lane, plain_.wall);
  return true;
}

void StripBuilder::insert_in_order(const Column& column, std::uint32_t piece) {
  std::size_t at = order_.size();
  order_.push_back(piece);
  for (; at > 0 && painted_after(column.pieces[order_[at - 1]], column.pieces[piece]); --at)
    order_[at] = order_[at - 1];
  order_[at] = piece;
}

/// Sorts by the far end of each piece. That is right for every pixel once each level piece is cut in two wherever it
/// passes in front of something that would otherwise be painted over it.
void StripBuilder::order(const Sight& sight, Column& column) {
  std::vector<Piece>& pieces = column.pieces;
  order_.clear();
  // Pieces arrive mostly from near to far, so in reverse few have far to move.
  for (auto piece = static_cast<std::uint32_t>(pieces.size()); piece-- > 0;) insert_in_order(column, piece);

  for (std::size_t i = 0; i < order_.size(); ++i) {
    Piece& level = pieces[order_[i]];
    for (std::size_t later = i + 1; later < order_.size() && pieces[order_[later]].far > level.near; ++later) {
      const Piece& other = pieces[order_[later]];
      if (!other.shares_rows(level.first_row, level.end_row) || !wins_tie(level, other)) continue;
      const int cut = std::clamp(sight.row_at(level.drop, other.scale), level.first_row, level.end_row);
      if (!(level.drop > 0 ? other.shares_rows(cut, level.end_row) : other.shares_rows(level.first_row, cut))) continue;

      Piece near_part = level;
      near_part.far = level.near = other.far;
      near_part.scale = other.scale;
      (level.drop > 0 ? near_part.first_row : near_part.end_row) = cut;
      (level.drop > 0 ? level.end_row : level.first_row) = cut;
      pieces.push_back(near_part);
      insert_in_order(column, static_cast<std::uint32_t>(pieces.size() - 1));
      break;
    }
  }
}

void StripBuilder::drop_hidden(const Sight& sight, Column& column) {
  OpenRows open{sight.lens.picture.height};
  shown_.clear();
  const auto admit = [&](std::uint32_t piece) {
    if (open.admit(column.pieces[piece])) shown_.push_back({piece});
  };
  std::for_each(order_.rbegin(), order_.rend(), admit);
  if (open.gaps().empty()) return;

  auto sky = static_cast<std::uint32_t>(column.pieces.size());
  sight.add_sky(column);
  for (; sky < column.pieces.size(); ++sky) admit(sky);
  for (const OpenRows::Gap gap : open.gaps())
    strip_->bare = {std::min(strip_->bare.first, gap.first), std::max(strip_->bare.end, gap.end)};
}

void StripBuilder::deal_to_layers(const Column& column, int lane) {
  std::uint32_t past_all = 0;
  for (auto placed = shown_.rbegin(); placed != shown_.rend(); ++placed) {
    const Piece& piece = column.pieces[placed->piece];
    std::uint32_t earliest = 0;
    for (auto behind = placed; behind != shown_.rbegin() && earliest < past_all;) {
      --behind;
      if (column.pieces[behind->piece].shares_rows(piece.first_row, piece.end_row))
        earliest = std::max(earliest, behind->layer + 1);
    }
    placed->layer = place(piece, lane, earliest);
    past_all = std::max(past_all, placed->layer + 1);
  }
}

/// Puts a piece in a layer from `earliest` on, and says which.
std::uint32_t StripBuilder::place(const Piece& piece, int lane, std::uint32_t earliest) {
  const std::uint32_t number = layer_for(piece, lane, earliest);
  tallies_[number].last_lane = lane;
  StripLayer& layer = strip_->layers[number];
  layer.top = std::min(layer.top, piece.first_row);
  layer.bottom = std::max(layer.bottom, piece.end_row);
  layer.first_row[lane] = piece.first_row;
  layer.end_row[lane] = piece.end_row;
  if (piece.is_level()) {
    layer.ray_x[lane] = piece.ray_x;
    layer.ray_y[lane] = piece.ray_y;
  } else {
    layer.factors[lane] = piece.factors;
    layer.distance[lane] = static_cast<float>(std::min(piece.far, 1e15));
    layer.u[lane] = piece.u;
    layer.v[lane] = piece.v;
    layer.v_step[lane] = piece.v_step;
  }
  return number;
}

std::uint32_t StripBuilder::layer_for(const Piece& piece, int lane, std::uint32_t earliest) {
  std::vector<StripLayer>& layers = strip_->layers;
  for (std::uint32_t number = earliest; number < tallies_.size(); ++number) {
    const StripLayer& layer = layers[number];
    if (tallies_[number].last_lane != lane && tallies_[number].rank == piece.rank &&
        piece.shares_rows(layer.top - row_slack, layer.bottom + row_slack) && layer.surface == piece.surface) {
      return number;
    }
  }
  StripLayer& layer = layers.emplace_back();
  layer.surface = piece.surface;
  layer.top = piece.first_row;
  tallies_.push_back({piece.rank});
  return static_cast<std::uint32_t>(layers.size() - 1);
}

}  // namespace diorama
