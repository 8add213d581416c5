#pragma once

#include "trace/locator.hpp"

namespace diorama {

/// How far along a ray, past a face, to look for what is behind it.
inline constexpr double just_beyond = 0x1p-10;

/// The rooms of higher storeys, which are cut out of the faces that rise from one node's ceilings. So the shaft of a
/// lift or of stairs opens on the floor that it serves.
class RoomsAbove {
 public:
  RoomsAbove(const SceneData& scene, double base);

  /// False if no face is cut anywhere.
  [[nodiscard]] bool any() const { return any_; }

  /// Calls `visit(bottom, top, const Located* room)` for each piece that is left of a face, with any room that stands
  /// on that piece. `point` is just inside the solid behind the face, which would else end at the height `roof`.
  template <class Visit>
  void for_each_piece(Vec2 point, double roof, double bottom, double top, const Visit& visit) const {
    while (const std::optional<Located> room = lowest(point, roof, top)) {
      if (bottom < room->volume.bottom) visit(bottom, room->volume.bottom, &*room);
      if (!room->volume.has_ceiling || room->volume.ceiling >= top) return;
      roof = bottom = room->volume.ceiling;
    }
    visit(bottom, top, nullptr);
  }

 private:
  [[nodiscard]] std::optional<Located> lowest(Vec2 point, double roof, double top) const;

  const SceneData& scene_;
  double base_;
  bool any_;
};

}  // namespace diorama
