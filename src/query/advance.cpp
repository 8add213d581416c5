#include <diorama/advance.hpp>

namespace diorama {
namespace {

void place_in_world(Scene& scene, NodeId node, Vec2 point) {
  if (!scene.contains(node)) return;
  if (const auto to_parent = scene.world(scene.parent(node)).inverse()) scene.set_position(node, *to_parent * point);
}

}  // namespace

void advance(Scene& scene, std::span<Body> bodies, double seconds) {
  scene.advance(seconds);
  for (Body& body : bodies) {
    move(scene, body, seconds);
    place_in_world(scene, body.node, body.feet());
  }
  scene.update();
}

void advance(Scene& scene, Movers& movers, std::span<Walker> walkers, double seconds) {
  movers.advance(scene, seconds, walkers);
  scene.advance(seconds);
  for (Walker& walker : walkers) {
    const Vec2 from = walker.position;
    move(scene, walker, seconds);
    movers.cross(scene, from, walker);
    place_in_world(scene, walker.node, walker.position);
    scene.set_base(walker.node, walker.feet - scene.inherited(scene.parent(walker.node)).base);
  }
  scene.update();
}

}  // namespace diorama
