#pragma once

#include <diorama/route.hpp>
#include <map>

#include "query/barriers.hpp"
#include "query/parts_along.hpp"
#include "scene/volume.hpp"

namespace diorama::routing {

/// Where a walker meets a door: its panel, or one edge of a ceiling that rises.
struct Gate {
  Barrier barrier{};                  ///< Its `part` is the door.
  std::optional<LevelPart> handle{};  ///< What opens it from here. With none, a walker may only leave this way.
  Vec2 outward{};
};

/// The doors that a walker could open, each looked into once. Those that are open count, as they may shut on the way.
class Doorways {
 public:
  /// A ceiling that is too low now or may soon be, and that a hand can raise.
  struct RisingDoor {
    double ceiling = 0;
    std::vector<Gate> gates{};
  };

  Doorways(const Scene& scene, double height, const RouteOptions& options)
      : scene_(scene), height_(height), locked_(options.locked) {}

  /// True of the panel of a door that a hand can slide all the way.
  [[nodiscard]] bool slides(const Barrier& barrier) const;
  /// If the part is such a door, gives it, and makes `volume` as it would be once that is open. Else null.
  const RisingDoor* raise(const LevelPart& part, Volume& volume);

 private:
  [[nodiscard]] bool is_locked(const LevelPart& handle) const { return locked_ && locked_(handle); }
  [[nodiscard]] const Mover* mover_worked_by(const LevelPart& handle, const LevelPart& door, Mover::Moves moves) const;
  [[nodiscard]] std::vector<Gate> edges_of(const LevelPart& part) const;
  [[nodiscard]] RisingDoor look_into(const LevelPart& part, const Volume& volume) const;

  const Scene& scene_;
  double height_;
  const std::function<bool(const LevelPart&)>& locked_;
  std::map<PartKey, RisingDoor> rising_;
};

}  // namespace diorama::routing
