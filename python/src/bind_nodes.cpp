#include "attributes.hpp"
#include "bindings.hpp"

namespace diorama::python {
namespace {

/// Goes straight to the place where the scene keeps that key, as the setters of C++ do.
template <class Row>
Attribute<NodeRef> node_attribute(const Row& row) {
  using T = typename Row::Type;
  const auto get = [&row](const NodeRef& node) {
    if constexpr (std::is_same_v<T, Value>) return node.scene->properties(node.id());
    return Convert<T>::out(T{row.storage.load(SceneData::of(node.scene->peek()), node.id().slot)});
  };
  const auto set = [&row, name = attribute_name(row.name)](NodeRef& node, nb::handle given) {
    T value = convert_in<T>(given, name, row.takes_one_number);
    raise_if(validate_property(property_table<Node>.name, row, value));
    clamp_to_range(row, value);
    const NodeId id = node.id();
    Scene& scene = node.scene->edit();
    if constexpr (std::is_same_v<decltype(row.storage), AsMatrix>) {
      if (!value) scene.set_rotation(id, scene.rotation(id));  // That drops a matrix.
    }
    row.storage.store(const_cast<SceneData&>(SceneData::of(scene)), id.slot, std::move(value));
    if constexpr (std::is_same_v<T, Value>) node.scene->forget_properties(id);
  };
  return {heading_of(row), get, set};
}

void set_drawable(NodeRef& node, nb::handle given) {
  Drawable drawable = drawable_in(given);
  raise_if(validate_drawable(drawable));
  const NodeId id = node.id();
  node.scene->edit().set_drawable(id, std::move(drawable));
}

/// For a question about the node, whose answer needs the scene up to date.
template <class Answer>
auto asking(Answer (Scene::*question)(NodeId) const) {
  return [question](const NodeRef& node) { return (node.scene->read().*question)(node.id()); };
}

Record<"Inherited"> inherited_record(const NodeRef& node) {
  const Inherited all = node.scene->read().inherited(node.id());
  return record<"Inherited">(all.depth, all.parallax, all.layer, all.order, all.opacity, all.tint, Word{all.blend},
                             all.visible, all.screen, all.sort_by_foot, all.solid, all.base, all.full_bright,
                             all.groups);
}

void remove_node(const NodeRef& node) {
  if (!node.scene->remove(node.id())) throw nb::value_error("the root cannot be removed");
}

void bind_tree(nb::class_<NodeRef>& type) {
  type.def_prop_ro(
          "scene", [](const NodeRef& node) -> SharedScene& { return *node.scene; }, nb::rv_policy::none,
          "The scene that it is, or was, in.")
      .def_prop_ro(
          "alive", [](const NodeRef& node) { return node.scene->peek().contains(node.given_id); },
          "False once it has been removed.")
      .def_prop_ro(
          "slot", [](const NodeRef& node) { return node.id().slot; }, "What the id buffer holds where it shows.")
      .def_prop_ro(
          "parent", [](const NodeRef& node) { return node_or_none(node.scene, node.scene->peek().parent(node.id())); },
          "None for the root.")
      .def_prop_ro(
          "children", [](const NodeRef& node) { return nodes_of(node.scene, node.scene->peek().children(node.id())); },
          "A new list of them, in order.")
      .def(
          "reparent",
          [](const NodeRef& node, const NodeRef& parent, Word<Keep> keep) {
            require_valid(node.scene->edit().reparent(node.id(), parent.id_in(*node.scene), keep.value));
          },
          "parent"_a, "keep"_a = "local", "Makes it the last child of `parent`. `keep` says which transform stays.")
      .def("remove", remove_node, "Removes it and its descendants.");
}

void bind_place(nb::class_<NodeRef>& type) {
  type.def_prop_ro("local", asking(&Scene::local), "From its coordinates to its parent's, with steady motion applied.")
      .def_prop_ro("world", asking(&Scene::world), "From its coordinates to the world's.")
      .def_prop_ro("inherited", inherited_record, "What it ends up with, after all that its ancestors pass down.")
      .def("bounds", asking(&Scene::bounds),
           "The world rectangle around its own and its descendants' drawables and shapes.")
      .def(
          "convert_point",
          [](const NodeRef& node, Vec2 point, const NodeRef& to) {
            return node.scene->read().convert_point(point, node.id(), to.id_in(*node.scene));
          },
          "point"_a, "to"_a, "One of its points, in the coordinates of `to`. None if that has no inverse.");
}

void bind_playing(nb::class_<NodeRef>& type) {
  type.def(
          "play",
          [](const NodeRef& node, const std::string& name, double speed) {
            if (node.scene->edit().play(node.id(), name, speed)) return;
            throw nb::value_error("the node has no animation of that name, or the speed is not above 0");
          },
          "name"_a, "speed"_a = 1.0, "Starts one of its `animations` now.")
      .def(
          "play",
          [](const NodeRef& node, const Animation& animation) { node.scene->edit().play(node.id(), animation); },
          "animation"_a, "Replaces its `animation` with one that starts now.")
      .def_prop_ro(
          "playing", [](const NodeRef& node) { return node.scene->peek().playing(node.id()); },
          "The name of the last animation that was started.")
      .def_prop_ro("finished", asking(&Scene::finished), "True once its tracks, clips and particles have played out.");
}

}  // namespace

void bind_nodes(nb::class_<NodeRef>& node) {
  for_each_property<Node>([&](const auto& row) { bind_attribute(node, node_attribute(row)); });
  bind_attribute(node, {{"drawable", drawable_names(),
                         "What it shows. A Grid, a TileLayer or Sectors is changed in place; replace any other."},
                        drawable_of,
                        set_drawable});
  bind_tree(node);
  bind_place(node);
  bind_playing(node);
  node.def(
          "__eq__", [](const NodeRef& a, const NodeRef& b) { return a.scene == b.scene && a.given_id == b.given_id; },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", [](const NodeRef& self) { return self.given_id.slot; })
      .def("__repr__", [](const NodeRef& self) {
        const Scene& scene = self.scene->peek();
        if (!scene.contains(self.given_id)) return nb::str{"<removed Node>"};
        return nb::str{"<Node {} {!r}>"}.format(self.given_id.slot, std::string{scene.name(self.given_id)});
      });
}

}  // namespace diorama::python
