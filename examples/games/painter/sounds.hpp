#pragma once

#include <diorama/sound.hpp>
#include <map>
#include <string>

namespace diorama::demo {

/// By the names of their files. Those that start with "music" are loops.
using Sounds = std::map<std::string, Sound>;

Sounds platformer_sounds();
Sounds maze_sounds();

}  // namespace diorama::demo
