#include "attributes.hpp"
#include "bindings.hpp"

namespace diorama::python {
namespace {

/// Python's `Settings`, which reads and changes a scene's.
struct SettingsRef {
  SceneRef scene;
  [[nodiscard]] nb::handle held() const { return scene.held(); }
};

template <class T>
void bind_setting(nb::class_<SettingsRef>& type, Heading heading, T Settings::*member) {
  const auto get = [member](const SettingsRef& self) {
    return Convert<T>::out(T{self.scene->peek().settings().*member});
  };
  const auto set = [member, name = heading.name](SettingsRef& self, nb::handle given) {
    T value = Convert<T>::in(given, name);
    self.scene->edit().settings().*member = std::move(value);
  };
  bind_attribute(type, {std::move(heading), get, set});
}

void bind_settings(nb::module_& module) {
  nb::class_<SettingsRef> type{module, "Settings", collectable<SettingsRef>(),
                               "All that a scene holds outside its tree. Setting one changes the scene."};
  for_each_property<Settings>([&](const auto& row) { bind_setting(type, heading_of(row), row.member); });
  const auto bind = [&]<class T>(const char* name, T Settings::*member, const char* doc) {
    bind_setting(type, {name, Convert<T>::names(), doc}, member);
  };
  bind("view", &Settings::view, "Which of the two cameras the scene opens with.");
  bind("side_camera", &Settings::side_camera, "A copy; assign it back to change it.");
  bind("first_person_camera", &Settings::first_person_camera, "A copy; assign it back to change it.");
  bind("camera_animation", &Settings::camera_animation, "Of the camera that `view` names.");
}

void set_camera(SharedScene& scene, const Camera& camera) {
  Settings& settings = scene.edit().settings();
  settings.camera_animation = {};
  settings.view = std::holds_alternative<SideCamera>(camera) ? View::side : View::first_person;
  if (const auto* side = std::get_if<SideCamera>(&camera)) settings.side_camera = *side;
  if (const auto* first_person = std::get_if<FirstPersonCamera>(&camera)) settings.first_person_camera = *first_person;
}

void bind_time(nb::class_<SharedScene>& type) {
  type.def_prop_ro(
          "time", [](const SharedScene& scene) { return scene.peek().time(); }, "In seconds.")
      .def_prop_ro(
          "animated", [](SharedScene& scene) { return scene.read().animated(); },
          "False if the picture is sure to be the same at every time.")
      .def(
          "update",
          [](SharedScene& scene, std::optional<double> seconds) {
            require_finite(seconds.value_or(0));
            scene.edit_and_update().update(seconds.value_or(scene.peek().time()));
          },
          "seconds"_a = nb::none(), "Applies animation as of that time.")
      .def(
          "advance",
          [](SharedScene& scene, double seconds) {
            require_finite(seconds);
            scene.edit_and_update().advance(seconds);
          },
          "seconds"_a, "The same as `update`, so much later.");
}

SharedScene copy_of(SharedScene& scene) {
  scene.store_properties();
  return SharedScene{scene.peek(), scene.report};
}

void bind_building(nb::class_<SharedScene>& type) {
  const Builder<Node> builder{"add", table_attributes<Node>()};
  const std::string keys = builder.parameters().substr(std::string_view{", *"}.size());
  type.def(
          "add",
          [builder](SharedScene& scene, nb::handle drawable, const MaybeNode& parent, const nb::kwargs& by_name) {
            Node node = builder.build_unchecked(nb::borrow<nb::args>(nb::tuple{}), by_name);
            node.drawable = drawable_in(drawable);
            return NodeRef{scene, require_valid(scene.edit().add(id_or_root(parent, scene), std::move(node)))};
          },
          "drawable"_a = nb::none(), nb::kw_only(), "parent"_a = nb::none(), "keys"_a,
          nb::sig(fmt::format("def add(self, drawable: {} = None, *, parent: Node | None = None{}) -> Node",
                              drawable_names().in, keys)
                      .c_str()),
          "Adds a node as the last child of `parent`, or of the root. The keywords are the attributes of Node.")
      .def(
          "clone",
          [](SharedScene& scene, const NodeRef& node, const MaybeNode& parent) {
            node.scene->store_properties(node.id());
            return NodeRef{scene,
                           require_valid(scene.edit().clone(node.scene->peek(), node.id(), id_or_root(parent, scene)))};
          },
          "node"_a, "parent"_a = nb::none(), "Adds a copy of a node and its descendants, from this scene or another.")
      .def("copy", copy_of, "A scene of its own, in which each node has the same `slot`.");
  bind_copying(type, copy_of);
}

std::vector<NodeRef> descendants(SharedScene& scene, const MaybeNode& under) {
  std::vector<NodeId> ids;
  const auto note = [&](NodeId id, const Affine& /*world*/, int level) {
    if (level > 0) ids.push_back(id);
  };
  scene.peek().walk(note, id_or_root(under, scene));
  return nodes_of(scene, ids);
}

void bind_searches(nb::class_<SharedScene>& type) {
  const auto first = [](NodeId (Scene::*find)(std::string_view, NodeId) const) {
    return [find](SharedScene& scene, const std::string& text, const MaybeNode& under) {
      return node_or_none(scene, (scene.peek().*find)(text, id_or_root(under, scene)));
    };
  };
  const auto all = [](std::vector<NodeId> (Scene::*find)(std::string_view, NodeId) const) {
    return [find](SharedScene& scene, const std::string& text, const MaybeNode& under) {
      return nodes_of(scene, (scene.peek().*find)(text, id_or_root(under, scene)));
    };
  };
  type.def("find", first(&Scene::find), "name"_a, "under"_a = nb::none(), "The first node of that name, in tree order.")
      .def("find_path", first(&Scene::find_path), "path"_a, "under"_a = nb::none(),
           "The node at a path of names joined by '/', from a child of `under`.")
      .def("find_all", all(&Scene::find_all), "name"_a, "under"_a = nb::none(), "Every node of that name.")
      .def("find_class", all(&Scene::find_class), "class_name"_a, "under"_a = nb::none(), "Every node of that class.")
      .def(
          "find_slot",
          [](SharedScene& scene, std::uint32_t slot) { return node_or_none(scene, scene.peek().find_slot(slot)); },
          "slot"_a, "The node that an entry of the id buffer stands for. None for 0.")
      .def("walk", descendants, "under"_a = nb::none(), "The descendants of `under`, or of the root, in tree order.");
}

}  // namespace

void bind_scene(nb::module_& module, nb::class_<SharedScene>& scene) {
  bind_settings(module);
  scene.def(nb::init<>(), "An empty one.")
      .def_prop_ro(
          "root",
          [](SharedScene& self) {
            return NodeRef{self, Scene::root()};
          },
          "It holds a level's own name and properties.")
      .def_prop_ro(
          "settings", [](SharedScene& self) { return SettingsRef{self}; }, "All that it holds outside its tree.")
      .def_prop_rw(
          "camera", [](const SharedScene& self) { return self.peek().camera(); }, set_camera,
          nb::for_getter("A copy of the camera that it opens with, as its animation has it now. Assigning one ends "
                         "that animation."))
      .def_prop_ro(
          "report", [](const SharedScene& self) { return self.report; },
          nb::sig("def report(self) -> diorama._tuples.LoadReport | None"),
          "What `load` found; None for any other scene.")
      .def(
          "bounds", [](SharedScene& self) { return self.read().bounds(); },
          "The world rectangle around all its drawables and shapes.")
      .def(
          "__len__", [](const SharedScene& self) { return self.peek().size(); },
          "The number of nodes, without the root.")
      .def("__bool__", [](const SharedScene& /*self*/) { return true; })
      .def("__repr__", [](const SharedScene& self) { return fmt::format("<Scene, nodes: {}>", self.peek().size()); });
  bind_time(scene);
  bind_building(scene);
  bind_searches(scene);
  module.def(
      "lay_flat",
      [](SharedScene& flattened) {
        const WholeView view = require(lay_flat(flattened.edit()));
        return record<"WholeView">(view.camera, view.size);
      },
      "scene"_a,
      "Turns parallax off for good, and gives the camera and the size that draw the whole map as its editor exports "
      "it.");
}

}  // namespace diorama::python
