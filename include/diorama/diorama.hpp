#pragma once

#include <diorama/collision.hpp>
#include <diorama/doors.hpp>
#include <diorama/follow.hpp>
#include <diorama/load.hpp>
#include <diorama/movers.hpp>
#include <diorama/pick.hpp>
#include <diorama/ray_cast.hpp>
#include <diorama/renderer.hpp>
#include <diorama/save.hpp>
#include <diorama/scene.hpp>
#include <diorama/walker.hpp>
