#pragma once

#include "core/texture_data.hpp"
#include "scene/side_view.hpp"
#include "side/offscreen.hpp"

namespace diorama {

/// One node on its way into a display list.
struct NodeContext {
  Engine& engine;
  Offscreen& offscreen;
  DisplayList& list;
  const SceneData& scene;
  Slot slot;
  Affine to_picture;
  Ink ink;
  bool linear;

  [[nodiscard]] Material material(const TextureData& texture, Pixel factors) const {
    return {texture.texels, &texture.coverage, {factors, ink.mix}, linear};
  }

  /// The rectangle around all of the node's coordinates that the picture shows.
  [[nodiscard]] Rect visible_area() const {
    return to_picture.inverse().value_or(Affine{}).bounds(rect_at({}, to_vec(list.picture())));
  }

  /// More cells than this are little larger than pixels, and are sampled rather than drawn as quads.
  [[nodiscard]] double most_quads() const {
    return std::max(1.0 * list.picture().width * list.picture().height / 8, 0x1p16);
  }

  /// Adds an image of `sample(point)`, for the point of the node at each pixel's centre.
  template <class Sample>
  void add_sampled(const Sample& sample) const {
    const Affine to_node = with_epsilon(to_picture).inverse().value_or(Affine{});
    if (!offscreen.has_room(1.0 * list.picture().width * list.picture().height)) throw std::bad_alloc{};
    const Block block = offscreen.take(list.picture());
    engine.workers.run(block.height, 16 * block.area(), [&](int y, int /*worker*/) {
      for (int x = 0; x < block.width; ++x) block.row(y)[x] = sample(to_node * Vec2{x + 0.5, y + 0.5});
    });
    list.add_quad({.texels = {block.data, block.width, block.height, block.width}, .ink = ink}, {});
  }
};

/// These add what the side camera sees of a tile layer, and the maps of a grid and a wall.
void add_tile_layer(const NodeContext& node, const TileLayer& layer);
void add_grid_map(const NodeContext& node, const Grid& grid);
void add_wall_map(const NodeContext& node, const Wall& wall);

}  // namespace diorama
