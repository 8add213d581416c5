#pragma once

#include "core/numbers.hpp"
#include "formats/tiled/reader.hpp"

namespace diorama::tiled {

inline Vec2 size_of(const Texture& image) { return to_vec(image.size()); }

/// A tile at its own size, with all that it inherits.
struct CatalogTile {
  const Tileset* tileset = nullptr;
  int id = 0;
  Art art{};
  Vec2 size{};
  std::string class_name{};
  Properties properties{};  ///< Without the defaults of its class, since an object may have another.
  std::vector<Shape> shapes{};

  /// The size at which it is drawn in `box`.
  [[nodiscard]] Vec2 fitted(Vec2 box) const;
  /// True if the frames of its animation are not all as large as the tile, to which the editor stretches them.
  [[nodiscard]] bool frames_vary() const;
};

/// Makes each tile once, when it is first asked for, so that only the images in use are decoded.
class TileCatalog {
 public:
  explicit TileCatalog(Reader& reader) : reader_(reader), context_(reader.context()) {}

  /// Null if the tileset has no such tile.
  const CatalogTile* find(const Tileset& tileset, int id);
  /// Null, after a warning at `place` or an error of its tileset, if there is no such tile.
  const CatalogTile* find(const std::vector<TilesetUse>& tilesets, std::uint32_t gid, const Place& place);
  /// Null also for an object that is not a tile.
  const CatalogTile* find(const Map& map, const Object& object);

  /// These warn of a file that is missing or of the wrong kind. That is no error while nothing on the map shows it.
  bool is_usable(const ImageSource& picture);
  /// The same, for one that is about to be used: it must also decode.
  bool is_whole(const ImageSource& picture);
  const Tileset* tileset_if_usable(const TilesetUse& use) { return tileset_of(use, false); }

  Texture texture(const ImageSource& picture, Size expected);

  [[nodiscard]] Reader& reader() const { return reader_; }

 private:
  std::optional<std::filesystem::path> find_unshown(const std::string& source, const Place& place);
  const Tileset* tileset_of(const TilesetUse& use, bool shown);
  Texture still_image(const Tileset& tileset, int id);
  Art animation(const Tileset& tileset, const TileEntry& entry);
  std::vector<Shape> colliders(const CatalogTile& tile);

  Reader& reader_;
  LoadContext& context_;
  std::map<const ImageSource*, Texture> shown_;
  std::map<std::filesystem::path, bool> usable_images_;
  Tileset placeholders_;  ///< In place of each tileset that cannot be read.
  std::map<const Tileset*, std::map<int, CatalogTile>> tiles_;
  /// By the file that names each, and how. Null for one that could not be read.
  std::map<std::pair<std::string, std::string>, const Tileset*> external_;
};

}  // namespace diorama::tiled
