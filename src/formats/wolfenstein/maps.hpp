#pragma once

#include <array>
#include <vector>

#include "formats/common/byte_reader.hpp"
#include "formats/wolfenstein/data_set.hpp"

namespace diorama::wolfenstein {

using Words = std::vector<std::uint16_t>;

/// A level's header in GAMEMAPS.
struct MapHeader {
  std::size_t slot = 0;  ///< Ten an episode.
  std::string name{};
  Size size{};
  std::array<std::uint32_t, 2> plane_start{}, plane_bytes{};
  Place place{};
};

/// One code a cell, row by row from the north-west.
struct MapPlane {
  int width = 0;
  Words codes{};
  Place place{};

  [[nodiscard]] int at(Point cell) const { return codes[static_cast<std::size_t>(cell.y) * width + cell.x]; }
};

/// Those of the slots in use; at least one.
std::vector<MapHeader> read_headers(const DataSet& data);
/// Plane 0 holds the cells and plane 1 the things.
MapPlane read_plane(const DataSet& data, const MapHeader& header, std::size_t plane);

/// Undoes John Carmack's compression, in which a pair of bytes is a word or a copy of earlier words.
Words expand_carmack(ByteReader reader);
/// Undoes the run-length encoding of words. The first word is the size of the result.
Words expand_rlew(const Words& words, std::uint16_t tag, const Place& place);

}  // namespace diorama::wolfenstein
