#pragma once

#include <span>
#include <vector>

#include "raster/kernels.hpp"
#include "raycast/visibility.hpp"

namespace diorama {

/// The labels of all that is opaque in a fan, as runs down its columns. Each row of each column is in just one.
class FanLabels {
 public:
  struct Run {
    Rows rows{};
    int x = 0;
    std::uint32_t id = 0;
    float distance = 0;  ///< As `Kernels::label_row` takes it.
  };

  void reset(int first_column);
  void add_column(const Column& column, const Visibility& visible);
  /// The same for one that shows a single opaque wall between the endless flats.
  void add_column(const Column& column, const Backdrop& backdrop);

  [[nodiscard]] std::span<const Run> runs() const { return runs_; }
  /// For each column, what takes the distance of a flat that the fisheye bends to its true one.
  [[nodiscard]] const float* unbending() const { return unbending_.data(); }

 private:
  void add(Rows rows, const WallSlice& wall);
  void add(Rows rows, const FlatPaint& flat);
  void add(Rows rows, std::uint32_t id, float distance);

  int first_column_ = 0, column_ = 0;
  std::vector<Run> runs_;
  std::array<float, RayAxis::width + most_lanes> unbending_{};
};

/// Writes the runs of many fans along the rows, which is how memory takes them fastest. Each thread has its own.
class RunLabeller {
 public:
  void prepare(Size picture);
  void begin(Rows band);
  void add(const FanLabels& fan);
  /// Each call takes the band's next rows.
  void label(const Kernels& kernels, const LabelBuffers& out, Rows rows, Horizon horizon);

 private:
  /// A run, in the list of those that start in one row.
  struct Start {
    int x = 0;
    std::uint32_t id = 0;
    float distance = 0;
    std::uint32_t next = 0;  // Counted from 1.
  };

  Rows band_;
  std::vector<Start> starts_;
  std::vector<std::uint32_t> lists_;
  // What each column shows in the row in hand.
  std::vector<std::uint32_t> ids_;
  std::vector<float> distances_;
};

}  // namespace diorama
