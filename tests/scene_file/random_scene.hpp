#pragma once

#include <diorama/scene.hpp>

namespace diorama::test {

/// A scene that sets every member of every public type now and then, with art that has no file.
Scene random_scene(unsigned seed);

}  // namespace diorama::test
