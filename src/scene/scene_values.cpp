// The members of Scene that read and set one node's values.

#include "core/numbers.hpp"
#include "scene/scene_data.hpp"
#include "scene/side_view.hpp"
#include "scene/validation.hpp"

namespace diorama {
namespace {

const SceneData::ColdData& cold_data_or_none(const SceneData& scene, NodeId id) {
  static const SceneData::ColdData none;
  return scene.tree.contains(id) ? scene.cold_data(id.slot) : none;
}

/// Makes `change` if the node lives and the value is `valid`, and says whether it did.
template <class Change>
bool restyle(SceneData& scene, NodeId id, bool valid, const Change& change) {
  if (!valid || !scene.tree.contains(id)) return false;
  change(scene.edit_style(id.slot));
  return true;
}

}  // namespace

Settings& Scene::settings() { return data_->settings; }
const Settings& Scene::settings() const { return data_->settings; }
double Scene::time() const { return data_->time; }

Node Scene::node(NodeId id) const {
  if (!contains(id)) return {};
  const SceneData::ColdData& cold = data_->cold_data(id.slot);
  Node node{.name = cold.name,
            .class_name = cold.class_name,
            .properties = cold.properties,
            .shapes = cold.shapes,
            .animation = cold.animation,
            .flat_matrix = cold.flat_matrix};
  if (data_->has(id.slot, SceneData::has_matrix)) {
    node.matrix = data_->rest_pose(id.slot);
  } else {
    node.position = position(id);
    node.rotation = rotation(id);
    node.scale = scale(id);
  }
  if (data_->has(id.slot, SceneData::owns_style)) data_->style(id.slot).copy_to(node);
  if (const auto* sprite = data_->get<Sprite>(id.slot)) node.drawable = *sprite;
  if (const auto* other = data_->non_sprite(id.slot)) node.drawable = other->drawable;
  return node;
}

Result<> Scene::set_node(NodeId id, Node node) {
  if (!contains(id)) return Problem{.message = "the node is not in the scene"};
  if (const char* fault = fault_in(node)) return Problem{.message = fault};
  data_->clear(id.slot);
  data_->store(id.slot, std::move(node));
  return {};
}

const std::string& Scene::name(NodeId id) const { return cold_data_or_none(*data_, id).name; }
const std::string& Scene::class_name(NodeId id) const { return cold_data_or_none(*data_, id).class_name; }
const Value& Scene::properties(NodeId id) const { return cold_data_or_none(*data_, id).properties; }
const std::vector<Shape>& Scene::shapes(NodeId id) const { return cold_data_or_none(*data_, id).shapes; }
Vec2 Scene::position(NodeId id) const { return contains(id) ? data_->rest_pose(id.slot).origin() : Vec2{}; }
double Scene::rotation(NodeId id) const { return contains(id) ? data_->rotation_scales[id.slot].rotation : 0; }
Vec2 Scene::scale(NodeId id) const { return contains(id) ? data_->rotation_scales[id.slot].scale : Vec2{1, 1}; }
double Scene::elevation(NodeId id) const { return contains(id) ? data_->elevation(id.slot) : 0; }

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
          .solid = style.solid};
}

bool Scene::set_name(NodeId id, std::string name) {
  if (contains(id)) data_->edit_cold_data(id.slot).name = std::move(name);
  return contains(id);
}

bool Scene::set_properties(NodeId id, Value properties) {
  if (contains(id)) data_->edit_cold_data(id.slot).properties = std::move(properties);
  return contains(id);
}

bool Scene::set_position(NodeId id, Vec2 position) {
  if (!contains(id) || !is_finite(position)) return false;
  Affine& rest_pose = data_->edit_rest_pose(id.slot);
  rest_pose.tx = position.x;
  rest_pose.ty = position.y;
  return true;
}

bool Scene::set_rotation(NodeId id, double degrees) {
  if (!contains(id) || !std::isfinite(degrees)) return false;
  data_->set_rotation_scale(id.slot, {degrees, scale(id)});
  return true;
}

bool Scene::set_scale(NodeId id, Vec2 scale) {
  if (!contains(id) || !is_finite(scale)) return false;
  data_->set_rotation_scale(id.slot, {rotation(id), scale});
  return true;
}

