#include "shared_scene.hpp"

#include "game_data.hpp"

namespace diorama::python {
namespace {

nb::tuple key_of(NodeId node) { return nb::make_tuple(node.slot, node.generation); }

void require_same(const SceneRef& own, const SharedScene& other) {
  if (&*own != &other) throw nb::value_error("the node belongs to another scene");
}

}  // namespace

const Scene& SharedScene::read() {
  if (is_stale_) scene_.update();
  is_stale_ = false;
  return scene_;
}

Scene& SharedScene::edit() {
  if (readers() > 0) throw std::runtime_error{"a scene cannot change while it is being drawn, saved or searched"};
  is_stale_ = true;
  return scene_;
}

Scene& SharedScene::edit_and_update() {
  Scene& scene = edit();
  is_stale_ = false;
  return scene;
}

int& SharedScene::readers() {
  if (std::exchange(generation_, process_generation()) != process_generation()) readers_ = 0;
  return readers_;
}

SharedScene::Reading::Reading(SharedScene& shared) : scene(shared.read()), shared_(shared) { ++shared.readers(); }

nb::object SharedScene::properties(NodeId node) {
  const nb::tuple key = key_of(node);
  if (properties_.contains(key)) return properties_[key];
  return properties_.attr("setdefault")(key, properties_of(Value{scene_.properties(node)}));
}

void SharedScene::forget_properties(NodeId node) { properties_.attr("pop")(key_of(node), nb::none()); }

void SharedScene::store_properties() {
  for (const nb::handle item : properties_.items()) {
    const NodeId node{nb::cast<std::uint32_t>(item[0][0]), nb::cast<std::uint32_t>(item[0][1])};
    if (!scene_.contains(node)) {
      forget_properties(node);
    } else if (Value value = value_of_properties(item[1]); value != scene_.properties(node)) {
      edit().set_properties(node, std::move(value));
    }
  }
}

NodeId NodeRef::id() const {
  if (scene->peek().contains(given_id)) return given_id;
  PyErr_SetString(PyExc_ReferenceError, "the node has been removed from its scene");
  throw nb::python_error{};
}

NodeId NodeRef::id_in(const SharedScene& other) const {
  require_same(scene, other);
  return id();
}

MaybeNode node_or_none(const SceneRef& scene, NodeId id) { return scene && id ? MaybeNode{{scene, id}} : std::nullopt; }

std::vector<NodeRef> nodes_of(const SceneRef& scene, const std::vector<NodeId>& ids) {
  std::vector<NodeRef> nodes;
  nodes.reserve(ids.size());
  for (const NodeId id : ids) nodes.push_back({scene, id});
  return nodes;
}

NodeId id_to_ignore(const MaybeNode& node, const SharedScene& scene) {
  if (!node) return {};
  require_same(node->scene, scene);
  return node->given_id;
}

}  // namespace diorama::python
