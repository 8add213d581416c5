#pragma once

#include <span>

#include "raster/budget.hpp"
#include "raycast/fan_view.hpp"
#include "scene/drawables/emitter.hpp"

namespace diorama {

/// Where in the picture a node, or a group of them, may show.
struct Candidate {
  Slot slot = 0;
  int first_column = 0, end_column = 0;
  double near = 0;                          ///< The least distance of any part of it.
  std::optional<Rows> rows;                 ///< None if no clip can be trusted to hide it.
  std::optional<std::uint32_t> particle{};  ///< Its number in the culler, if it is just one particle of the node.

  [[nodiscard]] bool hidden_by(const Clip& clip, double hidden_beyond) const {
    return near > hidden_beyond || (rows && clip.hides(near, *rows));
  }
  [[nodiscard]] bool hidden_in(const Column& column) const { return hidden_by(column.clip, column.hidden_beyond); }
};

/// The candidates that one thread has lately worked out in this frame, since each fan finds much what the last did.
class CandidateMemo {
 public:
  void clear() { slots_.fill(no_slot); }
  const Candidate& of(const FirstPersonView& view, Slot slot);

 private:
  static constexpr std::size_t size = 256;
  std::array<Slot, size> slots_{};
  std::array<Candidate, size> candidates_{};
};

/// Finds the nodes that are worth tracing.
class Culler {
 public:
  /// Looks once, for the whole frame, at particles and at the nodes that the scene's index does not hold.
  void reset(const FirstPersonView& view, Budget& budget);

  /// Replaces `found` with the nodes that a fan may show and whose `near` is in (`from`, `to`], nearest first.
  void find(const FirstPersonView& view, const FanView& fan, double from, double to, CandidateMemo& memo,
            std::vector<Candidate>& found) const;

  [[nodiscard]] const Particle& particle(std::uint32_t number) const { return particles_[number]; }

 private:
  void add_particles(const FirstPersonView& view, Slot slot, Budget& budget);

  std::vector<Candidate> unindexed_;
  std::vector<Particle> particles_, of_one_emitter_;
};

}  // namespace diorama
