#include "raycast/flat_batcher.hpp"

#include <algorithm>

namespace diorama {

FlatBatcher::FlatBatcher() {
  constexpr std::size_t usual_flats = 256;
  previous_.reserve(usual_flats);
}

void FlatBatcher::set_picture_height(int picture_height) {
  constexpr std::size_t usual_passes = 16;
  picture_height_ = picture_height;
  starts_.reserve(usual_passes * picture_height);
}

void FlatBatcher::begin(Fan& fan, int first_column) {
  fan_ = &fan;
  first_column_ = first_column;
  column_ = 0;
  previous_.clear();
}

/// Goes down this column and the one before it together.
void FlatBatcher::add_column(std::span<const VisibleFlat> flats) {
  auto old = previous_.begin();
  const auto old_end = previous_.end();
  for (const VisibleFlat& now : flats) {
    if (old != old_end && old->rows == now.rows && old->pass == now.pass && *old->paint == *now.paint) {
      ++old;
      continue;
    }
    for (; old != old_end && old->pass < now.pass; ++old) end_runs(*old, old->rows);

    int row = now.rows.first;  // The runs above it have been started, or go on.
    while (old != old_end && old->pass == now.pass && old->rows.first < now.rows.end) {
      const Rows met{old->rows.first, std::min(old->rows.end, now.rows.end)};
      const int goes_on_from = *old->paint == *now.paint ? std::clamp(now.rows.first, met.first, met.end) : met.end;
      end_runs(*old, {met.first, goes_on_from});
      if (goes_on_from < met.end) {
        start_runs(now.pass, {row, goes_on_from});
        row = met.end;
      }
      old->rows.first = met.end;
      if (old->rows.empty()) ++old;
    }
    start_runs(now.pass, {row, now.rows.end});
  }
  for (; old != old_end; ++old) end_runs(*old, old->rows);
  previous_.assign(flats.begin(), flats.end());
  ++column_;
}

std::uint8_t* FlatBatcher::starts_in(std::uint32_t pass) {
  const std::size_t first = std::size_t{pass} * picture_height_;
  if (starts_.size() < first + picture_height_) starts_.resize(first + picture_height_);
  return &starts_[first];
}

inline void FlatBatcher::start_runs(std::uint32_t pass, Rows rows) {
  if (rows.empty()) return;
  std::fill_n(starts_in(pass) + rows.first, rows.end - rows.first, column_);
}

/// Neighbouring runs that began together make one rectangle.
inline void FlatBatcher::end_runs(const VisibleFlat& flat, Rows rows) {
  if (rows.empty()) return;
  const std::uint8_t* starts = starts_in(flat.pass);
  for (int first = rows.first, end = first; first < rows.end; first = end) {
    const std::uint8_t start = starts[first];
    while (end < rows.end && starts[end] == start) ++end;
    fan_->add(FlatRect{{first, end}, first_column_ + start, column_ - start, *flat.paint}, flat.pass);
  }
}

}  // namespace diorama
