#pragma once

#include <diorama/diorama.hpp>
#include <diorama/game.hpp>
#include <diorama/window.hpp>
