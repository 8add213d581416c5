/// @file
/// A first-person level of areas with any outline, each with its own floor, ceiling and light.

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
  /// The height at which the top of a face's image is fixed. The near area is on the viewer's side, and the far one
  /// beyond.
  enum class Anchor : std::uint8_t {
    automatic,     ///< The base for a wall, and the moving edge of a step, so that art goes with a door or a lift.
    base,          ///< The node's base.
    near_floor,    ///< The floor on the viewer's side.
    near_ceiling,  ///< The ceiling on the viewer's side.
    far_floor,     ///< The floor beyond the line.
    far_ceiling,   ///< The ceiling beyond the line.
  };

  /// An upright surface on a line.
  struct Face {
    Art art{};                          ///< What it shows, starting at the left end of the line.
    Vec2 offset{};                      ///< Moves the image left and up, in pixels.
    Anchor anchor = Anchor::automatic;  ///< The height at which the top of the image is fixed.
    std::optional<Vec2> size{};  ///< The size of one repeat of the image; the environment's `unit` each way unless set.
    Art switched{};              ///< Changes places with `art` when the line's switch is flipped.
    friend bool operator==(const Face&, const Face&) = default;
  };

  /// A line as it is seen from one side.
  struct Side {
    std::optional<int> area{};  ///< The index of the area on this side; none outside them all.
    Face upper{};               ///< The step from this side's ceiling down to the far one.
    Face middle{};              ///< A wall, or else something see-through in the opening.
    Face lower{};               ///< The step from this side's floor up to the far one.
    Vec2 scroll{};              ///< Added to the faces' offsets each second.
    friend bool operator==(const Side&, const Side&) = default;
  };

  /// A border between areas. Its front is on the right of someone who walks along it, on a map with y down.
  struct Line {
    Vec2 from{};  ///< Where it starts, in the node's coordinates.
    Vec2 to{};    ///< Where it ends, in the node's coordinates.
    /// Its right side. With only one side, it is a wall that cannot be seen from the other.
    std::optional<Side> front{};
    std::optional<Side> back{};        ///< Its left side, if it has one.
    bool walled = false;               ///< Makes it a wall from floor to ceiling, though it has both sides.
    bool blocks = false;               ///< Stops bodies, however open it is.
    std::optional<Trigger> trigger{};  ///< Makes it a switch or a tripwire.
    std::string class_name{};          ///< What kind of line it is, for the game to read.
    Value properties{};                ///< The game's own data.
    friend bool operator==(const Line&, const Line&) = default;
  };

  /// What a polygon says of one of its edges, for both sides of it.
  struct Edge {
    Face upper{};   ///< The step between two ceilings; the area's art unless set.
    Face middle{};  ///< The wall, or else something see-through in the opening, such as a railing.
    Face lower{};   ///< The step between two floors; the area's art unless set.
    Vec2 scroll{};  ///< Added to the faces' offsets each second.
    /// Whether it is a wall from floor to ceiling. Unless set, it is one only where it borders no other area and its
    /// own is `walled`.
    std::optional<bool> walled{};
    /// Whether it stops bodies, however open it is. Unless set, it does if it has a `middle`.
    std::optional<bool> blocks{};
    std::optional<Trigger> trigger{};  ///< Makes it a switch or a tripwire.
    std::string class_name{};          ///< What kind of edge it is, for the game to read from its lines.
    Value properties{};                ///< The game's own data, which its lines get.
    friend bool operator==(const Edge&, const Edge&) = default;
  };

  /// A room, or a part of one, with one floor and one ceiling. Where it sets no height, art, `light`, sky or `walled`,
  /// it takes that of the polygon beneath it, with the movers of that height. The defaults hold where there is none.
  struct Area {
    std::string name{};          ///< What `find` and `Track::area` know it by.
    std::vector<Vec2> points{};  ///< Its polygon, which overrides earlier ones. Empty for an area that lines surround.

    std::optional<double> floor_height{};    ///< The height of its floor above the node's base; by default 0.
    std::optional<double> ceiling_height{};  ///< The height of its ceiling; by default the environment's `unit`.
    Art floor{};                             ///< Shows on its floor; by default the environment's.
    Art ceiling{};                           ///< Shows on its ceiling; by default the environment's.
    Art wall{};                              ///< Shows on its outer edges; by default the plan's.
    Art upper{};                             ///< Shows on the steps of its ceiling; by default `wall`.
    Art lower{};                             ///< Shows on the steps of its floor; by default `wall`.
    /// Its brightness, from -1 to 1; by default 1. Below 0, only the environment's glow shows it.
    std::optional<double> light{};
    std::optional<bool> sky_floor{};    ///< Shows the sky for its floor, in front of all that lies beyond.
    std::optional<bool> sky_ceiling{};  ///< Shows the sky for its ceiling, in front of all that lies beyond.
    std::optional<bool> walled{};       ///< False leaves its outer edges open, as a bridge's are.
    bool inherits = true;               ///< False takes nothing from the polygon beneath.

    std::map<int, Edge> edges{};  ///< What is special to an edge, under the index of the point at which it starts.
    std::vector<Mover> movers{};  ///< The ways in which its floor or ceiling moves, which `Movers` runs.
    std::string class_name{};     ///< What kind of area it is, for the game to read.
    Value properties{};           ///< The game's own data.
    friend bool operator==(const Area&, const Area&) = default;
  };

  /// All that sectors are built from.
  struct Plan {
    Art wall{};                 ///< Shows on the edges of polygons that have no art of their own.
    std::vector<Area> areas{};  ///< Its areas. An area's index is its place in this list.
    std::vector<Line> lines{};  ///< Borders that are given directly, for areas that have no `points`.
    double contrast = 0;  ///< Added to the light of faces that run north to south, and taken from those west to east.
  };

  /// Sectors with no areas and no lines.
  Sectors();
  /// Turns the polygons into lines. A plan with a value out of range makes sectors that `Scene::add` refuses.
  explicit Sectors(Plan plan);

  /// The areas, in the plan's order, each with all that it inherited from the polygon beneath.
  [[nodiscard]] std::span<const Area> areas() const { return plan_.areas; }
  /// All the lines: the plan's own, and then those made from its polygons.
  [[nodiscard]] std::span<const Line> lines() const { return plan_.lines; }
  /// A plan that would build the same sectors again, with the heights and the light as they are now.
  [[nodiscard]] Plan plan() const;

  /// The index of the first area of that name; none if there is no such area.
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// The index of the area that holds a point in the node's coordinates. One on a line counts as just south-west of it.
  [[nodiscard]] std::optional<int> area_at(Vec2 point) const;

  /// Raises or lowers the floor of the area with that index. False if there is no such area.
  bool set_floor_height(int area, double height);
  /// Raises or lowers the ceiling of the area with that index. False if there is no such area.
  bool set_ceiling_height(int area, double height);
  /// Sets the `light` of the area with that index, from -1 to 1. False if there is no such area.
  bool set_light(int area, double light);

 private:
  friend struct SectorsAccess;
  struct Layout;

  Plan plan_;
  std::shared_ptr<const Layout> layout_;
  double lowest_ = 0, tallest_ = 0;  // Of the heights that were ever set.
};

}  // namespace diorama
