#pragma once

#include "raycast/fan.hpp"
#include "raycast/visibility.hpp"

namespace diorama {

/// Turns columns of flats into rectangles. Each row's run goes on for as long as the columns give it the same paint, so
/// the work is in step with the edges between paints, and not with their area.
class FlatBatcher {
 public:
  FlatBatcher();

  void set_picture_height(int picture_height);
  void begin(Fan& fan, int first_column);
  /// Takes the next column. Its paints must last until the one after it is added.
  void add_column(std::span<const VisibleFlat> flats);
  /// The same for one that shows nothing but the two endless flats, above and below a wall.
  void add_column(const Backdrop& backdrop, Rows wall);
  void finish() { add_column({}); }

 private:
  void start_runs(std::uint32_t pass, Rows rows);
  void end_runs(const VisibleFlat& flat, Rows rows);
  [[nodiscard]] std::uint8_t* starts_in(std::uint32_t pass);

  Fan* fan_ = nullptr;
  int first_column_ = 0, picture_height_ = 0;
  std::uint8_t column_ = 0;  // Within the fan.
  std::vector<VisibleFlat> previous_;
  bool previous_is_bare_ = false;     // It was of that second kind.
  std::vector<std::uint8_t> starts_;  // For each pass and row, the column in which its present run began.
};

}  // namespace diorama
