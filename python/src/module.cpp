#include "bindings.hpp"

NB_MODULE(_core, module) {
  using namespace diorama::python;
  nb::set_leak_warnings(false);  // A program need not free its scenes before it ends.
  watch_interpreter();
  module.doc() = "The compiled part of the package. Import its names from `diorama`.";
  module.attr("version") = DIORAMA_VERSION;

  nb::class_<SharedScene> scene{module, "Scene", nb::is_weak_referenceable(), collectable<SharedScene>(),
                                "A tree of nodes under a root. It brings itself up to date before a draw or a query."};
  nb::class_<NodeRef> node{module, "Node", collectable<NodeRef>(),
                           "A node of a scene, from `Scene.add` or a search. Its attributes read and change the scene, "
                           "and raise ReferenceError once it has been removed."};
  bind_art(module);
  bind_descriptions(module);
  bind_cameras(module);
  bind_levels(module);
  bind_nodes(node);
  bind_scene(module, scene);
  bind_queries(module);
  bind_bodies(module);
  bind_files(module);
  bind_drawing(module);
}
