#pragma once

#include <vector>

#include "core/segment.hpp"
#include "scene/scene_data.hpp"
#include "scene/volume.hpp"

namespace diorama {

/// Finds what stands in the way of one light after another: all in grids, sectors and walls that cannot be seen
/// through. Points are offsets from the origin of the light's shadows, and heights are the world's.
class Occluders {
 public:
  /// Something upright.
  struct Panel {
    Segment segment{};
    double bottom = 0, top = 0;
    double distance = 0;  ///< Of its nearest point.
  };
  /// Adds to the number of floors and ceilings at one height: behind a segment, or with none, everywhere.
  struct Layer {
    double height = 0;
    int change = 0;
    std::optional<Segment> behind{};
  };

  Occluders();

  /// Comes before each frame, which is seen from the height `eye`.
  void reset(const SceneData& scene, double eye);
  /// Looks within `radius` of a node. False if it is inside a wall. Throws `TooMuchLight` past a frame's limits.
  bool find(Slot light, double radius);

  /// Near the light, but clear of the floor and the ceiling, and on no line.
  Vec2 origin;
  double origin_height = 0;
  std::vector<Panel> panels;
  std::vector<Layer> layers;

 private:
  class NodeOccluders;

  void find_nodes(const Rect& area);
  bool choose_origin(Vec2 position, double base, double height);
  /// In looks at a line's bounds.
  void spend(double work);
  void count_edge();
  void add_panel(Segment segment, double bottom, double top);
  void add_layer(const Layer& layer);
  [[nodiscard]] bool is_solid(const Art* art, Pixel tint) const;

  const SceneData* scene_ = nullptr;
  double eye_ = 0, radius_ = 0;
  double work_ = 0;  // So far in this frame, as are the edges.
  int edges_ = 0;
  bool is_stacked_ = false;
  std::vector<Slot> unindexed_, nodes_;
};

}  // namespace diorama
