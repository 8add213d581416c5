#pragma once

#include <cstdint>
#include <diorama/geometry.hpp>

namespace diorama::demo {

/// A number from 0 to 1 that belongs to a cell.
double hash(int x, int y, std::uint32_t seed);

/// Rolling values from 0 to 1, with about one bump to a unit square. They repeat every `period` along x.
double noise(Vec2 at, int period, std::uint32_t seed);

/// The same with `octaves` of ever finer detail.
double rough_noise(Vec2 at, int period, std::uint32_t seed, int octaves);

/// Seeded numbers, the same everywhere. Compilers order a call's arguments differently, so draw only once in a
/// statement, or between braces.
class Random {
 public:
  explicit Random(std::uint32_t seed) : seed_(seed) {}
  double between(double low, double high) { return low + (high - low) * hash(count_++, 0, seed_); }

 private:
  std::uint32_t seed_;
  int count_ = 0;
};

/// 0 at `from`, 1 at `to`, and an S-curve between.
double ease(double from, double to, double value);

}  // namespace diorama::demo
