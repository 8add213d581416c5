#pragma once

#include "core/overloaded.hpp"
#include "trace/billboard_tracer.hpp"
#include "trace/grid_tracer.hpp"
#include "trace/sectors_tracer.hpp"
#include "trace/wall_tracer.hpp"

namespace diorama {

/// Calls `use(tracer)` if the node has anything that a ray from `from` could meet. Every tracer has
///
///     Footprint footprint();
///     void trace(Vec2 step, Sink& sink);
template <class Use>
void with_tracer(const Viewpoint& from, Slot slot, const Use& use) {
  const Style& style = from.scene.style(slot);
  if (!style.visible || style.screen) return;
  const auto offer = [&](const auto& tracer) {
    if (tracer.shows()) use(tracer);
  };
  const auto offer_billboard = [&] {
    if (from.sees_billboards) offer(BillboardTracer{from, slot});
  };
  // clang-format off
  from.scene.visit_drawable(slot, Overloaded{
      [&](std::monostate /*nothing*/) {},
      [&](const Sprite& /*sprite*/) { offer_billboard(); },
      [&](const Rectangle& /*rectangle*/) { offer_billboard(); },
      [&](const Text& /*text*/) { offer_billboard(); },
      [&](const TileLayer& /*for the side camera alone*/) {},
      [&](const Ground& /*for the side camera alone*/) {},
      [&](const Grid& grid) { offer(GridTracer{from, slot, grid}); },
      [&](const Wall& wall) { offer(WallTracer{from, slot, wall}); },
      [&](const Sectors& sectors) { offer(SectorsTracer{from, slot, sectors}); },
      [&](const Emitter& /*for drawing alone*/) {},
      [&](const Decal& /*for drawing alone*/) {}});
  // clang-format on
}

}  // namespace diorama
