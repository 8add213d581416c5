#include "trace/rooms_above.hpp"

#include "core/segment.hpp"

namespace diorama {

RoomsAbove::RoomsAbove(const SceneData& scene, double base)
    : scene_(scene), base_(base), any_(!scene.upper_levels.empty() && scene.upper_levels.front().base > base) {}

std::optional<Located> RoomsAbove::lowest(Vec2 point, double roof, double top) const {
  std::optional<Located> found;
  for (const SceneData::UpperLevel& level : scene_.upper_levels) {
    if (level.base <= base_) break;
    const std::optional<Located> room = locate_in(scene_, level, point);
    if (!room) continue;
    const Volume& volume = room->volume;
    if (!volume.has_floor || volume.floor < roof - contact_slop || volume.bottom > top) continue;
    // With no ceiling it is a terrace if it lies on the roof, and else a bridge that only runs into the face.
    const bool is_room = volume.has_ceiling ? volume.ceiling > std::max(volume.floor, roof) : volume.bottom == roof;
    if (is_room && (!found || volume.floor < found->volume.floor)) found = room;
  }
  return found;
}

}  // namespace diorama
