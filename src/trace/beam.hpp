#pragma once

#include <vector>

#include "scene/blockmap.hpp"

namespace diorama {

/// The segments of a blockmap that lie between two rays from one point. All the rays between those share one search of
/// the blocks, which goes only as far as they do.
class Beam {
 public:
  /// Where it lies among the segments. The steps of its rays are `forward` + lean · `right`.
  struct Place {
    Vec2 origin{}, forward{}, right{};
    double first_lean = 0, last_lean = 0;
  };

  Beam();

  void reset(const Blockmap& blockmap, const Place& place);

  /// Gives just what `Blockmap::for_each_crossing` does, to `visit(Crossing, std::size_t member)`. A segment is the
  /// same member for every ray, and members count from 0.
  template <class Visit>
  void for_each_crossing(Vec2 step, const Visit& visit) {
    const Ray ray{place_.origin, step}, nudged = Blockmap::nudged(ray);
    hits_.clear();
    double reached = 0;
    for (std::size_t next = 0, passed = 0;;) {
      const bool has_next = next < members_.size();
      if (passed < hits_.size() && hits_[passed].distance < (has_next ? members_[next].near : searched_to_)) {
        const Hit& hit = hits_[passed++];
        const Member& member = members_[hit.member];
        if (!visit(Blockmap::crossing(member.segment, member.number, hit.along, ray, reached), hit.member)) return;
      } else if (has_next) {
        try_member(next++, nudged, passed);
      } else if (searched_to_ < infinity) {
        search_on();
      } else {
        return;
      }
    }
  }

 private:
  struct Member {
    Segment segment;
    double near;  // No ray crosses it sooner.
    std::uint32_t number;
  };
  struct Hit {
    double distance, along;
    std::size_t member;
  };

  /// Puts any hit in its place among those that the ray has not yet passed.
  void try_member(std::size_t member, const Ray& ray, std::size_t passed) {
    const std::optional<SegmentHit> hit = hit_segment(members_[member].segment.from, members_[member].segment.to, ray);
    if (!hit) return;
    const auto comes_later = [&](const Hit& other) {
      if (other.distance != hit->distance) return other.distance > hit->distance;
      return members_[other.member].number > members_[member].number;
    };
    std::size_t place = hits_.size();
    hits_.emplace_back();
    for (; place > passed && comes_later(hits_[place - 1]); --place) hits_[place] = hits_[place - 1];
    hits_[place] = {hit->distance, hit->along, member};
  }

  void search_on();
  [[nodiscard]] double near_of(const Segment& segment) const;
  /// As {how far to the right, how far forward}.
  [[nodiscard]] Vec2 seen(Vec2 point) const { return to_view_.turn(point - place_.origin); }

  const Blockmap* blockmap_ = nullptr;
  Place place_;
  Affine to_view_;
  double slack_ = 0;                   // It is this much wider on each side, against rounding.
  double nearest_ = 0, farthest_ = 0;  // The distances between which the blockmap lies.
  double searched_to_ = 0;
  std::vector<Member> members_;  // From near to far.
  std::vector<Hit> hits_;        // Of one ray, from near to far.
};

}  // namespace diorama
