#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/ray.hpp"
#include "core/segment.hpp"

namespace diorama {

/// Where a ray crosses one of a blockmap's segments.
struct Crossing {
  double distance = 0;
  double along = 0;  ///< From 0 at the segment's start to 1 at its end.
  std::uint32_t segment = 0;
  bool from_front = false;  ///< From the segment's right.
};

/// Segments, listed by the squares of a grid that they pass through.
class Blockmap {
 public:
  Blockmap() = default;
  explicit Blockmap(std::vector<Segment> segments);

  [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
  /// Around them all.
  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  /// In rising order, at least those that touch `area`.
  [[nodiscard]] std::vector<std::uint32_t> touching(const Rect& area) const;

  /// Calls `visit(Crossing)` from near to far, for as long as it returns true.
  template <class Visit>
  void for_each_crossing(const Ray& ray, const Visit& visit) const {
    // From a hair to the south-west, no ray starts on a line or runs through a vertex, so the order is never in doubt.
    const Ray nudged{ray.origin + Vec2{-0x1p-27, 0x1.3c6ep-28}, ray.step};
    std::array<std::byte, 64 * sizeof(Crossing)> room;
    std::pmr::monotonic_buffer_resource memory{room.data(), room.size()};
    std::pmr::vector<Crossing> crossings{&memory};
    crossings.reserve(32);

    double reached = 0;
    for (BlockWalk walk{*this, nudged}; walk.next();) {
      crossings.clear();
      for (const std::uint32_t number : walk.listed) {
        const Segment& segment = segments_[number];
        const auto hit = hit_segment(segment.from, segment.to, nudged);
        if (!hit || hit->distance < walk.enter || hit->distance >= walk.leave) continue;
        crossings.push_back({hit->distance, hit->along, number, cross(ray.step, segment.run()) > 0});
      }
      if (crossings.size() > 1) {
        std::ranges::sort(crossings, {}, [](const Crossing& one) { return std::pair{one.distance, one.segment}; });
      }
      for (Crossing crossing : crossings) {
        const Segment& segment = segments_[crossing.segment];
        const double exact = cross(segment.from - ray.origin, segment.run()) / cross(ray.step, segment.run());
        crossing.distance = reached = confine(exact, reached, std::numeric_limits<double>::max());
        if (!visit(crossing)) return;
      }
    }
  }

 private:
  /// Follows a ray from block to block. Their stretches of it leave no gap, and the last has no end.
  class BlockWalk {
   public:
    BlockWalk(const Blockmap& map, const Ray& ray);

    bool next() {
      if (leave == infinity) return false;
      listed = map_.listed_in(x_.block, y_.block);
      enter = leave;
      Axis& axis = x_.next <= y_.next ? x_ : y_;
      leave = std::max(enter, axis.next);
      axis.block += axis.sign;
      axis.next += axis.per_block;
      if (axis.block < 0 || axis.block >= axis.count) leave = infinity;
      return true;
    }

    std::span<const std::uint32_t> listed;
    double enter = 0, leave = 0;

   private:
    struct Axis {
      int block = 0, sign = 1, count = 0;
      double next = infinity, per_block = 0;
    };
    const Blockmap& map_;
    Axis x_, y_;
  };

  [[nodiscard]] std::span<const std::uint32_t> listed_in(int x, int y) const {
    const std::size_t block = static_cast<std::size_t>(y) * blocks_.width + x;
    return {listed_.data() + starts_[block], listed_.data() + starts_[block + 1]};
  }
  [[nodiscard]] Vec2 in_blocks(Vec2 point) const { return (point - corner_) / side_; }
  template <class Visit>
  void for_each_block(const Segment& segment, const Visit& visit) const;

  std::vector<Segment> segments_;
  Rect bounds_;
  Vec2 corner_;
  double side_ = 1;
  Size blocks_;
  std::vector<std::size_t> starts_;  // Of each block's list, and of the end.
  std::vector<std::uint32_t> listed_;
};

}  // namespace diorama
