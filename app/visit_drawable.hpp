#pragma once

#include <diorama/scene.hpp>

namespace diorama::app {

/// A visitor made of one lambda for each type. Give it no `auto` arm: the compiler then lists every type that it lacks.
template <class... Arms>
struct Overloaded : Arms... {
  using Arms::operator()...;
};
template <class... Arms>
Overloaded(Arms...) -> Overloaded<Arms...>;

/// Like `std::visit` on a node's drawable, without the copy that `Scene::node` makes. It tries each kind in turn.
template <std::size_t kind = 1, class Visitor>
auto visit_drawable(const Scene& scene, NodeId node, const Visitor& visitor) {
  if constexpr (kind == std::variant_size_v<Drawable>) {
    return visitor(std::monostate{});
  } else {
    const auto* drawable = scene.get<std::variant_alternative_t<kind, Drawable>>(node);
    return drawable != nullptr ? visitor(*drawable) : visit_drawable<kind + 1>(scene, node, visitor);
  }
}

}  // namespace diorama::app
