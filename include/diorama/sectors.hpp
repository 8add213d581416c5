#pragma once

#include <cstddef>
#include <cstdint>
#include <diorama/art.hpp>
#include <diorama/mover.hpp>
#include <diorama/value.hpp>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A first-person level of areas with any outline, each with its own floor, ceiling and light. Heights count upward
/// from the node's base. The outlines are fixed; changing a height or a light takes constant time.
class Sectors {
 public:
  /// The height to which a face's image is fixed. The near area is on the viewer's side, and the far one beyond.
  enum class Anchor : std::uint8_t { automatic, base, near_floor, near_ceiling, far_floor, far_ceiling };

  /// An upright surface on a line.
  struct Face {
    Art art{};
    Vec2 offset{};  ///< Moves the image left and up, in pixels.
    Anchor anchor = Anchor::automatic;
    std::optional<Vec2> size{};  ///< Of one repeat of the image; the environment's `unit` each way unless set.
    Art switched{};              ///< Changes places with `art` when the line's switch is flipped.
    friend bool operator==(const Face&, const Face&) = default;
  };

  /// A line as it is seen from one side.
  struct Side {
    std::optional<int> area{};  ///< The index of the near one; none outside them all.
    Face upper{};               ///< Down to the far ceiling.
    Face middle{};              ///< A wall, or else something see-through in the opening.
    Face lower{};               ///< Up to the far floor.
    Vec2 scroll{};              ///< Added to the faces' offsets each second.
    friend bool operator==(const Side&, const Side&) = default;
  };

  /// A border between areas. Its front is on the right of someone who walks along it, on a map with y down.
  struct Line {
    Vec2 from{}, to{};
    std::optional<Side> front{}, back{};  ///< With only one, it is a wall that cannot be seen from the other.
    bool walled = false;                  ///< A wall though it has both.
    bool blocks = false;                  ///< Stops bodies, however open it is.
    std::optional<Trigger> trigger{};
    std::string class_name{};
    Value properties{};
    friend bool operator==(const Line&, const Line&) = default;
  };

  /// What a polygon says of one of its edges, for both sides of it.
  struct Edge {
    Face upper{}, middle{}, lower{};
    Vec2 scroll{};
    std::optional<bool> walled{};  ///< Unless set, only where it borders no other area and its own is `walled`.
    std::optional<bool> blocks{};  ///< Unless set, only if it has a `middle`.
    std::optional<Trigger> trigger{};
    std::string class_name{};
    Value properties{};
    friend bool operator==(const Edge&, const Edge&) = default;
  };

  struct Area {
    std::string name{};
    std::vector<Vec2> points{};  ///< A polygon, which overrides earlier ones. None for an area that lines surround.

    // Unless set, each of these is that of the polygon beneath.
    std::optional<double> floor_height{};    ///< Or else 0.
    std::optional<double> ceiling_height{};  ///< Or else the environment's `unit`.
    Art floor{}, ceiling{};                  ///< Or else the environment's.
    Art wall{}, upper{}, lower{};            ///< For its edges. The last two are `wall` unless set.
    std::optional<double> light{};  ///< From -1 to 1, or else 1. Below 0, only the environment's glow shows it.
    std::optional<bool> sky_floor{}, sky_ceiling{};  ///< Shows the sky there, in front of all that lies beyond.
    std::optional<bool> walled{};                    ///< False leaves its outer edges open, as a bridge's are.
    bool inherits = true;                            ///< False takes nothing from the polygon beneath.

    std::map<int, Edge> edges{};  ///< By the index of the point at which each starts.
    std::vector<Mover> movers{};
    std::string class_name{};
    Value properties{};
    friend bool operator==(const Area&, const Area&) = default;
  };

  struct Plan {
    Art wall{};  ///< For the edges of polygons that have none of their own.
    std::vector<Area> areas{};
    std::vector<Line> lines{};
    double contrast = 0;  ///< Added to the light of faces that run north to south, and taken from those west to east.
  };

  Sectors();
  /// Turns the polygons into lines. A plan with a value out of range makes sectors that `Scene::add` refuses.
  explicit Sectors(Plan plan);

  /// With all that they inherited.
  [[nodiscard]] std::span<const Area> areas() const { return plan_.areas; }
  /// The plan's own, and then those of its polygons.
  [[nodiscard]] std::span<const Line> lines() const { return plan_.lines; }
  /// What would build the same again, with the heights and the light as they are now.
  [[nodiscard]] Plan plan() const;

  /// The index of the first area of that name.
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// The index of the area that holds a point in the node's coordinates. One on a line counts as just south-west of it.
  [[nodiscard]] std::optional<int> area_at(Vec2 point) const;

  /// These return false if there is no such area.
  bool set_floor_height(int area, double height);
  bool set_ceiling_height(int area, double height);
  bool set_light(int area, double light);

 private:
  friend struct SectorsAccess;
  struct Layout;

  Plan plan_;
  std::shared_ptr<const Layout> layout_;
  double lowest_ = 0, tallest_ = 0;  // Of the heights that were ever set.
};

}  // namespace diorama
