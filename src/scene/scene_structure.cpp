// The members of Scene that make, change and walk the tree.

#include "core/numbers.hpp"
#include "scene/animate.hpp"
#include "scene/property_table.hpp"

namespace diorama {
namespace {

Problem refusal(std::string reason) { return {.message = std::move(reason)}; }

/// Unlike `SceneData::worlds`, this counts what was set since the last update.
Affine current_world(const SceneData& scene, Slot slot) {
  Affine world;
  for (; slot != no_slot; slot = scene.tree.parent(slot)) {
    world = with_motion(scene.rest_pose(slot), scene.cold_data(slot).animation, scene.time) * world;
  }
  return world;
}

}  // namespace

Scene::Scene() : data_(std::make_unique<SceneData>()) {}
Scene::Scene(const Scene& other) : data_(std::make_unique<SceneData>(*other.data_)) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene::~Scene() = default;

Scene& Scene::operator=(Scene other) noexcept {
  std::swap(data_, other.data_);
  return *this;
}

Result<NodeId> Scene::add(NodeId parent, Node node) {
  if (!contains(parent)) return refusal("the parent is not in the scene");
  if (const ValidationError error = validate(node)) return refusal(*error);
  const Slot slot = data_->tree.add(parent.slot);
  data_->store(slot, std::move(node));
  data_->mark_dirty(slot, SceneData::just_added);
  return data_->tree.id(slot);
}

Result<NodeId> Scene::clone(const Scene& source, NodeId id, NodeId parent) {
  if (!source.contains(id)) return refusal("the node to clone is not in its scene");
  if (!contains(parent)) return refusal("the parent is not in the scene");
  // Listed first, because the copy may land inside the original.
  std::vector<std::pair<NodeId, int>> originals;
  source.walk([&](NodeId original, const Affine& /*world*/, int level) { originals.emplace_back(original, level); },
              id);
  std::vector<Slot> ancestors{parent.slot};
  for (const auto& [original, level] : originals) {
    ancestors.resize(level + 1);
    Node copy = source.node(original);
    ancestors.push_back(data_->tree.add(ancestors.back()));
    data_->store(ancestors.back(), std::move(copy));
    data_->mark_dirty(ancestors.back(), SceneData::just_added);
  }
  return data_->tree.id(ancestors[1]);
}

Result<> Scene::reparent(NodeId id, NodeId parent, Keep keep) {
  if (!contains(id) || !contains(parent)) return refusal("the node or its new parent is not in the scene");
  if (data_->tree.is_within(parent.slot, id.slot)) return refusal("a node cannot become its own descendant");
  if (keep == Keep::world) {
    const auto to_parent = current_world(*data_, parent.slot).inverse();
    if (!to_parent) return refusal("the new parent's transform has no inverse, so the world pose cannot be kept");
    const Affine local = *to_parent * current_world(*data_, id.slot);
    if (!is_finite(local)) return refusal("the world pose is out of range under the new parent");
    data_->set_matrix(id.slot, without_motion(local, data_->cold_data(id.slot).animation, time()));
  }
  data_->tree.move(id.slot, parent.slot);
  data_->mark_dirty(id.slot, SceneData::transform_dirty | SceneData::style_dirty);
  return {};
}

bool Scene::remove(NodeId id) {
  if (!contains(id) || id == root()) return false;
  for (Slot slot = id.slot; slot != no_slot; slot = data_->tree.next(slot, id.slot)) data_->clear(slot);
  data_->tree.remove(id.slot);
  return true;
}

bool Scene::contains(NodeId id) const { return data_->tree.contains(id); }

std::size_t Scene::size() const { return data_->tree.size() - 1; }

NodeId Scene::parent(NodeId id) const { return contains(id) ? data_->tree.id(data_->tree.parent(id.slot)) : NodeId{}; }

std::vector<NodeId> Scene::children(NodeId id) const {
  std::vector<NodeId> found;
  if (!contains(id)) return found;
  const Tree& tree = data_->tree;
  for (Slot child = tree.first_child(id.slot); child != no_slot; child = tree.next_sibling(child)) {
    found.push_back(tree.id(child));
  }
  return found;
}

void Scene::walk(const std::function<void(NodeId, const Affine&, int)>& visit, NodeId from) const {
  if (!contains(from)) return;
  const Tree& tree = data_->tree;
  int level = 0;
  for (Slot slot = from.slot;;) {
    visit(tree.id(slot), data_->worlds[slot], level);
    const Slot next = tree.next(slot, from.slot);
    if (next == no_slot) return;
    for (++level; slot != tree.parent(next); slot = tree.parent(slot)) --level;
    slot = next;
  }
}

}  // namespace diorama
