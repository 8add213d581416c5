#include "query/route/box_terrain.hpp"

namespace diorama::routing {
namespace {

/// Room for the box, and unless that is tiny, a few tiles of the usual sizes.
double block_side_for(const Rect& box) {
  const double size = std::max(box.width, box.height);
  return size < 0.01 ? 32 : confine(32, 2 * size, 8 * size);
}

double sign_of(double number) { return std::abs(number) < contact_slop ? 0 : std::copysign(1.0, number); }

}  // namespace

BoxTerrain::BoxTerrain(const Scene& scene, const Body& body)
    : none_(scene, NodeFilter::of(body), !body.drop_through),
      half_{body.box.width / 2, body.box.height / 2},
      blocks_{block_side_for(body.box)} {}

const Solids& BoxTerrain::solids_in(Point block) {
  const auto [entry, is_new] = solids_.try_emplace(Blocks::key(block), none_);
  if (is_new) entry->second.gather(grown(blocks_.area(block), std::max(half_.x, half_.y) * (1 + 2 * clearance)));
  return entry->second;
}

bool BoxTerrain::fits(Vec2 center) { return !solids_in(blocks_.at(center)).overlap(box_at(center)); }

void BoxTerrain::add_spots(Point block, std::vector<Spot>& spots) {
  const Vec2 middle = blocks_.area(block).center();
  if (fits(middle)) spots.push_back({.position = middle, .is_corner = false});

  std::vector<Spot> corners;
  solids_in(block).for_each_edge([&](const Segment& edge) {
    add_once({edge.from}, corners);
    add_once({edge.to}, corners);
    if (length(edge.run()) <= blocks_.side) return;
    const Vec2 outward{sign_of(edge.run().y), sign_of(-edge.run().x)};
    blocks_.for_each_sample(edge, block, [&](Vec2 point) {
      add_around(point, std::array{outward, -outward}, false, block, spots);
    });
  });
  for (const Spot& corner : corners) add_around(corner.position, corners_of({-1, -1, 2, 2}), true, block, spots);
}

/// Puts the box on each of those sides of `point`. If one has no room to spare, all touch it, and so stay in line.
void BoxTerrain::add_around(Vec2 point, std::span<const Vec2> sides, bool is_corner, Point block,
                            std::vector<Spot>& spots) {
  const auto clear = [&](Vec2 side) { return point + half_ * side * (1 + clearance); };
  if (std::ranges::none_of(sides, [&](Vec2 side) { return blocks_.at(clear(side)) == block; })) return;
  const bool is_tight =
      std::ranges::any_of(sides, [&](Vec2 side) { return !fits(clear(side)) && fits(point + half_ * side); });
  for (const Vec2 side : sides) {
    const Vec2 center = is_tight ? point + half_ * side : clear(side);
    if (blocks_.at(clear(side)) == block && fits(center)) add_once({.position = center, .is_corner = is_corner}, spots);
  }
}

bool BoxTerrain::leads(const Spot& from, const Spot& to) {
  const Vec2 motion = to.position - from.position;
  const double distance = length(motion);
  if (distance == 0) return true;
  return blocks_.all_along({from.position, motion / distance}, distance, [&](Point block, double /*end*/) {
    const auto impact = solids_in(block).sweep(box_at(from.position), motion);
    return !impact || (1 - impact->time) * distance <= contact_slop;
  });
}

}  // namespace diorama::routing
