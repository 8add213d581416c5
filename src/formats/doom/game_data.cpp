#include "formats/doom/game_data.hpp"

namespace diorama::doom {
namespace {

Value with_numbers(Value data, std::initializer_list<std::pair<std::string_view, int>> numbers, const Args& args = {}) {
  for (const auto& [key, number] : numbers) {
    if (number != 0) data.set(key, number);
  }
  if (args != Args{}) data.set("args", Value::Array(args.begin(), args.end()));
  return data;
}

}  // namespace

Value properties_of(const Map& map) {
  constexpr std::array layouts{"DOOM", "Hexen", "UDMF"};
  const auto count = [](const auto& all) { return static_cast<std::int64_t>(all.size()); };
  return Value::Object{{"layout", layouts[static_cast<std::size_t>(map.layout)]},
                       {"vertices", count(map.vertices)},
                       {"lines", count(map.lines)},
                       {"sides", count(map.sides)},
                       {"sectors", count(map.sectors)},
                       {"things", count(map.things)}};
}

Value properties_of(const Linedef& line) {
  // The lower flags show in the line itself.
  const int flags = line.special != 0 || line.flags >= Linedef::secret ? line.flags : 0;
  return with_numbers(line.data, {{"special", line.special}, {"tag", line.tag}, {"flags", flags}}, line.args);
}

Value properties_of(const Sector& sector) {
  return with_numbers(sector.data, {{"special", sector.special}, {"tag", sector.tag}});
}

Value properties_of(const Thing& thing) {
  return with_numbers(thing.data,
                      {{"number", thing.number}, {"flags", thing.flags}, {"id", thing.id}, {"special", thing.special}},
                      thing.args);
}

}  // namespace diorama::doom
