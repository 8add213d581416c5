#include "raycast/culler.hpp"

#include "raycast/decal_projector.hpp"
#include "trace/tracers.hpp"

namespace diorama {
namespace {

/// A few lines of a scene file could otherwise ask for any amount of memory.
constexpr std::size_t most_particles_in_view = 1 << 20;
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

/// The same for a group of the index, of which only the nodes from the distance `from` on are wanted.
Candidate candidate_for(const FirstPersonView& view, const Extent& extent, double from) {
  const Vec2 corner{extent.x.low, extent.y.low}, size = Vec2{extent.x.high, extent.y.high} - corner;
  if (std::max(size.x, size.y) >= Extent::endless) {
    return {.end_column = view.lens.picture.width, .near = from, .rows = {}};
  }
  const bool may_sink = extent.top >= Extent::endless;
  Candidate group = candidate_for(view, {.corners = corners_seen_from(view.viewpoint, corner, {size.x, 0}, {0, size.y}),
                                         .bottom = may_sink ? -infinity : ground_level,
                                         .top = extent.top});
  if (group.near < from) {
    group.near = from;
    if (group.rows) group.rows = view.rows_beyond(view.scale_at(from), ground_level, extent.top);
  }
  return group;
}

}  // namespace

void Culler::reset(const FirstPersonView& view) {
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
  for (const Slot slot : view.scene.emitters) add_particles(view, slot);
}

void Culler::add_particles(const FirstPersonView& view, Slot slot) {
  const SceneData& scene = view.scene;
  const auto* emitter = scene.get<Emitter>(slot);
  if (emitter == nullptr || !scene.style(slot).shows() || scene.style(slot).screen) return;
  const Candidate all = candidate_for(view, extent_of(scene, slot), -infinity);
  if (all.first_column >= all.end_column) return;

  list_particles(*emitter, scene, slot, of_one_emitter_);
  for (const Particle& particle : of_one_emitter_) {
    const BillboardTracer tracer{view.viewpoint, slot, particle};
    if (!tracer.shows()) continue;
    Candidate candidate = candidate_for(view, tracer.footprint());
    if (candidate.first_column >= candidate.end_column) continue;
    if (particles_.size() == most_particles_in_view) throw std::bad_alloc{};
    candidate.slot = slot;
    candidate.particle = static_cast<std::uint32_t>(particles_.size());
    unindexed_.push_back(candidate);
    particles_.push_back(particle);
  }
}

void Culler::find(const FirstPersonView& view, std::span<const Column> columns, int first_column, double from,
                  double to, std::vector<Candidate>& found) const {
  const SceneData& scene = view.scene;
  const int end_column = first_column + static_cast<int>(columns.size());
  Clip clip = columns.front().clip;
  double hidden_beyond = 0;
  for (const Column& column : columns) {
    clip.widen_to(column.clip);
    hidden_beyond = std::max(hidden_beyond, column.hidden_beyond);
  }

  const auto may_show = [&](const Candidate& one) {
    return one.first_column < end_column && one.end_column > first_column && one.near <= to &&
           !one.hidden_by(clip, hidden_beyond);
  };
  const auto consider = [&](const Candidate& one) {
    if (one.near > from && may_show(one)) found.push_back(one);
  };

  found.clear();
  std::for_each(unindexed_.begin(), unindexed_.end(), consider);
  scene.index.search([&](const Extent& extent) { return may_show(candidate_for(view, extent, from)); },
                     [&](Slot slot) {
                       if (scene.has(slot, SceneData::indexed)) consider(candidate_for(view, slot));
                     });
  std::sort(found.begin(), found.end(), [&](const Candidate& a, const Candidate& b) {
    if (a.near != b.near) return a.near < b.near;
    // Of one node's slices at one distance, the first is in front, and that should be the youngest particle.
    return a.slot != b.slot ? scene.tree.rank(a.slot) < scene.tree.rank(b.slot) : a.particle > b.particle;
  });
}

}  // namespace diorama
