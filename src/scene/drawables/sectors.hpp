#pragma once

#include <diorama/sectors.hpp>
#include <functional>
#include <unordered_map>

#include "scene/blockmap.hpp"
#include "scene/bounds.hpp"
#include "scene/mover_table.hpp"
#include "scene/validation.hpp"

namespace diorama {

using Area = Sectors::Area;
using Line = Sectors::Line;

// clang-format off
template <> inline constexpr auto enum_words<Sectors::Anchor> = words(
    "automatic", "base", "near_floor", "near_ceiling", "far_floor", "far_ceiling");

/// The scene file holds its plan.
template <> inline constexpr auto property_table<Sectors> = Table{"sectors"};

template <> inline constexpr auto property_table<Sectors::Face> = Table{"face",
    Property{"art", &Sectors::Face::art},
    Property{"offset", &Sectors::Face::offset},
    Property{"anchor", &Sectors::Face::anchor},
    Property{"size", &Sectors::Face::size}.within(positive),
    Property{"switched", &Sectors::Face::switched}};

template <> inline constexpr auto property_table<Sectors::Side> = Table{"side",
    Property{"area", &Sectors::Side::area}.within(not_negative),
    Property{"upper", &Sectors::Side::upper},
    Property{"middle", &Sectors::Side::middle},
    Property{"lower", &Sectors::Side::lower},
    Property{"scroll", &Sectors::Side::scroll}};

template <> inline constexpr auto property_table<Line> = Table{"line",
    Property{"from", &Line::from}.required().within(level_extent),
    Property{"to", &Line::to}.required().within(level_extent),
    Property{"front", &Line::front},
    Property{"back", &Line::back},
    Property{"walled", &Line::walled},
    Property{"blocks", &Line::blocks},
    Property{"trigger", &Line::trigger},
    Property{"class", &Line::class_name},
    Property{"properties", &Line::properties}};

template <> inline constexpr auto property_table<Sectors::Edge> = Table{"edge",
    Property{"upper", &Sectors::Edge::upper},
    Property{"middle", &Sectors::Edge::middle},
    Property{"lower", &Sectors::Edge::lower},
    Property{"scroll", &Sectors::Edge::scroll},
    Property{"walled", &Sectors::Edge::walled},
    Property{"blocks", &Sectors::Edge::blocks},
    Property{"trigger", &Sectors::Edge::trigger},
    Property{"class", &Sectors::Edge::class_name},
    Property{"properties", &Sectors::Edge::properties}};

template <> inline constexpr auto property_table<Area> = Table{"area",
    Property{"name", &Area::name},
    Property{"points", &Area::points}.within(level_extent),
    Property{"floor_height", &Area::floor_height}.within(level_extent).driven_by(Channel::floor_height),
    Property{"ceiling_height", &Area::ceiling_height}.within(level_extent).driven_by(Channel::ceiling_height),
    Property{"floor", &Area::floor},
    Property{"ceiling", &Area::ceiling},
    Property{"wall", &Area::wall},
    Property{"upper", &Area::upper},
    Property{"lower", &Area::lower},
    Property{"light", &Area::light}.within({-1, 1}).accepting(any_finite).driven_by(Channel::light),
    Property{"sky_floor", &Area::sky_floor},
    Property{"sky_ceiling", &Area::sky_ceiling},
    Property{"walled", &Area::walled},
    Property{"inherits", &Area::inherits},
    Property{"edges", &Area::edges},
    Property{"movers", &Area::movers},
    Property{"class", &Area::class_name},
    Property{"properties", &Area::properties}};

template <> inline constexpr auto property_table<Sectors::Plan> = Table{"sectors",
    Property{"wall", &Sectors::Plan::wall},
    Property{"contrast", &Sectors::Plan::contrast}.within({-1, 1}),
    Property{"areas", &Sectors::Plan::areas},
    Property{"lines", &Sectors::Plan::lines}};
// clang-format on

ValidationError validate(const Area& area);
ValidationError validate(const Sectors::Plan& plan);
ValidationError validate(const Sectors& sectors);

/// What is worked out once from the outlines, and shared by copies.
struct Sectors::Layout {
  ValidationError error{};
  std::size_t given_lines = 0;
  Blockmap blockmap{};  ///< With a segment for each line.
  std::vector<Rect> area_bounds{};
  std::unordered_map<std::string, int> area_by_name{};
  bool animated = false;
};

/// Is told of work before it is done, and may throw to prevent it: so many steps, and so many more lines.
using WorkMeter = std::function<void(std::uint64_t steps, std::uint64_t lines)>;

struct SectorsAccess {
  static Sectors build(Sectors::Plan plan, const WorkMeter& meter);
  static const Sectors::Layout& layout(const Sectors& sectors) {
    return sectors.layout_ ? *sectors.layout_ : layout_of_none();
  }
  static const Blockmap& blockmap(const Sectors& sectors) { return layout(sectors).blockmap; }
  static double contrast(const Sectors& sectors) { return sectors.plan_.contrast; }
  /// Nothing is below the first or above the second, counted from the node's base.
  static double lowest(const Sectors& sectors) { return sectors.lowest_; }
  static double tallest(const Sectors& sectors, double unit) { return std::max(sectors.tallest_, unit); }
  /// Sets the number of an area that `channel` drives. False if there is no such area.
  static bool drive_area(Sectors& sectors, int area, Channel channel, double number);
  /// Makes the `art` and the `switched` of a line's faces change places. False if there is no such line.
  static bool flip_switch(Sectors& sectors, int line);

 private:
  friend class Sectors;
  /// For sectors that were moved from.
  static const Sectors::Layout& layout_of_none();
  static void lay_out(Sectors& sectors, const WorkMeter& meter);
};

DrawableBounds bounds_of(const Sectors& sectors, double unit);

/// Tells the scene that it has storeys, and whether they have clips.
void note_features(const Sectors& sectors, SceneData& scene);

inline const std::optional<Sectors::Side>& side_of(const Line& line, bool front) {
  return front ? line.front : line.back;
}
inline std::optional<int> area_of(const std::optional<Sectors::Side>& side) { return side ? side->area : std::nullopt; }
inline bool is_wall(const Line& line) { return line.walled || !line.front || !line.back; }
/// False for a line that is only the game's, such as a tripwire.
inline bool borders_an_area(const Line& line) { return area_of(line.front) || area_of(line.back); }

/// What the side camera's map shows of an area.
inline const Art& seen_from_above(const Area& area, const Environment& environment) {
  return area.floor ? area.floor : environment.floor;
}

/// What that map shows of a line: art, stretched over the unit square that `place` moves.
struct LineStrip {
  const Art* art = nullptr;  ///< Null for a line that shows nothing.
  Affine place{};
};
LineStrip line_strip(const Sectors& sectors, const Line& line, double unit);

}  // namespace diorama
