#include "raycast/culler.hpp"

#include "raycast/decal_projector.hpp"
#include "trace/tracers.hpp"

namespace diorama {
namespace {

constexpr Cost listed_particle_cost = 340 * byte_cost;
/// Room for what most views hold, so that nothing grows as the camera moves.
constexpr std::size_t usual_particles = 4096;

Candidate candidate_for(const FirstPersonView& view, const Footprint& footprint) {
  double near = infinity, left = infinity, right = -infinity;
  Vec2 last = footprint.corners.back();
  for (const Vec2 corner : footprint.corners) {
    near = std::min(near, corner.y);
    if (corner.y > 0) {
      left = std::min(left, corner.x / corner.y);
      right = std::max(right, corner.x / corner.y);
    }
    // An edge that passes beside the eye runs off that side of the picture.
    if ((corner.y > 0) != (last.y > 0)) {
      const double side = corner.y > 0 ? cross(last, corner) : cross(corner, last);
      if (!(side > 0)) left = -infinity;
      if (!(side < 0)) right = infinity;
    }
    last = corner;
  }

  const Lens& lens = view.lens;
  Candidate candidate{.first_column = floor_within(lens.column(left, 1) - 1, 0, lens.picture.width),
                      .end_column = ceil_within(lens.column(right, 1) + 1, 0, lens.picture.width),
                      .near = near,
                      .rows = {}};
  if (footprint.bottom >= ground_level && !view.fisheye) {
    candidate.rows = view.rows_beyond(view.scale_at(near), footprint.bottom, footprint.top);
  }
  return candidate;
}

/// With no columns for a node that does not show.
Candidate candidate_for(const FirstPersonView& view, Slot slot) {
  Candidate candidate{};
  if (!view.scene.style(slot).shows()) return candidate;
  with_tracer(view.viewpoint, slot, [&](const auto& tracer) { candidate = candidate_for(view, tracer.footprint()); });
  if (const auto* decal = view.scene.get<Decal>(slot)) {
    const DecalProjector projector{view.viewpoint, slot, *decal};
    if (projector.shows()) candidate = candidate_for(view, projector.footprint());
  }
  candidate.slot = slot;
  return candidate;
}

}  // namespace

inline const Candidate& CandidateMemo::of(const FirstPersonView& view, Slot slot) {
  const std::size_t place = slot % size;
  if (std::exchange(slots_[place], slot) != slot) candidates_[place] = candidate_for(view, slot);
  return candidates_[place];
}

void Culler::reset(const FirstPersonView& view, Budget& budget) {
  unindexed_.clear();
  const std::size_t particle_room = view.scene.emitters.empty() ? 0 : usual_particles;
  unindexed_.reserve(view.scene.unindexed.size() + particle_room);
  particles_.reserve(particle_room);
  view.scene.search([](const Extent& /*indexed*/) { return false; },
                    [&](Slot slot) {
                      const Candidate candidate = candidate_for(view, slot);
                      if (candidate.first_column < candidate.end_column) unindexed_.push_back(candidate);
                    });
  particles_.clear();
  for (const Slot slot : view.scene.emitters) add_particles(view, slot, budget);
  budget.spend(Cost{unindexed_.size()} * view.lens.picture.width / 4);  // Each fan looks through them several times.
}

void Culler::add_particles(const FirstPersonView& view, Slot slot, Budget& budget) {
  const SceneData& scene = view.scene;
  const auto* emitter = scene.get<Emitter>(slot);
  if (emitter == nullptr || !scene.style(slot).shows() || scene.style(slot).screen) return;
  if (!FanView{view.lens, 0, view.lens.picture.width}.may_show(view, extent_of(scene, slot), -infinity, infinity))
    return;

  list_particles(*emitter, scene, slot, of_one_emitter_);
  budget.spend(particle_cost * of_one_emitter_.size());
  for (const Particle& particle : of_one_emitter_) {
    const BillboardTracer tracer{view.viewpoint, slot, particle};
    if (!tracer.shows()) continue;
    Candidate candidate = candidate_for(view, tracer.footprint());
    if (candidate.first_column >= candidate.end_column) continue;
    budget.spend(listed_particle_cost);
    candidate.slot = slot;
    candidate.particle = static_cast<std::uint32_t>(particles_.size());
    unindexed_.push_back(candidate);
    particles_.push_back(particle);
  }
}

void Culler::find(const FirstPersonView& view, const FanView& fan, double from, double to, CandidateMemo& memo,
                  std::vector<Candidate>& found) const {
  const SceneData& scene = view.scene;
  const auto consider = [&](const Candidate& one) {
    const bool in_fan = one.first_column < fan.end_column && one.end_column > fan.first_column;
    if (in_fan && one.near > from && one.near <= to && !one.hidden_by(fan.clip, fan.hidden_beyond))
      found.push_back(one);
  };

  found.clear();
  std::for_each(unindexed_.begin(), unindexed_.end(), consider);
  scene.index.search([&](const Extent& extent) { return fan.may_show(view, extent, from, to); },
                     [&](Slot slot) {
                       if (scene.has(slot, SceneData::indexed)) consider(memo.of(view, slot));
                     });
  std::sort(found.begin(), found.end(), [&](const Candidate& a, const Candidate& b) {
    if (a.near != b.near) return a.near < b.near;
    // Of one node's slices at one distance, the first is in front, and that should be the youngest particle.
    return a.slot != b.slot ? scene.tree.rank(a.slot) < scene.tree.rank(b.slot) : a.particle > b.particle;
  });
}

}  // namespace diorama
