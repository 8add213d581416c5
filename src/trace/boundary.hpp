#pragma once

#include "scene/blockmap.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// What a ray meets at one side of a line of `Sectors`, and on its way there. It is the same for all the rays from one
/// viewpoint, and each fills in its own distances.
struct Boundary {
  enum class Kind : std::uint8_t {
    passed_over,
    entrance,  ///< The back of a line that has no side there.
    shown
  };

  /// The floor or the ceiling before the line.
  struct Flat {
    FlatSpan span{};
    bool is_floor = false, opaque = false;
  };

  /// What stands on the line.
  struct Face {
    WallSpan span{};
    double bottom = 0, top = 0;
    double repeats = 0, first_u = 0;  ///< Of its image, along the line.
    bool opaque = false;
    bool is_back = false;  ///< Of a step that faces away.
    double behind = 0;     ///< For an upper face: leads along the ray into the area whose ceiling is the lower.
  };

  /// A few of something, with no allocation.
  template <class T, std::size_t Most>
  struct Few {
    std::array<T, Most> items{};
    std::size_t count = 0;

    T& add() { return items[count++]; }
    T* begin() { return items.data(); }
    T* end() { return items.data() + count; }
  };

  Kind kind = Kind::passed_over;
  bool from_front = false;
  bool leads_inside = false;
  bool cuts_floor = false, cuts_ceiling = false;
  std::optional<double> sky_above{}, sky_below{};  ///< Heights.
  /// Where a step with no art leaves a gap, over which the next floor or ceiling spreads, as mappers for DOOM expect.
  std::optional<double> gap_over_floor{}, gap_under_ceiling{};
  double roof = 0;  ///< The lower of the two ceilings.
  double light = 1;
  Vec2 run{};  ///< Of the line.
  Few<Flat, 2> flats{};
  Few<Face, 3> faces{};
};

}  // namespace diorama
