#pragma once

#include "trace/beam.hpp"
#include "trace/sectors_tracer.hpp"

namespace diorama {

/// Traces `Sectors` along many rays, from left to right. Neighbouring rays cross the same few lines, so each line is
/// found and surveyed once for them all.
class SectorsSweep {
 public:
  /// Keeps room for what most views hold, so that nothing grows as the camera moves.
  SectorsSweep() : boundaries_(usual_boundaries) { boundary_of_member_.reserve(8 * usual_boundaries); }

  void begin(const SectorsTracer& tracer, Vec2 last_step) {
    tracer_ = &tracer;
    last_lean_ = lean_of(last_step);
    beam_ends_ = -infinity;
  }

  /// Gives the sink just what the tracer would, and says how many lines the ray crossed.
  template <class Sink>
  [[gnu::flatten]] std::size_t trace(Vec2 step, Sink& sink) {
    if (const double lean = lean_of(step); lean > beam_ends_) start_beam(lean);
    SectorsTracer::Pass<Sink> pass{*tracer_, sink, step};
    std::size_t crossed = 0;
    beam_.for_each_crossing(pass.ray.step, [&](const Crossing& at, std::size_t member) {
      ++crossed;
      const bool is_known = member < boundary_of_member_.size() && boundary_of_member_[member] != none &&
                            boundaries_[boundary_of_member_[member]].from_front == at.from_front;
      if (!is_known) survey(at, member);
      return pass.reach(boundaries_[boundary_of_member_[member]], at);
    });
    return crossed;
  }

 private:
  static constexpr std::size_t usual_boundaries = 256;
  static constexpr std::uint32_t none = ~0U;
  /// In a wider beam, each ray would try many lines that it misses.
  static constexpr double widest_beam = 1.0 / 8;

  [[nodiscard]] double lean_of(Vec2 step) const { return cross(tracer_->from_.forward, step); }

  [[gnu::noinline]] void start_beam(double lean) {
    const SectorsTracer& of = *tracer_;
    beam_ends_ = std::max(lean, std::min(lean + widest_beam, last_lean_));
    beam_.reset(SectorsAccess::blockmap(of.sectors_),
                {of.origin_, of.to_node_.turn(of.from_.forward), of.to_node_.turn(of.from_.right()), lean, beam_ends_});
    boundary_of_member_.clear();
    surveyed_ = 0;
  }

  [[gnu::noinline]] void survey(const Crossing& at, std::size_t member) {
    if (member >= boundary_of_member_.size()) boundary_of_member_.resize(member + 1, none);
    if (surveyed_ == boundaries_.size()) boundaries_.emplace_back();
    boundary_of_member_[member] = surveyed_;
    tracer_->survey(at, boundaries_[surveyed_++]);
  }

  const SectorsTracer* tracer_ = nullptr;
  double last_lean_ = 0, beam_ends_ = 0;
  Beam beam_;
  std::vector<Boundary> boundaries_;  // The first `surveyed_` are the beam's.
  std::uint32_t surveyed_ = 0;
  std::vector<std::uint32_t> boundary_of_member_;
};

}  // namespace diorama
