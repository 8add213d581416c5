#pragma once

#include <cstdint>
#include <diorama/color.hpp>
#include <diorama/geometry.hpp>

namespace diorama::test {

/// Seeded numbers that are the same with every compiler, which the standard distributions are not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  /// From 0 up to, and never reaching, `count`.
  int below(std::size_t count) { return static_cast<int>(next() % count); }
  /// With both ends.
  int from_to(int low, int high) { return low + below(high - low + 1); }
  bool one_in(int count) { return below(count) == 0; }
  double between(double low, double high) { return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53; }
  Vec2 within(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
  Vec2 in(const Rect& area) { return {between(area.x, area.right()), between(area.y, area.bottom())}; }
  Color color() { return rgb(static_cast<std::uint32_t>(next())); }
  template <class List>
  auto among(const List& list) {
    return list[below(list.size())];
  }

 private:
  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
  }

  std::uint64_t state_;
};

}  // namespace diorama::test
