#pragma once

#include <map>
#include <string>
#include <vector>

#include "demo/paint/painting.hpp"

namespace diorama::demo {

/// Pictures by the names of their files.
using Sheets = std::map<std::string, Texture>;

Sheets platformer_sheets();
Sheets maze_sheets();
/// For the first-person tutorial: some of the maze's, with tiles the size of a cell.
Sheets tower_sheets(const Sheets& maze);

/// Every frame of every piece, row by row, in cells the size of the first.
Texture packed(const std::vector<Art>& pieces, int columns);

}  // namespace diorama::demo
