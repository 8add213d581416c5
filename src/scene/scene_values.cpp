// The members of Scene that read and set one node's values.

#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"
#include "scene/side_view.hpp"

namespace diorama {
namespace {

const SceneData::ColdData& cold_data_or_none(const SceneData& scene, NodeId id) {
  static const SceneData::ColdData none;
  return scene.tree.contains(id) ? scene.cold_data(id.slot) : none;
}

/// Sets one key, if the node lives and the key's row accepts the value, and says whether it did.
template <auto member>
bool set(SceneData& scene, NodeId id, typename decltype(property_of<Node, member>)::Type value) {
  constexpr const auto& property = property_of<Node, member>;
  if (!scene.tree.contains(id) || !accepts(property, value)) return false;
  clamp_to_range(property, value);
  property.storage.store(scene, id.slot, std::move(value));
  return true;
}

}  // namespace

Settings& Scene::settings() { return data_->settings; }
const Settings& Scene::settings() const { return data_->settings; }
double Scene::time() const { return data_->time; }

Node Scene::node(NodeId id) const {
  if (!contains(id)) return {};
  Node node;
  for_each_property<Node>(
      [&](const auto& property) { node.*property.member = property.storage.load(*data_, id.slot); });
  if (node.matrix) {
    node.position = {};
    node.rotation = 0;
    node.scale = {1, 1};
  }
  if (const auto* sprite = data_->get<Sprite>(id.slot)) node.drawable = *sprite;
  if (const auto* other = data_->non_sprite(id.slot)) node.drawable = other->drawable;
  return node;
}

Result<> Scene::set_node(NodeId id, Node node) {
  if (!contains(id)) return Problem{.message = "the node is not in the scene"};
  if (const ValidationError error = validate(node)) return Problem{.message = *error};
  data_->clear(id.slot);
  data_->store(id.slot, std::move(node));
  return {};
}

const std::string& Scene::name(NodeId id) const { return cold_data_or_none(*data_, id).name; }
const std::string& Scene::class_name(NodeId id) const { return cold_data_or_none(*data_, id).class_name; }
const Value& Scene::properties(NodeId id) const { return cold_data_or_none(*data_, id).properties; }
const std::vector<Shape>& Scene::shapes(NodeId id) const { return cold_data_or_none(*data_, id).shapes; }
const std::string& Scene::playing(NodeId id) const { return cold_data_or_none(*data_, id).playback.name; }
Vec2 Scene::position(NodeId id) const { return contains(id) ? data_->rest_pose(id.slot).origin() : Vec2{}; }
double Scene::rotation(NodeId id) const { return contains(id) ? data_->rotation_scales[id.slot].rotation : 0; }
Vec2 Scene::scale(NodeId id) const { return contains(id) ? data_->rotation_scales[id.slot].scale : Vec2{1, 1}; }
double Scene::elevation(NodeId id) const { return contains(id) ? data_->elevation(id.slot) : 0; }
double Scene::base(NodeId id) const { return contains(id) ? data_->own_style(id.slot).own.base : 0; }

Inherited Scene::inherited(NodeId id) const {
  if (!contains(id)) return {};
  const Style& style = data_->style(id.slot);
  const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(std::lround(255 * style.tint[i])); };
  return {.depth = style.depth,
          .parallax = style.has_parallax ? std::optional{style.parallax} : std::nullopt,
          .layer = style.layer,
          .order = style.order,
          .opacity = style.opacity,
          .tint = {byte(0), byte(1), byte(2), byte(3)},
          .blend = style.blend,
          .visible = style.visible,
          .screen = style.screen,
          .sort_by_foot = style.sort_by_foot,
          .solid = style.solid,
          .base = style.base,
          .full_bright = style.full_bright,
          .groups = style.groups};
}

bool Scene::set_name(NodeId id, std::string name) { return set<&Node::name>(*data_, id, std::move(name)); }

bool Scene::set_class_name(NodeId id, std::string class_name) {
  return set<&Node::class_name>(*data_, id, std::move(class_name));
}

bool Scene::set_properties(NodeId id, Value properties) {
  return set<&Node::properties>(*data_, id, std::move(properties));
}

bool Scene::set_position(NodeId id, Vec2 position) { return set<&Node::position>(*data_, id, position); }

bool Scene::set_rotation(NodeId id, double degrees) { return set<&Node::rotation>(*data_, id, degrees); }

bool Scene::set_scale(NodeId id, Vec2 scale) { return set<&Node::scale>(*data_, id, scale); }

bool Scene::set_matrix(NodeId id, const Affine& matrix) { return set<&Node::matrix>(*data_, id, matrix); }

