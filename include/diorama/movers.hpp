/// @file
/// Runs the doors, lifts, push walls and switches of a first-person level.

#pragma once

#include <diorama/doors.hpp>
#include <diorama/walker.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace diorama {

/// The switch, door, lift or pushable wall that `walker` looks at within `reach` cells, or else the lift it stands on.
std::optional<LevelPart> usable_part(const Scene& scene, const Walker& walker, double angle, double reach = 1.5);

/// Works the doors, lifts, push walls and triggers of one scene over time. `advance`, in advance.hpp, runs them
/// and the walkers in the right order. To lock something, do not `use` it:
///
///     const auto part = usable_part(scene, hero, angle);
///     if (part && !locked(*part)) movers.use(scene, *part, hero.position);
///
/// Given another scene, or an older copy of its own, it starts afresh. To go back to a checkpoint, copy both.
class Movers {
 public:
  /// Starts with nothing in motion. `options` are for push walls, and for sliding doors that have no `Mover`.
  explicit Movers(const DoorOptions& options = {}) : doors_(options) {}

  /// Flips a switch, pushes a wall away from the world point `from`, or starts a door or a lift or sends it back. False
  /// if that sets nothing new in motion.
  bool use(Scene& scene, const LevelPart& part, Vec2 from);
  /// Flips a switch, or starts a door or a lift. Unlike `use`, it pushes no wall and sends nothing back, so it may be
  /// called on every frame. False if that sets nothing new in motion.
  bool open(Scene& scene, const LevelPart& part);
  /// Sets off the triggers that `walker` crossed on its way from `from` to where it is. False if that sets nothing new
  /// in motion.
  bool cross(Scene& scene, Vec2 from, const Walker& walker);
  /// Starts every mover with this tag that is at rest, as a trigger does. False if nothing will move. Costs a look
  /// through the whole scene.
  bool start(const Scene& scene, std::string_view tag);

  /// Lets `seconds` pass. Floors carry the sprites on them, and nothing crushes a walker. True if the scene changed.
  bool advance(Scene& scene, double seconds, std::span<const Walker> walkers = {});
  /// True while anything moves or waits, so that `advance` has work to do.
  [[nodiscard]] bool busy() const { return doors_.busy() || !motions_.empty() || !flipped_.empty(); }

 private:
  friend struct MachineryAccess;
  /// The parts that one mover takes out and back together.
  struct Motion {
    struct Member {
      LevelPart part{};
      double rest = 0;
    };
    Mover mover{};
    std::vector<Member> members{};
    bool outward = true;
    double waited = 0;

    [[nodiscard]] bool includes(const LevelPart& part, Mover::Moves moves) const;
  };
  /// How a motion fared on its way out, or back.
  struct Leg {
    bool moved = false, blocked = false;
    double seconds_left = 0;  // Negative if it has not arrived.
  };
  struct FlippedSwitch {
    LevelPart part{};
    double seconds_left = 0;
  };

  void attach(const Scene& scene);
  bool work_by_hand(const Scene& scene, const LevelPart& part, const Mover& mover, bool sends_back);
  bool fire(Scene& scene, const LevelPart& part, const Trigger& trigger);
  bool begin(const Scene& scene, std::span<const LevelPart> joined, const Mover& mover);
  bool turn_back(const LevelPart& part, const Mover& mover);
  [[nodiscard]] bool is_returning(const LevelPart& part, const Mover& mover) const;
  bool advance_motion(Scene& scene, Motion& motion, double seconds, std::span<const Walker> walkers);
  static Leg go(Scene& scene, const Motion& motion, double seconds, std::span<const Walker> walkers);

  Doors doors_;
  std::vector<Motion> motions_;
  std::vector<Motion> stayed_;  // So that a hand can send them back.
  std::vector<FlippedSwitch> flipped_;
  std::vector<LevelPart> spent_;  // Triggers that work once.
};

}  // namespace diorama
