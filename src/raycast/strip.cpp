#include "raycast/strip.hpp"

#include <utility>

namespace diorama {
namespace {

constexpr std::size_t usual_layers = 256;
/// A piece joins a layer only if it comes this near the layer's rows, since the kernel visits all the rows between.
constexpr int row_slack = 16;

/// Of two pieces at one distance, a level one goes over an upright one, and then the one nearer the eye's height.
bool wins_tie(const Piece& a, const Piece& b) {
  return std::abs(a.drop) != std::abs(b.drop) ? std::abs(a.drop) < std::abs(b.drop) : a.rank > b.rank;
}

bool painted_after(const Piece& a, const Piece& b) { return a.far != b.far ? a.far < b.far : wins_tie(a, b); }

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

Strip::Strip() {
  order_.reserve(usual_layers);
  shown_.reserve(usual_layers);
  layers_.reserve(usual_layers);
  tallies_.reserve(usual_layers);
}

void Strip::paint(const Sight& sight, const Kernels& kernels, std::span<Column> columns, const Block& out,
                  std::optional<Pixel> background) {
  layers_.clear();
  tallies_.clear();
  bare_ = {out.height, 0};
  for (int lane = 0; lane < std::ssize(columns); ++lane) {
    sight.add_planes(columns[lane]);
    order(sight, columns[lane]);
    drop_hidden(sight, columns[lane]);
    deal_to_layers(columns[lane], lane);
  }
  if (background && bare_.first < bare_.end)
    kernels.fill(out.part({0, bare_.first, out.width, bare_.end - bare_.first}), *background);
  for (const StripLayer& layer : layers_) kernels.paint_layer(out, layer, sight.strip_view());
}

void Strip::insert_in_order(const Column& column, std::uint32_t piece) {
  std::size_t place = order_.size();
  order_.push_back(piece);
  for (; place > 0 && painted_after(column.pieces[order_[place - 1]], column.pieces[piece]); --place)
    order_[place] = order_[place - 1];
  order_[place] = piece;
}

/// Sorts by the far end of each piece. That is right for every pixel once each level piece is cut in two wherever it
/// passes in front of something that would otherwise be painted over it.
void Strip::order(const Sight& sight, Column& column) {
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

void Strip::drop_hidden(const Sight& sight, Column& column) {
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
  for (const OpenRows::Gap gap : open.gaps()) bare_ = {std::min(bare_.first, gap.first), std::max(bare_.end, gap.end)};
}

void Strip::deal_to_layers(const Column& column, int lane) {
  std::uint32_t past_all = 0;
  for (auto placed = shown_.rbegin(); placed != shown_.rend(); ++placed) {
    const Piece& piece = column.pieces[placed->piece];
    std::uint32_t earliest = 0;
    for (auto behind = placed; behind != shown_.rbegin() && earliest < past_all;) {
      --behind;
      if (column.pieces[behind->piece].shares_rows(piece.first_row, piece.end_row))
        earliest = std::max(earliest, behind->layer + 1);
    }
    placed->layer = layer_for(piece, lane, earliest);
    past_all = std::max(past_all, placed->layer + 1);

    StripLayer& layer = layers_[placed->layer];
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
  }
}

std::uint32_t Strip::layer_for(const Piece& piece, int lane, std::uint32_t earliest) {
  for (std::uint32_t number = earliest; number < tallies_.size(); ++number) {
    Tally& tally = tallies_[number];
    if (tally.last_lane == lane || tally.rank != piece.rank ||
        !piece.shares_rows(tally.top - row_slack, tally.bottom + row_slack) ||
        layers_[number].surface != piece.surface) {
      continue;
    }
    tally = {piece.rank, std::min(tally.top, piece.first_row), std::max(tally.bottom, piece.end_row), lane};
    return number;
  }
  layers_.emplace_back().surface = piece.surface;
  tallies_.push_back({piece.rank, piece.first_row, piece.end_row, lane});
  return static_cast<std::uint32_t>(layers_.size() - 1);
}

}  // namespace diorama
