#include "side/node_context.hpp"

namespace diorama {

void add_particles(const NodeContext& node, std::span<const Particle> particles) {
  node.engine.budget.spend(particle_cost * particles.size());
  for (const Particle& particle : particles) {
    const Picture& picture = particle.picture;
    const Affine pose = Affine::from(particle.position, particle.rotation);
    node.add_quad(node.material(*picture.texture, picture.factors),
                  with_epsilon(node.to_picture * pose * picture.texels_to_node(pose), picture.texel));
  }
}

}  // namespace diorama
