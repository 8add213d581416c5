#pragma once

#include <diorama/scene.hpp>

namespace diorama::test {

/// A scene that sets every member of every public type now and then, with art that has no file.
Scene random_scene(unsigned seed);
/// The same, with many numbers that no editor would give but that a scene takes: negative, huge or not finite.
Scene random_odd_scene(unsigned seed);

}  // namespace diorama::test
