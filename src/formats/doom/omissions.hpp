#pragma once

#include "formats/doom/map.hpp"

namespace diorama::doom {

/// What later engines added to DOOM and Diorama leaves out, each as its warning says it.
namespace omitted {
inline constexpr std::string_view slopes = "slopes are drawn level";
inline constexpr std::string_view scripts = "scripts are not run";
inline constexpr std::string_view extra_floors = "3D floors are not drawn";
inline constexpr std::string_view portals = "portals, mirrors and horizons are drawn as plain surfaces";
inline constexpr std::string_view polyobjects = "polyobjects stay where the editor shows them";
inline constexpr std::string_view false_heights = "false heights, as of deep water, are drawn as the true ones";
inline constexpr std::string_view other_light =
    "borrowed and coloured light, and that of one surface, is drawn as the sector's own";
inline constexpr std::string_view other_skies = "skies that a line sets are drawn as the map's own";
inline constexpr std::string_view moved_flats = "flats are not moved, turned, scaled or scrolled";
inline constexpr std::string_view mirrored_walls = "textures with a scale below 0 are not mirrored";
inline constexpr std::string_view other_middles =
    "see-through middles do not repeat upward, and nothing stands on them";
inline constexpr std::string_view more_tags = "a sector or a line has only its first tag";
}  // namespace omitted

/// What is lost by ignoring this field of a UDMF block, if anything is.
std::optional<std::string_view> omission_for_key(std::string_view key, const Value& value);

/// One warning for each kind that the map has.
void warn_of_omissions(const Map& map, LoadContext& context);

}  // namespace diorama::doom
