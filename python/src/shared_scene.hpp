#pragma once

#include "casters.hpp"

namespace diorama::python {

/// A scene that Python's threads share. The GIL guards it, but for the time that a `Reading` lasts.
///
/// Any call into Python may run code that changes the scene. So convert arguments before `edit`, and copy results out
/// of `read` before they are converted.
class SharedScene {
 public:
  SharedScene() = default;
  explicit SharedScene(Scene scene, nb::object its_report = nb::none())
      : report(std::move(its_report)), scene_(std::move(scene)) {}
  SharedScene(const SharedScene&) = delete;
  SharedScene(SharedScene&&) = default;
  SharedScene& operator=(const SharedScene&) = delete;
  SharedScene& operator=(SharedScene&&) = delete;
  ~SharedScene() = default;

  /// What was set, whether or not an update has worked out what follows from it.
  [[nodiscard]] const Scene& peek() const { return scene_; }
  /// Up to date.
  const Scene& read();
  /// Raises during a `Reading`.
  Scene& edit();
  /// The same for work that ends with an update.
  Scene& edit_and_update();

  /// The one object that stands for a node's `properties`, so that changes to it last.
  nb::object properties(NodeId node);
  void forget_properties(NodeId node);
  /// Puts those changes in the scene, before `top` and its descendants are saved or copied.
  void store_properties(NodeId top = Scene::root());
  /// Removes a node and its descendants, with their properties.
  bool remove(NodeId top);
  [[nodiscard]] nb::handle held() const { return properties_; }

  /// Keeps the scene as it is, while the GIL is released or Python is called back.
  class Reading {
   public:
    explicit Reading(SharedScene& shared);
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    ~Reading() { --shared_.readers(); }

    const Scene& scene;

   private:
    SharedScene& shared_;
  };

  nb::object report = nb::none();

 private:
  int& readers();
  [[nodiscard]] std::vector<NodeId> with_live_properties(NodeId top) const;

  Scene scene_;
  bool is_stale_ = true;
  int readers_ = 0, generation_ = process_generation();
  nb::dict properties_;  // By `key_of` their nodes.
};

/// Keeps a scene alive.
class SceneRef {
 public:
  SceneRef() = default;
  SceneRef(SharedScene& scene) : object_(nb::find(scene)), scene_(&scene) {}

  explicit operator bool() const { return scene_ != nullptr; }
  SharedScene& operator*() const { return *scene_; }
  SharedScene* operator->() const { return scene_; }
  [[nodiscard]] nb::handle held() const { return object_; }
  bool operator==(const SceneRef& other) const { return scene_ == other.scene_; }

 private:
  nb::object object_;
  SharedScene* scene_ = nullptr;
};

/// Python's `Node`.
struct NodeRef {
  SceneRef scene;
  NodeId given_id;

  [[nodiscard]] nb::handle held() const { return scene.held(); }
  /// Raises if the node has been removed.
  [[nodiscard]] NodeId id() const;
  /// The same, and if it is a node of another scene.
  [[nodiscard]] NodeId id_in(const SharedScene& other) const;
};

using MaybeNode = std::optional<NodeRef>;

MaybeNode node_or_none(const SceneRef& scene, NodeId id);
std::vector<NodeRef> nodes_of(const SceneRef& scene, const std::vector<NodeId>& ids);
inline NodeId id_or_root(const MaybeNode& node, const SharedScene& scene) {
  return node ? node->id_in(scene) : Scene::root();
}
/// For a node to pass through, which may as well have been removed.
NodeId id_to_ignore(const MaybeNode& node, const SharedScene& scene);

}  // namespace diorama::python
