#pragma once

#include <diorama/value.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace diorama::raising {

/// What a layer becomes in first person. Layers are raised in this order.
enum class Role {
  floor,
  ceiling,
  walls,
  north,
  south,
  east,
  west,
  doors,
  windows,
  lower,
  upper,
  sectors,
  sprites,
  start,
  sky,
  none
};

constexpr bool builds_walls(Role role) { return role >= Role::walls && role <= Role::west; }
/// True for the roles that become part of the grid.
constexpr bool fills_cells(Role role) { return role <= Role::upper; }

std::string_view to_string(Role role);
/// A role as a property or an option gives it, in any case.
std::optional<Role> parse_role(std::string_view text);
/// The names of all the roles, for a message.
std::string list_roles();

/// The role that the words of a layer's name suggest, as "Wall_North2" does.
std::optional<Role> role_from_name(std::string_view name);
/// True for a layer of colliders or lights, whose tiles and shapes are only data.
bool names_data(std::string_view name);
/// True if the name or the class of a tile or an object says that it is a door, say, and not a door's key.
bool is_named_as(Role role, std::string_view name, std::string_view class_name);

/// True if it says that it is a switch, a button or a lever.
bool names_switch(std::string_view name, std::string_view class_name);
/// True for "Windows" and the like. Only with heights is such a layer more than pictures of windows.
bool names_windows(std::string_view name);

/// How surely an object or a tile marks the start: 0 if it does not, and highest for "player start".
int start_rank(std::string_view name, std::string_view class_name, const Value& properties);
/// The first number among the properties with "angle" in their names.
std::optional<double> find_angle(const Value& properties);

/// A property by its name in any case, since LDtk capitalises names.
const Value& property(const Value& properties, std::string_view name);
std::optional<bool> as_flag(const Value& value);

}  // namespace diorama::raising
