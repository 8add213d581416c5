#pragma once

#include "request.hpp"

namespace diorama::app {

/// Sets a scene in steady motion, such that after the seconds that it returns a frame of that size shows what it did
/// at first. The side camera scrolls, and the first-person one turns round. Fails if nothing repeats.
Result<double> make_loop(const Request& request, Size frame, Scene& scene, std::vector<Problem>& warnings);

/// How many frames that is. The last is one short of the first.
int frames_in(double seconds, const Request& request);

}  // namespace diorama::app
