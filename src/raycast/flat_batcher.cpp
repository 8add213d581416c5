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
  previous_is_bare_ = false;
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
  previous_.resize(flats.size());
  for (std::size_t i = 0; i < flats.size(); ++i) previous_[i] = {flats[i].rows, flats[i].pass, flats[i].paint};
  previous_is_bare_ = false;
  ++column_;
}

void FlatBatcher::add_column(const Backdrop& backdrop, Rows wall) {
  if (!previous_is_bare_) {
    add_column(std::array{VisibleFlat{{0, wall.first}, 0, &backdrop.flats[ceiling_number].paint},
                          VisibleFlat{{wall.end, picture_height_}, 0, &backdrop.flats[floor_number].paint}});
    previous_is_bare_ = true;
    return;
  }
  VisibleFlat &ceiling = previous_.front(), &floor = previous_.back();
  end_runs(ceiling, {wall.first, ceiling.rows.end});
  end_runs(floor, {floor.rows.first, wall.end});
  start_runs(0, {ceiling.rows.end, wall.first});
  start_runs(0, {wall.end, floor.rows.first});
  ceiling.rows.end = wall.first;
  floor.rows.first = wall.end;
  ++column_;
}

inline std::uint8_t* FlatBatcher::starts_in(std::uint32_t pass) {
  const std::size_t first = std::size_t{pass} * picture_height_;
  if (starts_.size() < first + picture_height_) starts_.resize(first + picture_height_);
  return &starts_[first];
}

inline void FlatBatcher::start_runs(std::uint32_t pass, Rows rows) {
  if (rows.empty()) return;
  std::uint8_t* starts = starts_in(pass);
  starts[rows.first] = column_;  // An edge mostly moves by one row, which is not worth a call.
  if (rows.first + 1 < rows.end) std::fill(starts + rows.first + 1, starts + rows.end, column_);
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
