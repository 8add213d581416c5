#include "raycast/decal_projector.hpp"

#include "scene/drawables/decal.hpp"

namespace diorama {
namespace {

bool takes_decals(const SceneData& scene, Slot slot) {
  return slot != no_slot && (scene.is_level(slot) || scene.get<Wall>(slot) != nullptr);
}

}  // namespace

DecalProjector::DecalProjector(const Viewpoint& from, Slot slot, const Decal& decal) : from_(from), slot_(slot) {
  const SceneData& scene = from.scene;
  const Affine& world = scene.worlds[slot];
  const Picture picture = picture_of(Sprite{}, decal.image.at(scene.time - decal.start), scene.style(slot));
  if (picture.texture == nullptr || scene.style(slot).screen || !world.inverse()) return;
  middle_ = world.origin() - from.position;
  facing_ = Vec2{world.a, world.b} / length({world.a, world.b});
  across_ = {facing_.y, -facing_.x};
  board_ = board_of_decal(picture, scene, slot);
  board_.bottom += scene.style(slot).base;
  board_.top += scene.style(slot).base;
  if (dot(middle_, facing_) < 0) texture_ = picture.texture;
}

Footprint DecalProjector::footprint() const {
  const Vec2 corner = from_.position + middle_ + across_ * board_.left - facing_ * decal_reach;
  return {
      .corners = corners_seen_from(from_, corner, across_ * (board_.right - board_.left), facing_ * (2 * decal_reach)),
      .bottom = board_.bottom,
      .top = board_.top};
}

void DecalProjector::project(Column& column, ColumnSink& sink) const {
  const double width = board_.right - board_.left;
  for (std::size_t number = 0, count = column.walls.size(); number < count; ++number) {
    const WallSlice wall = column.walls[number];
    const Vec2 offset = column.step * wall.distance - middle_;
    const double u = (dot(offset, across_) - board_.left) / width;
    if (!(std::abs(dot(offset, facing_)) <= decal_reach && u >= 0 && u < 1)) continue;
    if (!takes_decals(from_.scene, wall.slot)) continue;

    const std::size_t before = column.walls.size();
    sink.add(WallSpan{.slot = slot_,
                      .surface = Surface::door,  // Like a door's panel, its image does not wrap.
                      .distance = wall.distance,
                      .bottom = board_.bottom,
                      .top = board_.top,
                      .texture = texture_,
                      .u = u,
                      .u_rate = wall.distance / (width * cross(across_, column.step)),
                      .image_top = board_.top,
                      .image_height = board_.top - board_.bottom,
                      .tint = modulate(from_.scene.style(slot_).factors, wall.tint),
                      .light = wall.light,
                      .run = across_});
    if (column.walls.size() == before) continue;
    WallSlice& mark = column.walls.back();
    mark.rows = mark.rows.within(wall.rows);
    mark.distance = std::nextafter(wall.distance, 0.0);
    if (mark.rows.empty()) column.walls.pop_back();
  }
}

}  // namespace diorama
