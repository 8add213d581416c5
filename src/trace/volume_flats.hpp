#pragma once

#include "scene/art_facts.hpp"
#include "scene/volume.hpp"
#include "trace/spans.hpp"

// The level surfaces of a cell or an area, along one stretch of a ray.

namespace diorama {

template <class Sink>
void cut_endless_flats(const Volume& volume, double near, double far, Sink& sink) {
  if (volume.cuts_floor) sink.cut(EndlessFlat::floor, near, far);
  if (volume.cuts_ceiling) sink.cut(EndlessFlat::ceiling, near, far);
}

/// Calls `visit(FlatSpan, bool is_floor)` with the side of the floor, and of the ceiling, that faces the eye. `common`
/// has what the two share. The node's own art takes its `mapping` and its `tint`, and the environment's does not.
template <class Visit>
void for_each_flat(const Viewpoint& from, const Volume& volume, const FlatSpan& common, const FlatMapping& mapping,
                   Pixel tint, const Visit& visit) {
  const auto offer = [&](const Art* art, double height, bool is_floor, bool from_behind) {
    FlatSpan span = common;
    span.height = height;
    span.texture = art != nullptr ? texture_at(*art, from.scene.time) : nullptr;
    span.from_behind = from_behind;
    span.meets_walls = true;
    if (art != &from.environment().floor && art != &from.environment().ceiling) {
      span.mapping = &mapping;
      span.tint = tint;
    }
    if (span.texture != nullptr) visit(span, is_floor);
  };
  if (from.eye > volume.floor) offer(volume.floor_art, volume.floor, true, false);
  if (from.eye < volume.ceiling) offer(volume.ceiling_art, volume.ceiling, false, false);
  if (from.eye < volume.bottom) offer(volume.floor_art, volume.bottom, true, true);
  if (from.eye > volume.top) offer(volume.ceiling_art, volume.top, false, true);
}

}  // namespace diorama
