#pragma once

#include "core/texture_data.hpp"
#include "scene/drawables/emitter.hpp"
#include "scene/side_view.hpp"
#include "side/offscreen.hpp"
#include "side/painter_pool.hpp"

namespace diorama {

/// Of a tile, a particle or a cell that is listed on its own.
inline constexpr Cost listed_quad_cost = 340 * byte_cost;
inline constexpr Cost cell_lookup_cost = 64;

/// One node on its way into a display list.
struct NodeContext {
  Engine& engine;
  Offscreen& offscreen;
  PainterPool& painters;
  DisplayList& list;
  const SceneData& scene;
  Slot slot;
  Affine to_picture;
  Ink ink;
  bool linear;
  /// Where treatments mix, the compositor finishes neighbouring runs together, and so the rounding of what is
  /// translucent follows their outlines. This asks for runs that follow each tile's, at a cost in speed.
  bool exact_runs = false;

  [[nodiscard]] Material material(const TextureData& texture, Pixel factors) const {
    return {texture.texels, &texture.coverage, {factors, ink.mix}, linear};
  }

  /// The rectangle around all of the node's coordinates that the picture shows.
  [[nodiscard]] Rect visible_area() const {
    return to_picture.inverse().value_or(Affine{}).bounds(rect_at({}, to_vec(list.picture())));
  }

  /// More cells than this are little larger than pixels, or would overfill the list, and are not drawn as quads.
  [[nodiscard]] double most_quads() const {
    return std::min(std::max(1.0 * list.picture().width * list.picture().height / 8, 0x1p16), list.room());
  }

  /// Adds one of the many quads that a node may come to.
  template <class... Arguments>
  void add_quad(const Arguments&... arguments) const {
    engine.budget.spend(listed_quad_cost);
    list.count_part();
    list.add_quad(arguments...);
  }

  /// Adds a painter, which `lay_out(arguments...)` has set up.
  template <class Kind, class... Arguments>
  void add_painter(const Arguments&... arguments) const {
    Kind& painter = painters.take<Kind>();
    painter.lay_out(arguments...);
    painters.pay_for(painter, engine.budget);
    list.add_painter(painter);
  }
};

/// These add what the side camera sees of a tile layer, and the maps of a grid, a wall and sectors.
void add_tile_layer(const NodeContext& node, const TileLayer& layer);
void add_grid_map(const NodeContext& node, const Grid& grid);
void add_wall_map(const NodeContext& node, const Wall& wall);
void add_sectors_map(const NodeContext& node, const Sectors& sectors);

void add_particles(const NodeContext& node, std::span<const Particle> particles);

}  // namespace diorama
