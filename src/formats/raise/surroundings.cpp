#include "formats/raise/surroundings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/common/text.hpp"
#include "formats/raise/naming.hpp"
#include "formats/raise/properties.hpp"
#include "scene/mover_table.hpp"

namespace diorama::raising {
namespace {

std::optional<Fog> fog_of(const Value& properties, double unit, const Place& place, LoadContext& context) {
  constexpr double usual_cells = 16;
  const auto distance = [&](std::string_view key, double otherwise) {
    return std::clamp(as_number(property(properties, key)).value_or(otherwise), 0.0, level_extent.max);
  };
  const std::optional<Color> color = parse_color(property(properties, "fog").string());
  if (!color) {
    if (!property(properties, "fog").string().empty() || as_number(property(properties, "fog_end"))) {
      context.warn(place, R"(the map's "fog" is not a colour such as "#808080", so there is no fog)");
    }
    return std::nullopt;
  }
  const double start = distance("fog_start", 0), end = distance("fog_end", start + usual_cells * unit);
  if (end > start) return Fog{*color, start, end};
  context.warn(place, fmt::format(R"("fog_end" ({}) is not beyond "fog_start" ({}), so there is no fog)", end, start));
  return std::nullopt;
}

}  // namespace

Art art_named(std::string_view text, const Place& place, LoadContext& context) {
  if (const std::optional<Color> color = parse_color(text)) return *color;
  if (text.starts_with('#')) context.warn(place, fmt::format(R"({} is not a colour such as "#808080")", quote(text)));
  // Any other word is the game's own, as in a "floor" that is "wood".
  if (text.find('.') == std::string_view::npos) return {};
  if (context.find(text, place)) return context.texture(text, place);
  context.warn(place, fmt::format("the image {} that a property names is missing", quote(text)));
  return {};
}

Sky sky_of(const Art& image) {
  const Size size = image.at(0).size();
  return {image, std::max(1.0, std::round(8.0 * size.height / std::max(size.width, 1)))};
}

void read_surroundings(const Value& properties, const Place& place, LoadContext& context, Environment& environment) {
  const auto art = [&](std::string_view key) { return art_named(property(properties, key).string(), place, context); };
  const auto number = [&](std::string_view key) { return as_number(property(properties, key)); };
  warn_of_bad_map_values(properties, place, context);
  if (const Art floor = art("floor")) environment.floor = floor;
  environment.ceiling = art("ceiling");
  if (const Art sky = art("sky")) {
    environment.sky = sky_of(sky);
  } else if (const std::string_view word = property(properties, "sky").string(); !word.empty()) {
    context.note(fmt::format("the map's sky {} is no image or colour, and is not drawn", quote(word)));
  }
  environment.shade = std::clamp(number("shade").value_or(environment.shade), 0.0, 1.0);
  environment.glow = std::clamp(number("glow").value_or(0), 0.0, level_extent.max);
  environment.fog = fog_of(properties, environment.unit, place, context);
}

}  // namespace diorama::raising
