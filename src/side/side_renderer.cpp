#include "side/side_renderer.hpp"

#include "scene/picture.hpp"
#include "scene/tile_access.hpp"

namespace diorama {

namespace {

constexpr std::size_t usual_layers = 256;

}  // namespace

void SideRenderer::draw(Engine& engine, const SceneData& scene, const SideCamera& camera, const Target& target,
                        Layers layers, bool linear) {
  const SideView view{camera, target.block.size()};
  list_.reset(view.picture());
  offstage_.reset(view.picture());
  with_cells_.clear();
  with_cells_.reserve(usual_layers);
  scene.search(
      [&](const Extent& extent) { return layers.world ? view.may_show(extent) : extent.depth >= Extent::endless; },
      [&](Slot slot) {
        const Style& style = scene.style(slot);
        if (style.shows() && (style.screen ? layers.hud : layers.world)) add(scene, view, slot, linear);
      });
  // These share the room offstage. The foremost choose first, whatever order the index found them in.
  std::sort(with_cells_.rbegin(), with_cells_.rend());
  for (const auto& layer : with_cells_) add_cells(engine, scene, view, layer.second, linear);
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
    const Look look{picture.texture->texels,  &picture.texture->coverage, {picture.factors, ink.mix},
                    linear && !picture.crisp, repeats_x(picture.repeat),  repeats_y(picture.repeat)};
    const auto stamp =
        Stamp::place(look, with_epsilon(*to_picture * picture.texels_to_node(), picture.texel), view.picture());
    if (!stamp) return;
    list_.set_order(paint_order(scene, slot));
    return list_.add_stamp(*stamp);
  }

  if (scene.other(slot) != nullptr && to_picture->inverse()) with_cells_.emplace_back(paint_order(scene, slot), slot);
}

void SideRenderer::add_cells(Engine& engine, const SceneData& scene, const SideView& view, Slot slot, bool linear) {
  const Style& style = scene.style(slot);
  const Affine to_picture = view.model_view(scene.worlds[slot], style).value();
  const Stage stage{engine, offstage_, list_, scene, slot, to_picture, ink_of(style.factors, style.blend), linear};
  list_.set_order(paint_order(scene, slot));
  if (const auto* layer = scene.get<TileLayer>(slot)) stage_tiles(stage, *layer);
  if (const auto* grid = scene.get<Grid>(slot)) stage_grid(stage, *grid);
  if (const auto* wall = scene.get<Wall>(slot)) stage_wall(stage, *wall);
}

}  // namespace diorama
