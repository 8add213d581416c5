#pragma once

#include <diorama/node.hpp>
#include <diorama/result.hpp>
#include <map>

// What Tiled's files say, whichever their syntax and version.

namespace diorama::tiled {

using Properties = std::map<std::string, Value>;

/// A tile's number across all the tilesets of a map, under four bits that mirror and turn it.
struct Gid {
  static constexpr std::uint32_t max = 0xffffffff;
  std::uint32_t bits = 0;

  [[nodiscard]] std::uint32_t number() const { return bits & 0x0fffffffU; }
  [[nodiscard]] std::uint32_t diagonal() const { return bits >> 29 & 1; }
  /// `TileRef::tile` is left at 0.
  [[nodiscard]] TileRef flips(bool hexagonal) const {
    const std::uint32_t third_of_a_turn = bits >> 28 & 1;
    TileRef ref;
    ref.flip_x = bits >> 31 & 1;
    ref.flip_y = bits >> 30 & 1;
    ref.flip_diagonal = hexagonal ? 0 : diagonal();
    ref.sixths = hexagonal ? diagonal() + 2 * third_of_a_turn : 0;
    return ref;
  }
};

/// An image, which is not decoded until something shows it.
struct ImageSource {
  std::string source{};
  Texture embedded{};          ///< In place of a source.
  std::optional<Color> key{};  ///< The colour that stands for clear.
  Size size{};                 ///< As the editor last saw it.
  Place place{};

  explicit operator bool() const { return !source.empty() || embedded; }
};

struct Tileset;

/// A tileset as a map or a template lists it.
struct TilesetUse {
  std::uint32_t first_gid = 1;
  std::string source{};  ///< Empty for one that is embedded.
  const Tileset* embedded = nullptr;
  Place place{};
};

/// What a text object says. The box that it lies in is the object's.
struct Label {
  std::string text{};
  int pixel_size = 16;
  bool wrap = false;
  Color color = black;
  Align align = Align::left;
  double vertical_align = 0;  ///< From 0, at the top, to 1.
};

/// With all that it takes from its template.
struct Object {
  enum class Form { rectangle, ellipse, capsule, point, polygon, polyline };

  int id = 0;
  std::string name{}, class_name{};
  Properties properties{};
  Vec2 position{}, size{};
  double rotation = 0, opacity = 1;
  bool visible = true;
  Form form = Form::rectangle;
  std::vector<Vec2> points{};
  std::optional<Label> label{};
  Gid gid{};
  const std::vector<TilesetUse>* tilesets = nullptr;  ///< Its template's, if `gid` counts from those.
  Place place{};
  int place_in_layer = 0;  ///< In the file.
};

/// What a tileset says about one of its tiles.
struct TileEntry {
  struct AnimationFrame {
    int tile = 0, milliseconds = 0;
  };

  std::string class_name{};
  Properties properties{};
  ImageSource picture{};  ///< In a collection of images.
  Region region{};        ///< Of that picture; all of it if empty.
  std::vector<AnimationFrame> animation{};
  std::vector<Object> colliders{};
  Place place{};

  [[nodiscard]] bool has_data() const { return !class_name.empty() || !properties.empty() || !colliders.empty(); }
};

struct Tileset {
  std::string name{};
  Properties properties{};
  ImageSource atlas{};  ///< None for a collection of images.
  Size tile{};
  int margin = 0, spacing = 0;
  Vec2 offset{};
  std::optional<Vec2> object_anchor{};  ///< As fractions of a tile object's box.
  bool fills_cell = false, keeps_aspect = false;
  std::optional<Size> isometric_grid{};  ///< The one that colliders are drawn on.
  std::map<int, TileEntry> tiles{};
};

/// The cells of a finite layer, or one chunk of an infinite one, row by row. They may end before the region does.
struct Chunk {
  Region region{};
  std::vector<Gid> gids{};
  Place place{};
};

struct Layer {
  enum class Kind { tiles, objects, image, group };

  Kind kind = Kind::group;
  std::string name{}, class_name{};
  Properties properties{};
  Vec2 offset{}, parallax{1, 1};
  double opacity = 1;
  Color tint = white;
  bool visible = true;
  std::optional<Blend> blend{};
  Place place{};

  std::vector<Chunk> chunks{};
  std::vector<Object> objects{};  ///< In the order in which they are painted.
  ImageSource picture{};
  Repeat repeat = Repeat::none;
  std::vector<Layer> layers{};
};

struct Map {
  enum class Orientation { orthogonal, oblique, isometric, staggered, hexagonal };

  std::string class_name{};
  Properties properties{};
  std::optional<Color> background{};
  Vec2 parallax_origin{};

  Orientation orientation = Orientation::orthogonal;
  Size size{}, tile{};
  bool infinite = false;
  bool right_to_left = false, bottom_to_top = false;
  Vec2 skew{};
  int hex_side = 0;
  bool even_hexagons = false;  ///< Their size is rounded down to even, whatever the side.
  bool stagger_x = false, stagger_even = false;

  std::vector<TilesetUse> tilesets{};  ///< By rising first gid.
  std::vector<Layer> layers{};
  Place place{};
};

/// Calls `visit` for each layer and group, parents first. `Limits::nesting` bounds the recursion.
template <class Visit>
void for_each_layer(const std::vector<Layer>& layers, const Visit& visit) {
  for (const Layer& layer : layers) {
    visit(layer);
    for_each_layer(layer.layers, visit);
  }
}

}  // namespace diorama::tiled
