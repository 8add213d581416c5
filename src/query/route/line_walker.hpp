#pragma once

#include "query/route/walker_map.hpp"

namespace diorama::routing {

/// Works out what `move` would do along a straight line, from the stretches of it over which each barrier is touched.
class LineWalker {
 public:
  struct DoorMet {
    LevelPart door{}, handle{};
    Stretch stretch{};  ///< Of the line, from the first touch to the last.
  };

  explicit LineWalker(WalkerMap& map) : map_(map) {}

  /// The height at which the walker arrives. None if something stops it.
  std::optional<double> walk(const Spot& from, Vec2 to);
  /// True if the last walk ends as it did with the walker well on each ledge, rather than hanging over a drop.
  bool is_sure_footed();
  /// On the last walk, in order.
  [[nodiscard]] const std::vector<DoorMet>& doors() const { return doors_; }

 private:
  struct Touch {
    const Barrier* barrier = nullptr;
    Stretch stretch{};
  };

  bool go(double radius);
  bool cross(const WalkerMap::Block& block, double end, double radius);
  [[nodiscard]] bool may_catch(const Barrier& barrier, double distance) const;
  bool pass_gates(const WalkerMap::Block& block, double end);

  WalkerMap& map_;
  Spot from_;
  Ray ray_{};
  double length_ = 0;
  double reached_ = 0, feet_ = 0;
  double fell_at_ = 0, fell_from_ = 0;  // The distance and the height of its last drop.
  bool met_ledge_ = false;
  std::vector<Touch> touches_;
  std::vector<const Barrier*> touched_;
  std::vector<DoorMet> doors_;
};

}  // namespace diorama::routing
