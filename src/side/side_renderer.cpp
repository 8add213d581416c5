#include "side/side_renderer.hpp"

#include "core/overloaded.hpp"
#include "scene/drawables/drawable.hpp"

namespace diorama {
namespace {

constexpr std::size_t usual_layers = 256;

}  // namespace

void SideRenderer::draw(Engine& engine, const SceneData& scene, const SideCamera& camera, const Target& target,
                        Passes passes, bool linear) {
  const SideView view{camera, target.block.size()};
  list(engine, scene, view, target, passes, linear);
  // Labels go by the nearest filter, and look through particles.
  if (!target.labels || !(linear || has_particles_)) return compositor_.paint(engine, list_, target, &light_);
  compositor_.paint(engine, list_, target.without_labels(), &light_);
  list(engine, scene, view, target.without_color(), passes, false);
  compositor_.paint(engine, list_, target.without_color());
}

void SideRenderer::list(Engine& engine, const SceneData& scene, const SideView& view, const Target& target,
                        Passes passes, bool linear) {
  has_particles_ = false;
  painters_.reset();
  list_.reset(view.picture(), bool{target.labels});
  offscreen_.reset(view.picture());
  light_.reset(scene, view, passes.world);
  first_set_apart_.fill(light_.matters() && !target.background ? 0 : ~0ULL);
  deferred_.clear();
  deferred_.reserve(usual_layers);
  scene.search(
      [&](const Extent& extent) { return passes.world ? view.may_show(extent) : extent.depth >= Extent::endless; },
      [&](Slot slot) {
        const Style& style = scene.style(slot);
        if (style.shows() && (style.screen ? passes.hud : passes.world)) add(scene, view, slot, linear);
      });
  // These share the room offscreen. The foremost choose first, whatever order the index found them in.
  std::ranges::sort(deferred_, std::greater{}, &Deferred::order);
  for (const Deferred& deferred : deferred_) {
    if (!target.has_color && std::holds_alternative<const Emitter*>(deferred.drawable)) continue;
    add_deferred(engine, scene, view, deferred, linear);
  }
}

void SideRenderer::note_treatment(const SceneData& scene, Slot slot, bool full_bright) {
  const Style& style = scene.style(slot);
  const bool lit_apart = full_bright || style.full_bright || style.screen || style.blend != Blend::normal;
  if (style.flash == 0 && !(light_.matters() && lit_apart)) return;
  first_set_apart_ = std::min(first_set_apart_, paint_order(scene, slot, -infinity));
}

void SideRenderer::treat_as(const SceneData& scene, Slot slot, bool full_bright) {
  const Style& style = scene.style(slot);
  list_.set_label(label_of(slot, style.reported_depth()));
  list_.set_treatment({light_.matters() && !full_bright && !style.full_bright && !style.screen, style.flash});
}

void SideRenderer::add(const SceneData& scene, const SideView& view, Slot slot, bool linear) {
  const auto show = [&](const Picture& picture) { add_picture(scene, view, slot, picture, linear); };
  const auto defer = [&](DeferredDrawable drawable) {
    const auto to_picture = view.model_view(scene.worlds[slot], scene.style(slot));
    if (!to_picture || !to_picture->inverse()) return;
    note_treatment(scene, slot);
    deferred_.push_back({paint_order(scene, slot), slot, drawable});
  };
  const Overloaded add_kind{
      [](std::monostate) {},
      [&](const Sprite& sprite) { show(picture_of(sprite, scene, slot)); },
      [&](const Rectangle& rectangle) { show(picture_of(rectangle, scene, slot)); },
      [&](const Text& text) { show(picture_of(text, scene, slot)); },
      [&](const TileLayer& layer) { defer(&layer); },
      [&](const Ground& ground) { add_ground(scene, view, slot, ground, linear); },
      [&](const Grid& grid) { defer(&grid); },
      [&](const Wall& wall) { defer(&wall); },
      [&](const Sectors& sectors) { defer(&sectors); },
      [&](const Emitter& emitter) { defer(&emitter); },
      [](const Decal& /*for the first-person camera alone*/) {},
  };
  scene.visit_drawable(slot, add_kind);
}

void SideRenderer::add_picture(const SceneData& scene, const SideView& view, Slot slot, const Picture& picture,
                               bool linear) {
  const Style& style = scene.style(slot);
  const auto to_picture = view.model_view(scene.worlds[slot], style);
  if (!to_picture || picture.texture == nullptr) return;
  const Material material{.texels = picture.texture->texels,
                          .coverage = &picture.texture->coverage,
                          .ink = ink_of(picture.factors, style.blend),
                          .linear = linear && !picture.crisp,
                          .wraps_u = repeats_x(picture.repeat),
                          .wraps_v = repeats_y(picture.repeat)};
  const auto quad = Quad::place(
      material, with_epsilon(*to_picture * picture.texels_to_node(scene.worlds[slot]), picture.texel), view.picture());
  if (!quad) return;
  list_.set_order(paint_order(scene, slot));
  note_treatment(scene, slot, picture.full_bright);
  treat_as(scene, slot, picture.full_bright);
  list_.add_quad(*quad);
}

void SideRenderer::add_ground(const SceneData& scene, const SideView& view, Slot slot, const Ground& ground,
                              bool linear) {
  const Style& style = scene.style(slot);
  const Affine& world = scene.worlds[slot];
  const TextureData* texture = texture_at(ground.image, scene.time);
  if (texture == nullptr || style.screen || !world.inverse()) return;
  const Material material{.texels = texture->texels,
                          .coverage = &texture->coverage,
                          .ink = ink_of(style.factors, style.blend),
                          .linear = linear && can_filter(texture->texels)};
  list_.set_order(paint_order(scene, slot));
  note_treatment(scene, slot);
  treat_as(scene, slot);
  auto& projected = painters_.take<ProjectedGround>();
  projected.lay_out(view, ground, world.origin(), material);
  list_.add_painter(projected);
}

void SideRenderer::add_deferred(Engine& engine, const SceneData& scene, const SideView& view, const Deferred& deferred,
                                bool linear) {
  const Slot slot = deferred.slot;
  const Style& style = scene.style(slot);
  const Affine to_picture = view.model_view(scene.worlds[slot], style).value();
  const NodeContext node{engine,     offscreen_,
                         painters_,  list_,
                         scene,      slot,
                         to_picture, ink_of(style.factors, style.blend),
                         linear,     deferred.order >= first_set_apart_};
  list_.set_order(deferred.order);
  treat_as(scene, slot);
  const Overloaded add_kind{
      [&](const TileLayer* layer) { add_tile_layer(node, *layer); },
      [&](const Grid* grid) { add_grid_map(node, *grid); },
      [&](const Wall* wall) { add_wall_map(node, *wall); },
      [&](const Sectors* sectors) { add_sectors_map(node, *sectors); },
      [&](const Emitter* emitter) {
        list_particles(*emitter, scene, slot, particles_);
        has_particles_ = has_particles_ || !particles_.empty();
        add_particles(node, particles_);
      },
  };
  std::visit(add_kind, deferred.drawable);
}

}  // namespace diorama
