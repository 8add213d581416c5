#include "trace/beam.hpp"

#include <algorithm>

namespace diorama {

// Room for what most views hold, so that nothing grows as the camera moves.
Beam::Beam() {
  constexpr std::size_t usual_members = 2048;
  members_.reserve(usual_members);
  hits_.reserve(usual_members / 2);
}

void Beam::reset(const Blockmap& blockmap, const Place& place) {
  blockmap_ = &blockmap;
  place_ = place;
  members_.clear();
  searched_to_ = infinity;
  const auto to_view = Affine{place.right.x, place.right.y, place.forward.x, place.forward.y}.inverse();
  if (!to_view) return;
  to_view_ = *to_view;
  slack_ = blockmap.block_side() * 0x1p-10 / std::min(length(place.forward), length(place.right));

  nearest_ = infinity;
  farthest_ = -infinity;
  for (const Vec2 corner : corners_of(blockmap.bounds())) {
    nearest_ = std::min(nearest_, seen(corner).y - slack_);
    farthest_ = std::max(farthest_, seen(corner).y + slack_);
  }
  nearest_ = std::max(nearest_, 0.0);
  if (farthest_ >= 0) searched_to_ = nearest_;
}

/// Adds the segments that begin in the next slab, which is about as deep as it is wide. Slabs also grow as they go,
/// so that they are few however the node is stretched.
void Beam::search_on() {
  const double from = searched_to_;
  const double two_blocks = 2 * blockmap_->block_side() / length(place_.forward);
  const double width = from * std::max(place_.last_lean - place_.first_lean, 0x1p-20);
  const double to = from + std::max({two_blocks, width, (from - nearest_) / 16});
  searched_to_ = from < to && to < farthest_ ? to : infinity;

  Vec2 least{infinity, infinity}, greatest = -least;
  for (const double distance : {from - slack_, to + 2 * slack_}) {
    for (const double aside : {place_.first_lean * distance - slack_, place_.last_lean * distance + slack_}) {
      const Vec2 corner = place_.origin + place_.forward * distance + place_.right * aside;
      least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
      greatest = {std::max(greatest.x, corner.x), std::max(greatest.y, corner.y)};
    }
  }

  const auto known = std::ssize(members_);
  blockmap_->for_each_listed(rect_at(least, greatest - least), [&](std::uint32_t number) {
    const Segment& segment = blockmap_->segments()[number];
    const double near = near_of(segment);
    if (near >= from && near < searched_to_) members_.push_back({segment, near, number});
  });
  std::ranges::sort(members_.begin() + known, members_.end(), {}, [](const Member& one) {
    return std::pair{one.near, one.number};
  });
  const auto is_same = [](const Member& one, const Member& other) { return one.number == other.number; };
  members_.erase(std::unique(members_.begin() + known, members_.end(), is_same), members_.end());
}

/// Infinity for one that lies outside.
double Beam::near_of(const Segment& segment) const {
  const Vec2 from = seen(segment.from), to = seen(segment.to);
  Stretch inside{0, 1};
  const auto keep_positive = [&inside](double at_from, double at_to) {
    if (at_from < 0 && at_to < 0) return false;
    if (at_from < 0) inside.enter = std::max(inside.enter, at_from / (at_from - at_to));
    if (at_to < 0) inside.leave = std::min(inside.leave, at_from / (at_from - at_to));
    return inside.enter <= inside.leave;
  };
  const auto past_first = [&](Vec2 point) { return point.x - place_.first_lean * point.y + slack_; };
  const auto short_of_last = [&](Vec2 point) { return place_.last_lean * point.y - point.x + slack_; };
  if (!keep_positive(past_first(from), past_first(to)) || !keep_positive(short_of_last(from), short_of_last(to)) ||
      !keep_positive(from.y + slack_, to.y + slack_)) {
    return infinity;
  }
  const double rise = to.y - from.y;
  return std::max(from.y + rise * (rise > 0 ? inside.enter : inside.leave) - slack_, 0.0);
}

}  // namespace diorama
