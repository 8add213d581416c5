#pragma once

#include <array>
#include <map>

#include "formats/ldtk/lenient.hpp"

namespace diorama::ldtk {

inline constexpr int default_grid = 16;

/// The major and the minor number.
using Version = std::pair<int, int>;

/// What the editor's tileset panel says of one tile.
struct TileMetadata {
  std::vector<std::string_view> tags{};
  std::string_view data{};
};

struct TilesetDefinition {
  std::string name{};
  Json path{}, embedded{};
  Size image_size{};
  int tile_side = 0, spacing = 0, padding = 0;
  std::map<int, TileMetadata> notes{};  ///< By tile id.

  /// The id of the tile whose corner is at `source`.
  [[nodiscard]] int id_at(Point source) const;
  [[nodiscard]] Point source_of(int id) const;
  [[nodiscard]] int columns() const;
};

struct IntGridValue {
  std::string_view name{}, group{};
  Color color{};
};

struct LayerDefinition {
  std::string_view name{};
  Json type{};
  int grid = default_grid;
  double opacity = 1;
  Point offset{};
  Vec2 parallax{};  ///< LDtk's own: 0 is none, and 1 stands still on the screen.
  bool parallax_scaling = true;
  Vec2 tile_pivot{};
  Json tileset{};
  std::map<int, IntGridValue> values{};
};

/// How an entity's picture goes into its box.
enum class Fit : std::uint8_t { stretch, inside, cover, cropped, uncropped, repeat, nine_slice };

struct Borders {
  int top = 0, right = 0, bottom = 0, left = 0;
};

struct EntityDefinition {
  std::string_view name{};
  Json tile{};
  Size size{};
  Vec2 pivot{};
  bool round = false;
  double opacity = 1;
  Fit fit = Fit::inside;
  Borders borders{};
};

/// A project's "defs", with the gaps of older versions filled as the editor fills them. The JSON must outlive it.
class Definitions {
 public:
  Definitions(const Json& defs, LoadContext& context);

  /// These fail if `uid` names nothing.
  [[nodiscard]] const TilesetDefinition& tileset(const Json& uid) const;
  [[nodiscard]] const LayerDefinition& layer(const Json& uid) const;
  [[nodiscard]] const EntityDefinition& entity(const Json& uid) const;

 private:
  std::map<int, TilesetDefinition> tilesets_;
  std::map<int, LayerDefinition> layers_;
  std::map<int, EntityDefinition> entities_;
};

/// A tileset's image, read only once something shows it. None, with a warning, if the project does not hold it.
Texture load_sheet(const TilesetDefinition& tileset, LoadContext& context);

}  // namespace diorama::ldtk
