#include "formats/raise/properties.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/common/text.hpp"
#include "formats/raise/own_properties.hpp"
#include "scene/mover_table.hpp"

namespace diorama::raising {
namespace {

template <class T>
void replace_if_set(std::optional<T>& inherited, const std::optional<T>& own) {
  if (own) inherited = own;
}

void replace_if_set(std::string& inherited, std::string_view own) {
  if (!own.empty()) inherited = own;
}

void read_cell_and_sprite(const OwnProperties& own, FirstPersonProperties& result) {
  if (const auto height = own.number("height"); height && *height > 0) result.height = height;
  if (const auto light = own.number("light")) result.light = std::clamp(*light, 0.0, 1.0);
  if (const auto open = own.flag("open")) result.open = *open ? 1 : 0;
  result.open = std::clamp(own.number("open").value_or(result.open), 0.0, 1.0);
  result.elevation = own.number("elevation").value_or(result.elevation);
  result.radius = std::max(own.number("radius").value_or(result.radius), 0.0);
  result.pushable = own.flag("pushable").value_or(result.pushable);
  result.full_bright = own.flag("full_bright").value_or(result.full_bright);
}

void read_storey(const OwnProperties& own, FirstPersonProperties& result) {
  result.base = level_extent.clamp(result.base + own.height("base", "base_height_").value_or(0));
  replace_if_set(result.floor_height, own.height("floor_height", "floor_height_"));
  replace_if_set(result.ceiling_height, own.height("ceiling_height", "ceiling_height_"));
  replace_if_set(result.floor, own["floor"].string());
  replace_if_set(result.ceiling, own["ceiling"].string());
  replace_if_set(result.wall, own["wall"].string(own["color"].string()));
  replace_if_set(result.upper, own["upper"].string());
  replace_if_set(result.lower, own["lower"].string());
  replace_if_set(result.walled, own.flag("walled"));
}

void read_mover(const OwnProperties& own, FirstPersonProperties& result) {
  replace_if_set(result.floor_to, own.height("floor_to", "floor_to_"));
  replace_if_set(result.ceiling_to, own.height("ceiling_to", "ceiling_to_"));
  if (const auto speed = own.number("speed"); speed && *speed > 0) result.speed = speed;
  if (const auto wait = own.number("wait"); wait && *wait >= 0) result.wait = wait;
  replace_if_set(result.by_hand, own.flag("by_hand"));
  replace_if_set(result.tag, as_key(own["tag"]));
}

void read_trigger(const OwnProperties& own, FirstPersonProperties& result) {
  std::vector<std::string> targets;
  for (const Value* value : {&own["target"], &own["targets"]}) {
    targets.push_back(as_key(*value));
    for (const Value& element : value->array()) targets.push_back(as_key(element));
  }
  std::erase_if(targets, [](const std::string& key) { return key.empty() || key == "0"; });  // Tiled's "no object".
  if (!targets.empty()) result.targets = std::move(targets);
  const std::string when = lower_case(own["trigger"].string());
  if (when == "used" || when == "crossed") result.when = when == "used" ? Trigger::When::used : Trigger::When::crossed;
  result.once = own.flag("once").value_or(result.once);
}

/// Words the warnings about the properties of one owner.
struct Slips {
  const Value& properties;
  std::string_view owner;
  const Place& place;
  LoadContext& context;

  void warn_of_value(std::string_view key, std::string_view wanted) const {
    context.warn(place, fmt::format("the {} of {} is not {}, and is ignored", quote(key), owner, wanted));
  }

  /// Unless it has the property `meant` as well.
  void warn_of_name(std::string_view key, std::string_view meant) const {
    if (!property(properties, meant).is_null()) return;
    context.warn(place, fmt::format("{} has the property {}; did you mean {}?", owner, quote(key), quote(meant)));
  }

  /// A game has names of its own, so only a single slip counts.
  void warn_of_names_near(std::span<const std::string_view> names) const {
    for (const auto& [key, value] : properties.object()) {
      const std::string_view meant = nearest_word(key, names, 1);
      if (!meant.empty() && !equal_ignoring_case(key, meant)) warn_of_name(key, meant);
    }
  }
};

}  // namespace

FirstPersonProperties FirstPersonProperties::with(const Value& properties, std::string_view name) const {
  const OwnProperties own{properties, name};
  FirstPersonProperties result = *this;
  read_cell_and_sprite(own, result);
  read_storey(own, result);
  read_mover(own, result);
  read_trigger(own, result);
  return result;
}

void warn_of_bad_values(const Value& properties, std::string_view owner, const Place& place, LoadContext& context) {
  const OwnProperties own{properties, ""};
  const Slips slips{properties, owner, place, context};
  const auto expect = [&](std::string_view key, bool is_good, std::string_view wanted) {
    if (!is_good && !own[key].is_null() && own[key] != Value{""}) slips.warn_of_value(key, wanted);
  };
  for (const char* key : {"base", "floor_height", "ceiling_height", "floor_to", "ceiling_to"}) {
    expect(key, own.number(key).has_value(), "a number");
  }
  // On anything else, these are a game's own.
  const FirstPersonProperties read = FirstPersonProperties{}.with(properties, "");
  if (read.floor_to || read.ceiling_to) {
    expect("speed", read.speed.has_value(), "a number above 0");
    expect("wait", read.wait.has_value(), "a number of seconds");
  }
  if (!read.targets.empty()) expect("trigger", read.when.has_value(), R"("used" or "crossed")");

  // The shorter names are too like other words, unless something moves.
  std::vector<std::string_view> names{"floor_height", "ceiling_height", "floor_to", "ceiling_to",
                                      "ceiling",      "by_hand",        "target",   "targets"};
  if (read.floor_to || read.ceiling_to) names.insert(names.end(), {"speed", "wait"});
  slips.warn_of_names_near(names);
}

void warn_of_bad_layer_values(const Value& properties, std::string_view owner, const Place& place,
                              LoadContext& context) {
  const auto expect = [&](std::string_view key, const Range& range) {
    const Value& value = property(properties, key);
    const std::optional<double> number = as_number(value);
    if (value.is_null() || value == Value{""} || as_flag(value) || (number && range.holds(*number))) return;
    context.warn(place, fmt::format("the {} of {} should be {}", quote(key), owner, describe("a number", range)));
  };
  expect("height", positive);
  expect("light", fraction);
}

void warn_of_bad_map_values(const Value& properties, const Place& place, LoadContext& context) {
  constexpr std::string_view owner = "the map";
  warn_of_bad_values(properties, owner, place, context);
  warn_of_bad_layer_values(properties, owner, place, context);
  const Slips slips{properties, owner, place, context};
  slips.warn_of_names_near(words("fog_start", "fog_end"));
  for (const std::string_view key : words("fog_start", "fog_end", "glow", "shade")) {
    const Value& value = property(properties, key);
    if (!value.string().empty() && !as_number(value)) slips.warn_of_value(key, "a number");
  }
  for (const std::string_view key : words("fog_color", "fog_colour")) {
    if (!property(properties, key).is_null()) slips.warn_of_name(key, "fog");
  }
}

std::string as_key(const Value& value) {
  if (value.type() == Value::Type::integer) return std::to_string(value.integer());
  if (value.type() == Value::Type::number) return fmt::format("{}", value.number());
  return std::string{trim(value.string(value["entityIid"].string()))};
}

}  // namespace diorama::raising
