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
  [[nodiscard]] double block_side() const { return side_; }
  /// In rising order, at least those that touch `area`.
  [[nodiscard]] std::vector<std::uint32_t> touching(const Rect& area) const;

  /// Calls `visit(number)` with those, in no order, and with some more than once.
  template <class Visit>
  void for_each_listed(const Rect& area, const Visit& visit) const {
    const Vec2 first = in_blocks({area.x, area.y}), last = in_blocks({area.right(), area.bottom()});
    const int left = floor_within(first.x, 0, blocks_.width), right = floor_within(last.x, -1, blocks_.width - 1);
    const int bottom = floor_within(last.y, -1, blocks_.height - 1);
    for (int y = floor_within(first.y, 0, blocks_.height); y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) std::ranges::for_each(listed_in(x, y), visit);
    }
  }

  /// What a ray crosses, and in which order, is decided from a hair to the south-west. From there no ray starts on a
  /// line or runs through a vertex.
  static Ray nudged(const Ray& ray) { return {ray.origin + Vec2{-0x1p-27, 0x1.3c6ep-28}, ray.step}; }

  /// The distance is the true ray's, but no less than `reached`, which it then becomes.
  static Crossing crossing(const Segment& segment, std::uint32_t number, double along, const Ray& ray,
                           double& reached) {
    const double across = cross(ray.step, segment.run());
    const double exact = cross(segment.from - ray.origin, segment.run()) / across;
    reached = confine(exact, reached, std::numeric_limits<double>::max());
    return {reached, along, number, across > 0};
  }

  /// Calls `visit(Crossing)` from near to far, for as long as it returns true.
  template <class Visit>
  void for_each_crossing(const Ray& ray, const Visit& visit) const {
    const Ray aside = nudged(ray);
    std::array<std::byte, 64 * sizeof(Crossing)> room;
    std::pmr::monotonic_buffer_resource memory{room.data(), room.size()};
    std::pmr::vector<Crossing> crossings{&memory};
    crossings.reserve(32);

    double reached = 0;
    for (BlockWalk walk{*this, aside}; walk.next();) {
      crossings.clear();
      for (const std::uint32_t number : walk.listed) {
        const Segment& segment = segments_[number];
        const auto hit = hit_segment(segment.from, segment.to, aside);
        if (!hit || hit->distance < walk.enter || hit->distance >= walk.leave) continue;
        crossings.push_back({hit->distance, hit->along, number});
      }
      if (crossings.size() > 1) {
        std::ranges::sort(crossings, {}, [](const Crossing& one) { return std::pair{one.distance, one.segment}; });
      }
      for (const Crossing& one : crossings) {
        if (!visit(crossing(segments_[one.segment], one.segment, one.along, ray, reached))) return;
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
