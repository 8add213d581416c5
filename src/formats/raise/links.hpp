#pragma once

#include <map>
#include <set>

#include "formats/raise/roles.hpp"

namespace diorama::raising {

/// Joins switches to what they work. A "target" names a tag, a layer or an object, or refers to an object; a scene
/// knows only tags, so whatever is named and has none is given one.
class Links {
 public:
  /// Gives those tags to `items`.
  Links(const Scene& scene, MapItems& items, double unit);

  std::vector<Mover> movers(const FirstPersonProperties& of, bool is_door);
  /// None if it has no target.
  std::optional<Trigger> trigger(const FirstPersonProperties& of, Trigger::When usual);
  /// Each that led to nothing that moves, once all the movers and triggers are made.
  void report_idle_targets(const Place& place, LoadContext& context) const;

 private:
  void give_tag(const Scene& scene, MapItem& item, const std::set<std::string>& stated_tags);

  double unit_;
  std::map<std::string, std::set<std::string>> tags_by_target_;
  std::set<std::string> targeted_tags_, moving_tags_, used_targets_;
};

}  // namespace diorama::raising
