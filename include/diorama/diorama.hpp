#pragma once

#include <diorama/load.hpp>
#include <diorama/renderer.hpp>
#include <diorama/save.hpp>
#include <diorama/scene.hpp>
