#pragma once

#include "raycast/column_sink.hpp"
#include "raycast/culler.hpp"
#include "raycast/flat_batcher.hpp"
#include "raycast/wall_batcher.hpp"
#include "trace/sectors_sweep.hpp"

namespace diorama {

/// What all the fans of one frame are cast against, and the meter of the one in hand.
struct CastingScene {
  const FirstPersonView& view;
  const Backdrop& backdrop;
  const Culler& culler;
  const LightLocator& lights;
  const Bands& bands;
  CostMeter& meter;
  const Block& picture;
  bool shows_effects = true;  ///< Particles and decals, which labels look through.
};

/// Casts one fan of rays after another. Each thread has its own.
class alignas(64) FanCaster {
 public:
  FanCaster();

  /// Comes before each frame, even one in which its thread gets no work, so that a later frame allocates nothing.
  void prepare(Size picture) {
    flats_.set_picture_height(picture.height);
    memo_.clear();
  }
  /// Fills `fan` with what the picture shows from `first_column` on. True if that may hold effects.
  bool cast(const CastingScene& scene, int first_column, Fan& fan);

 private:
  void trace_nodes(const CastingScene& scene, const Viewpoint& viewpoint, std::span<Column> columns, int first_column,
                   Fan& fan);
  void trace_node(const CastingScene& scene, const Viewpoint& viewpoint, const Candidate& node,
                  std::span<Column> columns, ColumnSink& sink);
  void batch(const CastingScene& scene, std::span<Column> columns, int first_column, Fan& fan);

  std::array<Column, Fan::width> columns_;
  CandidateMemo memo_;
  std::vector<Candidate> candidates_;
  std::vector<Candidate> decals_;  // These wait for the walls that they lie on.
  bool met_effects_ = false;
  SectorsSweep sectors_;
  Visibility visibility_;
  WallBatcher walls_;
  FlatBatcher flats_;
};

}  // namespace diorama