bool Scene::set_flat_matrix(NodeId id, const std::optional<Affine>& flat_matrix) {
  return set<&Node::flat_matrix>(*data_, id, flat_matrix);
}

bool Scene::set_depth(NodeId id, std::optional<double> depth) { return set<&Node::depth>(*data_, id, depth); }

bool Scene::set_parallax(NodeId id, std::optional<Vec2> parallax) { return set<&Node::parallax>(*data_, id, parallax); }

bool Scene::set_layer(NodeId id, std::optional<double> layer) { return set<&Node::layer>(*data_, id, layer); }

bool Scene::set_order(NodeId id, std::optional<double> order) { return set<&Node::order>(*data_, id, order); }

bool Scene::set_blend(NodeId id, std::optional<Blend> blend) { return set<&Node::blend>(*data_, id, blend); }

bool Scene::set_opacity(NodeId id, double opacity) { return set<&Node::opacity>(*data_, id, opacity); }

bool Scene::set_tint(NodeId id, Color tint) { return set<&Node::tint>(*data_, id, tint); }

bool Scene::set_visible(NodeId id, bool visible) { return set<&Node::visible>(*data_, id, visible); }

bool Scene::set_screen(NodeId id, bool screen) { return set<&Node::screen>(*data_, id, screen); }

bool Scene::set_sort_by_foot(NodeId id, bool sort_by_foot) {
  return set<&Node::sort_by_foot>(*data_, id, sort_by_foot);
}

bool Scene::set_solid(NodeId id, bool solid) { return set<&Node::solid>(*data_, id, solid); }

bool Scene::set_elevation(NodeId id, double elevation) { return set<&Node::elevation>(*data_, id, elevation); }

bool Scene::set_base(NodeId id, double base) { return set<&Node::base>(*data_, id, base); }

bool Scene::set_trigger(NodeId id, std::optional<Trigger> trigger) {
  return set<&Node::trigger>(*data_, id, std::move(trigger));
}

bool Scene::set_shapes(NodeId id, std::vector<Shape> shapes) {
  return set<&Node::shapes>(*data_, id, std::move(shapes));
}

bool Scene::set_animation(NodeId id, Animation animation) {
  return set<&Node::animation>(*data_, id, std::move(animation));
}

bool Scene::set_animations(NodeId id, std::vector<NamedAnimation> animations) {
  return set<&Node::animations>(*data_, id, std::move(animations));
}

bool Scene::set_playback(NodeId id, Playback playback) { return set<&Node::playback>(*data_, id, std::move(playback)); }

bool Scene::set_light(NodeId id, std::optional<Light> light) { return set<&Node::light>(*data_, id, light); }

bool Scene::set_full_bright(NodeId id, bool full_bright) { return set<&Node::full_bright>(*data_, id, full_bright); }

bool Scene::set_flash(NodeId id, Color flash) { return set<&Node::flash>(*data_, id, flash); }

bool Scene::set_groups(NodeId id, std::optional<std::uint32_t> groups) {
  return set<&Node::groups>(*data_, id, groups);
}

bool Scene::set_drawable(NodeId id, Drawable drawable) {
  if (!contains(id) || validate_drawable(drawable)) return false;
  data_->set_drawable(id.slot, std::move(drawable));
  return true;
}

const Sprite* Scene::sprite_of(NodeId id) const { return contains(id) ? data_->get<Sprite>(id.slot) : nullptr; }

const Drawable* Scene::non_sprite_of(NodeId id) const {
  const SceneData::NonSprite* found = contains(id) ? data_->non_sprite(id.slot) : nullptr;
  return found != nullptr ? &found->drawable : nullptr;
}

void Scene::mark_edited(NodeId id) { data_->mark_dirty(id.slot, SceneData::content_dirty); }

Affine Scene::local(NodeId id) const { return contains(id) ? data_->locals[id.slot] : Affine{}; }
Affine Scene::world(NodeId id) const { return contains(id) ? data_->worlds[id.slot] : Affine{}; }

std::optional<Affine> Scene::model_view(NodeId id, const SideCamera& camera, Size frame) const {
  if (!contains(id)) return {};
  const Letterbox box{camera, frame};
  const auto to_picture = SideView{camera, box.picture}.model_view(world(id), data_->style(id.slot));
  if (!to_picture) return {};
  return box.to_frame() * *to_picture;
}

std::optional<Vec2> Scene::convert_point(Vec2 point, NodeId from, NodeId to) const {
  const auto to_target = world(to).inverse();
  if (!contains(from) || !contains(to) || !to_target) return {};
  return to_target->turn(world(from).turn(point) + (world(from).origin() - world(to).origin()));
}

}  // namespace diorama
