#pragma once

#include "formats/common/context.hpp"

namespace diorama::wolfenstein {

enum class Game { wolfenstein, spear };

/// The three files that hold a game's levels and art.
struct DataSet {
  Game game = Game::wolfenstein;
  bool shareware = false;
  File maphead{}, gamemaps{}, vswap{};
};

/// Finds and reads the two files that go with `given`.
DataSet read_data_set(const File& given, LoadContext& context);

/// True if the levels' file is MAPTEMP, and not GAMEMAPS.
bool is_maptemp(const File& maps);

}  // namespace diorama::wolfenstein
