#include "formats/doom/omissions.hpp"

#include <fmt/core.h>

namespace diorama::doom {
namespace {

struct Numbered {
  int first, last;
  std::string_view omission;
};

constexpr std::array<Numbered, 10> by_boom_special{{{281, 281, omitted::extra_floors},
                                                    {289, 289, omitted::extra_floors},
                                                    {300, 306, omitted::extra_floors},
                                                    {213, 213, omitted::other_light},
                                                    {261, 261, omitted::other_light},
                                                    {242, 242, omitted::false_heights},
                                                    {271, 272, omitted::other_skies},
                                                    {250, 251, omitted::moved_flats},
                                                    {253, 253, omitted::moved_flats},
                                                    {340, 347, omitted::slopes}}};

constexpr std::array<Numbered, 16> by_hexen_special{{{1, 1, omitted::polyobjects},
                                                     {5, 5, omitted::polyobjects},
                                                     {9, 9, omitted::portals},
                                                     {57, 57, omitted::portals},
                                                     {156, 156, omitted::portals},
                                                     {182, 182, omitted::portals},
                                                     {80, 85, omitted::scripts},
                                                     {226, 226, omitted::scripts},
                                                     {118, 118, omitted::slopes},
                                                     {181, 181, omitted::slopes},
                                                     {160, 160, omitted::extra_floors},
                                                     {209, 209, omitted::false_heights},
                                                     {210, 213, omitted::other_light},
                                                     {16, 16, omitted::other_light},
                                                     {183, 187, omitted::moved_flats},
                                                     {223, 224, omitted::moved_flats}}};

constexpr std::array<Numbered, 6> by_thing{{{1500, 1501, omitted::slopes},
                                            {1504, 1505, omitted::slopes},
                                            {9500, 9503, omitted::slopes},
                                            {9510, 9511, omitted::slopes},
                                            {9077, 9083, omitted::portals},
                                            {9300, 9303, omitted::polyobjects}}};

}  // namespace

std::optional<std::string_view> omission_for_key(std::string_view key, const Value& value) {
  struct Keyed {
    std::string_view start;
    std::optional<double> harmless;
    std::string_view omission;
  };
  static constexpr std::array<Keyed, 16> keys{{{"zfloor", {}, omitted::slopes},
                                               {"zceiling", {}, omitted::slopes},
                                               {"floorplane_a", 0, omitted::slopes},
                                               {"floorplane_b", 0, omitted::slopes},
                                               {"ceilingplane_a", 0, omitted::slopes},
                                               {"ceilingplane_b", 0, omitted::slopes},
                                               {"xpanning", 0, omitted::moved_flats},
                                               {"ypanning", 0, omitted::moved_flats},
                                               {"rotation", 0, omitted::moved_flats},
                                               {"xscale", 1, omitted::moved_flats},
                                               {"yscale", 1, omitted::moved_flats},
                                               {"lightcolor", 0xffffff, omitted::other_light},
                                               {"fadecolor", 0, omitted::other_light},
                                               {"lightfloor", 0, omitted::other_light},
                                               {"lightceiling", 0, omitted::other_light},
                                               {"light_", 0, omitted::other_light}}};
  if (key == "light" && value.number() != 0) return omitted::other_light;
  if ((key.starts_with("scalex_") || key.starts_with("scaley_")) && value.number() < 0) return omitted::mirrored_walls;
  if ((key == "wrapmidtex" || key == "midtex3d") && value.boolean()) return omitted::other_middles;
  if (key == "moreids" && !value.string().empty()) return omitted::more_tags;
  for (const Keyed& keyed : keys) {
    if (key.starts_with(keyed.start) && keyed.harmless != value.number()) return keyed.omission;
  }
  return std::nullopt;
}

void warn_of_omissions(const Map& map, LoadContext& context) {
  std::set<std::string_view> found = map.omissions;
  const auto look_up = [&](std::span<const Numbered> table, int number) {
    for (const Numbered& row : table) {
      if (number >= row.first && number <= row.last) found.insert(row.omission);
    }
  };
  for (const Linedef& line : map.lines) {
    map.hexen_specials ? look_up(by_hexen_special, line.special) : look_up(by_boom_special, line.special);
  }
  for (const Thing& thing : map.things) look_up(by_thing, thing.number);
  for (const std::string_view omission : found) context.warn(map.place, fmt::format("{}: {}", map.name, omission));
}

}  // namespace diorama::doom
