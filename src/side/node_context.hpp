#pragma once

#include "core/texture_data.hpp"
#include "scene/drawables/emitter.hpp"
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
    add_painted({0, 0, list.picture().width, list.picture().height},
                [&](std::span<Pixel> row, const Affine& to_node, int y) {
                  for (int x = 0; x < std::ssize(row); ++x) row[x] = sample(to_node * Vec2{x + 0.5, y + 0.5});
                });
  }

  /// The same for a `part` of the picture, of which `paint(pixels, part to node, y)` fills a whole row.
  template <class Paint>
  void add_painted(Region part, const Paint& paint) const {
    const Affine placed = Affine::from(to_vec(Point{part.x, part.y}));
    const Affine to_node = with_epsilon(to_picture).inverse().value_or(Affine{}) * placed;
    if (!offscreen.has_room(1.0 * part.width * part.height)) throw std::bad_alloc{};
    const Block block =
        offscreen.take({part.width, part.height}, std::int64_t{list.picture().width} * list.picture().height);
    engine.workers.run(block.height, 16 * block.area(), [&](int y, int /*worker*/) {
      paint(std::span{block.row(y), static_cast<std::size_t>(block.width)}, to_node, y);
    });
    list.add_quad({.texels = {block.data, block.width, block.height, block.width}, .ink = ink}, placed);
  }
};

/// These add what the side camera sees of a tile layer, and the maps of a grid, a wall and sectors.
void add_tile_layer(const NodeContext& node, const TileLayer& layer);
void add_grid_map(const NodeContext& node, const Grid& grid);
void add_wall_map(const NodeContext& node, const Wall& wall);
void add_sectors_map(const NodeContext& node, const Sectors& sectors);

void add_particles(const NodeContext& node, std::span<const Particle> particles);

}  // namespace diorama
