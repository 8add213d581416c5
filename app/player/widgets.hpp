#pragma once

#include <deque>

#include "player/overlay.hpp"

namespace diorama::app {

void add_help(Overlay& overlay, View view);
/// `milliseconds` are the latest frames', oldest first.
void add_frame_times(Overlay& overlay, const std::deque<double>& milliseconds, const Renderer& renderer,
                     const Camera& camera);
/// Says what is drawn at `pixel`.
void add_inspector(Overlay& overlay, const Scene& scene, const Camera& camera, Vec2 pixel);
void add_crosshair(Overlay& overlay);

/// The shapes in view: green if they stop a body, blue if not. In first person they lie on the floor.
void add_shapes(Overlay& overlay, const Scene& scene, const Camera& camera);

/// A dot on the origin of `node` and of the nodes below it, with a line from each of those to its parent.
void add_family(Overlay& overlay, const Scene& scene, const Camera& camera, NodeId node);

/// Where `camera` stands on a `map` of the level, and the rays that it casts for a frame of that size.
void add_rays(Overlay& overlay, const SideCamera& map, const Scene& scene, const FirstPersonCamera& camera, Size frame);

/// Draws into a corner of the frame: in first person the map nearby, with the fan of rays; from the side a wider
/// view, with the part that is in view.
Result<> draw_minimap(Renderer& renderer, Image& frame, int scale, const Scene& scene, const Camera& camera);

}  // namespace diorama::app
