#include "formats/doom/machinery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace diorama::doom {
namespace {

class Machinery {
 public:
  Machinery(const Map& map, const Neighbours& neighbours, LoadContext& context, Sectors::Plan& plan)
      : map_(map), neighbours_(neighbours), context_(context), plan_(plan) {
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) tagged_[map.sectors[sector].tag].push_back(sector);
  }

  void connect(std::size_t number) {
    const Linedef& line = map_.lines[number];
    const std::optional<Action> action = action_of(line, map_.hexen_specials);
    if (!action) return;
    const std::optional<int> behind = action->tag ? std::nullopt : map_.sector_of(line.back);
    if (action->tag ? !tagged_.contains(*action->tag) : !behind) {
      return context_.note(fmt::format("{}: line {} has a special, but no sector to move", map_.name, number));
    }

    // Lines that do the same, as the two faces of a door do, share the movers of the first.
    const auto [entry, is_new] =
        tags_.try_emplace({line.special, line.args, action->tag, behind}, fmt::format("line {}", number));
    plan_.lines[number].trigger = {.tags = {entry->second}, .when = action->when, .once = action->once};
    if (!is_new) return;
    for (const int sector : behind ? std::vector{*behind} : tagged_[action->tag.value_or(0)]) {
      add_movers(sector, action->movement, entry->second);
    }
  }

 private:
  void add_movers(int first, const Movement& movement, const std::string& tag) {
    Mover mover{.moves = movement.moves,
                .to = neighbours_.height(first, movement.goal),
                .speed = movement.speed * tics_a_second,
                .wait = movement.wait > 0 ? std::optional{movement.wait / tics_a_second} : std::nullopt,
                .tag = tag,
                .by_hand = false};
    if (movement.moves == Mover::Moves::floor && movement.goal == Goal::lowest_ceiling) {
      mover.to = std::min(mover.to, map_.sectors[first].ceiling);
    }
    std::set<int> taken;
    for (std::optional<int> sector = first; sector;) {
      context_.spend_nodes(1, map_.place);
      context_.spend_cells(neighbours_.count(*sector), map_.place);
      mover.to += movement.beyond;
      plan_.areas[*sector].movers.push_back(mover);
      taken.insert(*sector);
      sector = movement.stairs ? neighbours_.next_stair(*sector, taken) : std::nullopt;
    }
  }

  const Map& map_;
  const Neighbours& neighbours_;
  LoadContext& context_;
  Sectors::Plan& plan_;
  std::map<int, std::vector<int>> tagged_;
  std::map<std::tuple<int, Args, std::optional<int>, std::optional<int>>, std::string> tags_;
};

}  // namespace

void add_machinery(const Map& map, const Neighbours& neighbours, LoadContext& context, Sectors::Plan& plan) {
  Machinery machinery{map, neighbours, context, plan};
  for (std::size_t number = 0; number < map.lines.size(); ++number) machinery.connect(number);
}

}  // namespace diorama::doom
