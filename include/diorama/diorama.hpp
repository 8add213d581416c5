/// @file
/// Includes the whole library, but for game.hpp, input.hpp and window.hpp.

#pragma once

#include <diorama/advance.hpp>
#include <diorama/collision.hpp>
#include <diorama/doors.hpp>
#include <diorama/follow.hpp>
#include <diorama/levels.hpp>
#include <diorama/load.hpp>
#include <diorama/mixer.hpp>
#include <diorama/movers.hpp>
#include <diorama/pick.hpp>
#include <diorama/ray_cast.hpp>
#include <diorama/renderer.hpp>
#include <diorama/route.hpp>
#include <diorama/save.hpp>
#include <diorama/saved_game.hpp>
#include <diorama/scene.hpp>
#include <diorama/side_ray.hpp>
#include <diorama/sound_file.hpp>
#include <diorama/walker.hpp>
