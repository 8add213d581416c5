#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <diorama/geometry.hpp>
#include <exception>
#include <utility>

namespace diorama {

/// An estimate of work, in the time that it takes to blend one pixel.
using Cost = std::uint64_t;

/// Memory is paid for too, such that the usual budget buys about 180 MB.
inline constexpr Cost byte_cost = 12;
/// Of working out one particle, under either camera.
inline constexpr Cost particle_cost = 256;

constexpr Cost cost_of(Region part, Cost a_pixel) {
  return a_pixel * static_cast<Cost>(std::max(part.width, 0)) * static_cast<Cost>(std::max(part.height, 0));
}

struct OverBudget : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "the frame takes too much work"; }
};

/// What one frame may cost, on all its threads together. Only the sum counts, so they do not change what is refused.
class Budget {
 public:
  void reset(std::uint64_t overdraw, Size picture) {
    const Cost layer = std::max<Cost>(cost_of({0, 0, picture.width, picture.height}, 1), 1 << 20);
    allowed_ = std::min(overdraw, UINT64_MAX / layer) * layer;
    spent_ = 0;
  }

  void spend(Cost cost) {
    if (spent_.fetch_add(cost, std::memory_order_relaxed) + cost > allowed_) throw OverBudget{};
  }

 private:
  Cost allowed_ = UINT64_MAX;
  std::atomic<Cost> spent_ = 0;
};

/// Adds up one task's costs, and spends them a batch at a time. The task ends with `settle`.
class CostMeter {
 public:
  explicit CostMeter(Budget& budget) : budget_(budget) {}

  void add(Cost cost) {
    if ((owed_ += cost) > batch) [[unlikely]]
      settle();
  }
  [[gnu::noinline]] void settle() { budget_.spend(std::exchange(owed_, 0)); }

 private:
  static constexpr Cost batch = 1 << 22;

  Budget& budget_;
  Cost owed_ = 0;
};

}  // namespace diorama
