#pragma once

#include <diorama/mover.hpp>
#include <diorama/value.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formats/common/context.hpp"

namespace diorama::raising {

/// The properties that matter in first person. They pass from a group to its layers, and on to tiles and objects.
struct FirstPersonProperties {
  std::optional<double> height{}, light{};
  double open = 0, elevation = 0, radius = 0;
  bool pushable = false, full_bright = false;

  double base = 0;  ///< The sum of them all.
  std::optional<double> floor_height{}, ceiling_height{};

  // Of a sector. Its art is named as a file or a colour.
  std::string floor{}, ceiling{}, wall{}, upper{}, lower{};
  std::optional<bool> walled{};

  // Of what moves.
  std::optional<double> floor_to{}, ceiling_to{}, speed{}, wait{};
  std::optional<bool> by_hand{};
  std::string tag{};

  // Of what works that.
  std::vector<std::string> targets{};
  std::optional<Trigger::When> when{};
  bool once = false;

  /// With those of a layer, a tile or an object over them. LDtk has no properties on the first two, so these may also
  /// stand in a tile's custom data, and heights in a `name` such as "Stairs_floor_height_16".
  [[nodiscard]] FirstPersonProperties with(const Value& properties, std::string_view name) const;

  [[nodiscard]] bool shapes_floor() const { return floor_height || floor_to; }
  [[nodiscard]] bool shapes_ceiling() const { return ceiling_height || ceiling_to; }
};

/// For each height, speed or trigger among the properties that `with` has to pass over, or whose name looks misspelt.
void warn_of_bad_values(const Value& properties, std::string_view owner, const Place& place, LoadContext& context);

/// For a `height` or a `light` that makes no sense. On a tile or an object, that may be the game's own idea.
void warn_of_bad_layer_values(const Value& properties, std::string_view owner, const Place& place,
                              LoadContext& context);
/// Both of those for the map itself, and the like for what sets its surroundings.
void warn_of_bad_map_values(const Value& properties, const Place& place, LoadContext& context);

/// Text, or a number as text. Of a reference to an LDtk entity, that entity's id. Else empty.
std::string as_key(const Value& value);

}  // namespace diorama::raising
