#pragma once

#include <diorama/scene.hpp>
#include <optional>
#include <set>

namespace diorama::app {

/// Distances or times, each above 0, after which something is as it was.
using Periods = std::set<double>;

/// The least multiple of the longest into which each goes a whole number of times, to within the share `tolerance`.
/// None if there are no periods, or if only the longest itself could be beyond `most`.
std::optional<double> common_multiple(const Periods& periods, double most, double tolerance = 1e-6);

/// The seconds that each clip, looping track and spin of what is visible takes to come round.
Periods animation_periods(const Scene& scene);

}  // namespace diorama::app
