#include "shared_scene.hpp"

#include <fmt/core.h>

#include "game_data.hpp"

namespace diorama::python {
namespace {

/// To make an int, unlike a tuple, cannot start the collector, and so runs no Python code.
nb::int_ key_of(NodeId node) { return nb::int_{std::uint64_t{node.generation} << 32 | node.slot}; }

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
  const nb::int_ key = key_of(node);
  if (properties_.contains(key)) return properties_[key];
  return properties_.attr("setdefault")(key, properties_of(Value{scene_.properties(node)}));
}

void SharedScene::forget_properties(NodeId node) { properties_.attr("pop")(key_of(node), nb::none()); }

std::vector<NodeId> SharedScene::with_live_properties(NodeId top) const {
  std::vector<NodeId> nodes;
  const auto note = [&](NodeId node, const Affine& /*world*/, int /*level*/) {
    if (properties_.contains(key_of(node))) nodes.push_back(node);
  };
  if (!properties_.empty()) scene_.walk(note, top);
  return nodes;
}

void SharedScene::store_properties(NodeId top) {
  for (const NodeId node : with_live_properties(top)) {
    try {
      Value value = value_of_properties(properties(node));
      if (value.to_json() != scene_.properties(node).to_json()) edit().set_properties(node, std::move(value));
    } catch (const nb::builtin_exception& error) {
      const std::string message = fmt::format("in the properties of node {}, {}: {}", node.slot,
                                              Value{scene_.name(node)}.to_json(), error.what());
      throw nb::builtin_exception{error.type(), message.c_str()};
    }
  }
}

bool SharedScene::remove(NodeId top) {
  const std::vector<NodeId> nodes = with_live_properties(top);
  if (!edit().remove(top)) return false;
  for (const NodeId node : nodes) forget_properties(node);
  return true;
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
