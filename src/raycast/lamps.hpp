#pragma once

#include "raster/light_shapes.hpp"
#include "raycast/first_person_view.hpp"
#include "scene/shine.hpp"
#include "trace/occluders.hpp"

namespace diorama {

/// False if nothing within `radius` of a point, given as `Lens::relative` does, can show in those columns.
bool reaches_columns(const Lens& lens, Vec2 seen, double radius, int first, int end);

/// The heights, from a lamp's origin, between which no shadow has its top or its bottom.
struct Headroom {
  float bottom = -std::numeric_limits<float>::infinity(), top = std::numeric_limits<float>::infinity();

  /// The shadow of a level edge falls only beyond that edge's height.
  [[nodiscard]] Headroom short_of(float height) const {
    return height > 0 ? Headroom{bottom, std::min(top, height)} : Headroom{std::max(bottom, height), top};
  }
};

/// The lights that may show in one frame, with their shadows, as the kernels take them.
class Lamps {
 public:
  void reset(const FirstPersonView& view);
  /// Those in view, in the order of the tree.
  [[nodiscard]] std::span<const Lamp> all() const { return lamps_; }
  [[nodiscard]] Headroom headroom_of(const Lamp& lamp) const { return headrooms_[&lamp - lamps_.data()]; }

 private:
  /// How much of each list a lamp has.
  struct Counts {
    std::size_t shadows = 0, slabs = 0;
  };

  void add(const FirstPersonView& view, const Shine& shine);
  std::size_t add_shadows(const FirstPersonView& view);
  std::size_t add_slabs(const FirstPersonView& view);

  Occluders occluders_;
  std::vector<Shine> shines_;
  std::vector<Lamp> lamps_;
  std::vector<Counts> counts_;
  std::vector<Headroom> headrooms_;
  std::vector<Shadows> shadows_;
  std::vector<Slab> slabs_;
  std::vector<SlabEdge> edges_;
};

}  // namespace diorama