bool Scene::set_matrix(NodeId id, const Affine& matrix) {
  if (!contains(id) || !is_finite(matrix)) return false;
  data_->set_matrix(id.slot, matrix);
  return true;
}

bool Scene::set_depth(NodeId id, std::optional<double> depth) {
  return restyle(*data_, id, !depth || (*depth > 0 && *depth < infinity), [&](Style& style) {
    style.own.sets_depth = depth.has_value();
    style.depth = depth.value_or(style.depth);
  });
}

bool Scene::set_parallax(NodeId id, std::optional<Vec2> parallax) {
  return restyle(*data_, id, is_finite(parallax.value_or(Vec2{})), [&](Style& style) {
    style.own.sets_parallax = parallax.has_value();
    style.parallax = parallax.value_or(style.parallax);
  });
}

bool Scene::set_layer(NodeId id, std::optional<double> layer) {
  return restyle(*data_, id, std::isfinite(layer.value_or(0)), [&](Style& style) {
    style.own.sets_layer = layer.has_value();
    style.layer = layer.value_or(style.layer);
  });
}

bool Scene::set_order(NodeId id, std::optional<double> order) {
  return restyle(*data_, id, std::isfinite(order.value_or(0)), [&](Style& style) {
    style.own.sets_order = order.has_value();
    style.order = order.value_or(style.order);
  });
}

bool Scene::set_opacity(NodeId id, double opacity) {
  return restyle(*data_, id, std::isfinite(opacity), [&](Style& style) { style.own.opacity = confine(opacity, 0, 1); });
}

bool Scene::set_tint(NodeId id, Color tint) {
  return restyle(*data_, id, true, [&](Style& style) { style.own.tint = tint; });
}

bool Scene::set_visible(NodeId id, bool visible) {
  return restyle(*data_, id, true, [&](Style& style) { style.own.visible = visible; });
}

bool Scene::set_solid(NodeId id, bool solid) {
  return restyle(*data_, id, true, [&](Style& style) { style.own.solid = solid; });
}

bool Scene::set_elevation(NodeId id, double elevation) {
  return restyle(*data_, id, std::isfinite(elevation), [&](Style& style) { style.own.elevation = elevation; });
}

bool Scene::set_drawable(NodeId id, Drawable drawable) {
  if (!contains(id) || fault_in(drawable) != nullptr) return false;
  data_->set_drawable(id.slot, std::move(drawable));
  return true;
}

bool Scene::set_animation(NodeId id, Animation animation) {
  if (!contains(id) || fault_in(animation) != nullptr) return false;
  data_->set_animation(id.slot, std::move(animation));
  return true;
}

template <class T>
const T* Scene::get(NodeId id) const {
  return contains(id) ? data_->get<T>(id.slot) : nullptr;
}

template <class T>
T* Scene::edit(NodeId id) {
  const T* drawable = get<T>(id);
  if (drawable != nullptr) data_->mark_dirty(id.slot, SceneData::content_dirty);
  return const_cast<T*>(drawable);
}

template const Sprite* Scene::get(NodeId) const;
template const Rectangle* Scene::get(NodeId) const;
template const Text* Scene::get(NodeId) const;
template const TileLayer* Scene::get(NodeId) const;
template const Ground* Scene::get(NodeId) const;
template const Grid* Scene::get(NodeId) const;
template const Wall* Scene::get(NodeId) const;
template Sprite* Scene::edit(NodeId);
template Rectangle* Scene::edit(NodeId);
template Text* Scene::edit(NodeId);
template TileLayer* Scene::edit(NodeId);
template Ground* Scene::edit(NodeId);
template Grid* Scene::edit(NodeId);
template Wall* Scene::edit(NodeId);

Affine Scene::local(NodeId id) const { return contains(id) ? data_->locals[id.slot] : Affine{}; }
Affine Scene::world(NodeId id) const { return contains(id) ? data_->worlds[id.slot] : Affine{}; }

std::optional<Affine> Scene::model_view(NodeId id, const SideCamera& camera, Size frame) const {
  if (!contains(id)) return {};
  const Letterbox box{camera.resolution, frame};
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
