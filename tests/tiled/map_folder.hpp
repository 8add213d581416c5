#pragma once

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/pictures.hpp"

namespace diorama::test {

/// The colour of a pixel of a tile of "tiles.png", which has 4 by 2 tiles of 8 by 8.
constexpr Color texel(int tile, int x, int y) {
  return {static_cast<std::uint8_t>(tile % 4 * 8 + x), static_cast<std::uint8_t>(tile / 4 * 8 + y), 200};
}

/// A folder with "tiles.png" and its tileset "tiles.tsx", to write maps into.
class TiledTest : public testing::Test {
 protected:
  TiledTest();

  void write_image(const std::string& name, const Image& image) const;
  /// Replaces "tiles.tsx" with one that has these further attributes and children.
  void write_tileset(const std::string& attributes, const std::string& children) const;

  Result<Scene> try_file(const std::string& name, const std::string& text);
  /// A map of 4 by 3 cells of 8 by 8 that uses "tiles.tsx". `attributes` may replace these sizes.
  Result<Scene> try_map(const std::string& children, const std::string& attributes = {});
  Scene map(const std::string& children, const std::string& attributes = {}) {
    return try_map(children, attributes).value();
  }
  [[nodiscard]] std::string warnings() const;

  Folder folder;
  LoadOptions options;
  LoadReport report;
};

/// A tile layer for that map, whose cells after `gids` are empty.
std::string csv_layer(const std::string& attributes, std::vector<std::uint32_t> gids, const std::string& children = {});
/// A tile layer of 2 by 1 cells, whose `<data>` is on a line of its own.
std::string data_layer(const std::string& attributes, const std::string& data);
/// A JSON map with such a layer, named "ground". Both arguments are members of an object.
std::string json_map(const std::string& layer, const std::string& tileset = R"("source": "tiles.tsx")");
std::string property(const std::string& name, const std::string& type, const std::string& value);

/// The error's line, without the folder.
std::string refusal(const Result<Scene>& result);

enum class Packing { none, zlib, gzip, zstd };
std::string to_base64(std::string_view bytes);
std::string to_base64(const std::vector<std::uint32_t>& gids, Packing packing);

}  // namespace diorama::test
