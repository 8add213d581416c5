#include "side/side_renderer.hpp"

#include "scene/picture.hpp"
#include "scene/tile_access.hpp"

namespace diorama {

namespace {

constexpr std::size_t usual_layers = 256;

}  // namespace

void SideRenderer::draw(Engine& engine, const SceneData& scene, const SideCamera& camera, const Target& target,
                        Passes passes, bool linear) {
  const SideView view{camera, target.block.size()};
  list_.reset(view.picture());
  offscreen_.reset(view.picture());
  deferred_.clear();
  deferred_.reserve(usual_layers);
  scene.search(
      [&](const Extent& extent) { return passes.world ? view.may_show(extent) : extent.depth >= Extent::endless; },
      [&](Slot slot) {
        const Style& style = scene.style(slot);
        if (style.shows() && (style.screen ? passes.hud : passes.world)) add(scene, view, slot, linear);
      });
  // These share the room offscreen. The foremost choose first, whatever order the index found them in.
  std::sort(deferred_.rbegin(), deferred_.rend());
  for (const auto& layer : deferred_) add_cells(engine, scene, view, layer.second, linear);
  compositor_.paint(engine, list_, target);
}

void SideRenderer::add(const SceneData& scene, const SideView& view, Slot slot, bool linear) {
  const Style& style = scene.style(slot);
  const Affine& world = scene.worlds[slot];
  const Ink ink = ink_of(style.factors, style.blend);

  if (const auto* ground = scene.get<Ground>(slot)) {
    const TextureData* texture = texture_at(ground->image, scene.time);
    if (texture == nullptr || style.screen || !world.inverse()) return;
    list_.set_order(paint_order(scene, slot));
    return list_.add_ground({&view,
                             ground,
                             world.origin(),
                             {texture->texels, &texture->coverage, ink, linear && can_filter(texture->texels)}});
  }

  const auto to_picture = view.model_view(world, style);
  if (!to_picture) return;
  if (const Picture picture = picture_of(scene, slot); picture.texture != nullptr) {
    const Material material{picture.texture->texels,  &picture.texture->coverage, {picture.factors, ink.mix},
                            linear && !picture.crisp, repeats_x(picture.repeat),  repeats_y(picture.repeat)};
    const auto quad =
        Quad::place(material, with_epsilon(*to_picture * picture.texels_to_node(), picture.texel), view.picture());
    if (!quad) return;
    list_.set_order(paint_order(scene, slot));
    return list_.add_quad(*quad);
  }

  if (scene.non_sprite(slot) != nullptr && to_picture->inverse())
    deferred_.emplace_back(paint_order(scene, slot), slot);
}

void SideRenderer::add_cells(Engine& engine, const SceneData& scene, const SideView& view, Slot slot, bool linear) {
  const Style& style = scene.style(slot);
  const Affine to_picture = view.model_view(scene.worlds[slot], style).value();
  const NodeContext node{engine, offscreen_, list_, scene, slot, to_picture, ink_of(style.factors, style.blend),
                         linear};
  list_.set_order(paint_order(scene, slot));
  if (const auto* layer = scene.get<TileLayer>(slot)) add_tile_layer(node, *layer);
  if (const auto* grid = scene.get<Grid>(slot)) add_grid_map(node, *grid);
  if (const auto* wall = scene.get<Wall>(slot)) add_wall_map(node, *wall);
}

}  // namespace diorama
