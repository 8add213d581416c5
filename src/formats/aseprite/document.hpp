#pragma once

#include <map>
#include <vector>

#include "formats/aseprite/blend.hpp"
#include "formats/aseprite/tag.hpp"

namespace diorama::aseprite {

/// Each value is the number of bytes that a pixel takes.
enum class ColorMode : std::uint8_t { indexed = 1, grey = 2, rgba = 4 };

/// Only the entries that a pixel can name.
using Palette = std::vector<Color>;

inline constexpr int no_group = -1;

struct Layer {
  bool shown = true;        ///< It and its groups are visible, and it is not there only to trace from.
  bool background = false;  ///< Shows the palette's transparent entry as a colour.
  bool is_group = false;
  BlendMode blend = BlendMode::normal;
  int opacity = 255;
  int group = no_group;  ///< The group that it is painted into, in a file whose groups are painted apart.
  int rank = 0;          ///< Among what is painted into the same picture, from the bottom.
  std::uint32_t tileset = 0;
};

/// Which bits of a tile map's entry mean what.
struct TileMasks {
  std::uint32_t id = 0, flip_x = 0, flip_y = 0, flip_diagonal = 0;
};

/// One layer's picture in one frame.
struct Cel {
  int layer = 0, z_index = 0, opacity = 255;
  Region area{};  ///< A tile map's size is in tiles.
  std::string_view data{};
  bool compressed = false;
  std::optional<TileMasks> tiles{};
  std::size_t offset = 0;  ///< In the file.
};

struct Tileset {
  Size tile{};
  std::uint32_t count = 0;
  std::string pixels{};  ///< The tiles, one below the other. Empty if they are in another file; short if damaged.
};

struct StoredFrame {
  int milliseconds = 0;
  std::size_t palette = 0;
  std::map<int, Cel> cels{};  ///< By layer.
};

/// An .ase or .aseprite file, with its cels still compressed. The file must outlive it.
struct Document {
  const File* file = nullptr;
  Size size{};
  ColorMode mode = ColorMode::rgba;
  std::uint8_t transparent_index = 0;
  std::vector<Layer> layers{};
  std::vector<StoredFrame> frames{};
  std::vector<Palette> palettes{};
  std::map<std::uint32_t, Tileset> tilesets{};
  std::vector<Tag> tags{};
};

bool is_document(const File& file);
/// Warns of each damaged part and leaves it out, as Aseprite does. Fails if the file breaks off before any cel.
Document read_document(const File& file, LoadContext& context);

/// A frame's visible layers as one picture.
Image flatten(const Document& document, int frame, LoadContext& context);
Image first_frame(const File& file, LoadContext& context);

}  // namespace diorama::aseprite
