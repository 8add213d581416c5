#pragma once

#include <diorama/light.hpp>

#include "scene/mover_table.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Light> = Table{"light",
    Property{"color", &Light::color},
    Property{"radius", &Light::radius}.within({.min = 0, .max = level_extent.max}).driven_by(Channel::light_radius),
    Property{"intensity", &Light::intensity}.within(not_negative).driven_by(Channel::light_intensity)};
// clang-format on

}  // namespace diorama
