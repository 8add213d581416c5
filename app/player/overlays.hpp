#pragma once

#include <deque>

#include "player/sketch.hpp"

namespace diorama::app {

void sketch_help(Sketch& sketch, View view);
/// `milliseconds` are the latest frames', oldest first.
void sketch_frame_times(Sketch& sketch, const std::deque<double>& milliseconds, const Renderer& renderer,
                        const Camera& camera);
/// Says what is drawn at `pixel`.
void sketch_inspector(Sketch& sketch, const Scene& scene, const Camera& camera, Vec2 pixel);
void sketch_crosshair(Sketch& sketch);

/// The shapes in view: green if they stop a body, blue if not. In first person they lie on the floor.
void sketch_shapes(Sketch& sketch, const Scene& scene, const Camera& camera);

/// Where `camera` stands on a `map` of the level, and the rays that it casts for a frame of that size.
void sketch_rays(Sketch& sketch, const SideCamera& map, const Scene& scene, const FirstPersonCamera& camera,
                 Size frame);

/// Draws into a corner of the frame: in first person the map nearby, with the fan of rays; from the side a wider
/// view, with the part that is in view.
Result<> draw_minimap(Renderer& renderer, Image& frame, int scale, const Scene& scene, const Camera& camera);

}  // namespace diorama::app
