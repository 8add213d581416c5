#pragma once

#include "scene/mover_table.hpp"
#include "scene/picture.hpp"
#include "scene/validation.hpp"

namespace diorama {

inline constexpr int most_particles = 1 << 16;
inline constexpr Range particle_amount{.min = 0, .max = level_extent.max};

// clang-format off
template <> inline constexpr auto property_table<Emitter> = Table{"emitter",
    Property{"image", &Emitter::image},
    Property{"rate", &Emitter::rate}.within(particle_amount).described("Births a second."),
    Property{"burst", &Emitter::burst}.within({0, most_particles}).described("Births all at once."),
    Property{"period", &Emitter::period}.within(positive).described("Seconds from one burst to the next."),
    Property{"start", &Emitter::start},
    Property{"stop", &Emitter::stop},
    Property{"seed", &Emitter::seed},
    Property{"life", &Emitter::life}.within(particle_amount),
    Property{"area", &Emitter::area}.within(particle_amount).or_one_number(),
    Property{"angle", &Emitter::angle}.within(level_extent),
    Property{"speed", &Emitter::speed}.within(level_extent),
    Property{"drag", &Emitter::drag}.within(fraction),
    Property{"gravity", &Emitter::gravity}.within(level_extent),
    Property{"rise", &Emitter::rise}.within(level_extent),
    Property{"fall", &Emitter::fall}.within(level_extent),
    Property{"scale", &Emitter::scale}.within(particle_amount),
    Property{"growth", &Emitter::growth}.within(particle_amount),
    Property{"rotation", &Emitter::rotation}.within(level_extent),
    Property{"spin", &Emitter::spin}.within(level_extent),
    Property{"colors", &Emitter::colors}};
// clang-format on

ValidationError validate(const Emitter& emitter);

/// A number that the particles alive at one time never exceed.
double most_alive(const Emitter& emitter);

/// The scene's time by which it has no particle left; infinite if it goes on for ever.
double last_death(const Emitter& emitter);

/// Around all that a particle can ever cover.
DrawableBounds bounds_of(const Emitter& emitter, const SceneData& scene, Slot slot);

/// One that is alive now.
struct Particle {
  Picture picture{};  ///< At its scale, and in its colour.
  Vec2 position{};    ///< In the node's coordinates.
  double height = 0;  ///< Above the node's elevation.
  double rotation = 0;
};

/// Replaces `alive` with the particles of a node that show at the scene's time: the steady ones, then those of bursts,
/// each from the oldest.
void list_particles(const Emitter& emitter, const SceneData& scene, Slot slot, std::vector<Particle>& alive);

}  // namespace diorama
