#include "formats/raise/links.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::raising {

Links::Links(const Scene& scene, MapItems& items, double unit) : unit_(unit) {
  std::set<std::string> stated_tags;
  const auto gather = [&](const FirstPersonProperties& of) {
    stated_tags.insert(of.tag);
    for (const std::string& target : of.targets) tags_by_target_[target];
  };
  for (const MapItem& object : items.objects) gather(object.first_person);
  for (const MapItem& layer : items.tile_layers) {
    for (const Tile* tile : tiles_in_use(scene, layer)) gather(layer.first_person.with(tile->properties, tile->name));
  }
  for (auto& [target, tags] : tags_by_target_) {
    if (stated_tags.contains(target)) tags.insert(target);
  }
  for (MapItem& layer : items.tile_layers) give_tag(scene, layer, stated_tags);
  for (MapItem& object : items.objects) give_tag(scene, object, stated_tags);
  for (const auto& [target, tags] : tags_by_target_) targeted_tags_.insert(tags.begin(), tags.end());
}

void Links::give_tag(const Scene& scene, MapItem& item, const std::set<std::string>& stated_tags) {
  const Value& properties = scene.properties(item.id);
  const std::string id = as_key(properties["object_id"]);
  std::string& tag = item.first_person.tag;
  for (const std::string& key : {id, as_key(properties["__iid"]), scene.name(item.id), scene.name(item.layer)}) {
    const auto found = tags_by_target_.find(key);
    if (found == tags_by_target_.end() || stated_tags.contains(key)) continue;
    if (tag.empty()) tag = key == id ? "object " + id : key;
    found->second.insert(tag);
  }
}

std::vector<Mover> Links::movers(const FirstPersonProperties& of, bool is_door) {
  const Mover common{.speed = of.speed.value_or(2 * unit_),
                     .wait = of.wait,
                     .tag = of.tag,
                     .by_hand = of.by_hand.value_or(!targeted_tags_.contains(of.tag))};
  std::vector<Mover> movers;
  const auto add = [&](Mover::Moves moves, double to) -> Mover& {
    Mover& mover = movers.emplace_back(common);
    mover.moves = moves;
    mover.to = to;
    moving_tags_.insert(of.tag);
    return mover;
  };
  // A door that says nothing is left to the game's `DoorOptions`.
  if (is_door && (of.speed || of.wait || !common.by_hand)) add(Mover::Moves::door, 1).speed /= unit_;
  if (of.floor_to) add(Mover::Moves::floor, *of.floor_to);
  if (of.ceiling_to) add(Mover::Moves::ceiling, *of.ceiling_to);
  return movers;
}

std::optional<Trigger> Links::trigger(const FirstPersonProperties& of, Trigger::When usual) {
  std::set<std::string> tags;
  for (const std::string& target : of.targets) {
    const std::set<std::string>& its = tags_by_target_[target];
    tags.insert(its.begin(), its.end());
    used_targets_.insert(target);
  }
  if (tags.empty()) return std::nullopt;
  return Trigger{.tags = {tags.begin(), tags.end()}, .when = of.when.value_or(usual), .once = of.once};
}

void Links::report_idle_targets(const Place& place, LoadContext& context) const {
  const auto moves = [&](const std::string& tag) { return moving_tags_.contains(tag); };
  for (const std::string& target : used_targets_) {
    if (std::ranges::any_of(tags_by_target_.at(target), moves)) continue;
    if (tags_by_target_.at(target).empty()) {
      context.warn(place, fmt::format("no object, layer or tag answers to the target {}", quote(target)));
    } else {  // It may be the game's own idea, such as a message to show.
      context.note(fmt::format(R"(the target {} is no door, and has no "floor_to" or "ceiling_to")", quote(target)));
    }
  }
}

}  // namespace diorama::raising
