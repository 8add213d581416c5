#include <bit>
#include <cstring>
#include <utility>

#include "formats/aseprite/document.hpp"
#include "formats/aseprite/inflate.hpp"
#include "formats/images/codecs.hpp"

namespace diorama::aseprite {
namespace {

/// Paints one frame. Until the end, its images hold straight alpha.
class FramePainter {
 public:
  FramePainter(const Document& document, const StoredFrame& frame, LoadContext& context)
      : document_(document), frame_(frame), context_(context) {
    for (const auto& [layer, cel] : frame.cels) {
      if (document.layers[layer].shown && !cel.area.empty()) enlist(layer, cel.z_index);
    }
  }

  Image paint_group(int group) {
    const Place place = document_.file->place(8);
    const auto scope = context_.nest(place);
    Image canvas = allocate_image(document_.size.width, document_.size.height, place, context_);
    for (const auto& [order, index] : members_[group]) {
      const Layer& layer = document_.layers[index];
      if (layer.is_group) {
        const Image picture = paint_group(index);
        const auto color_at = [&](int x, int y) { return std::bit_cast<Color>(picture.row(y)[x]); };
        lay(canvas, {0, 0, picture.width(), picture.height()}, layer, 255, color_at);
      } else {
        paint_cel(canvas, frame_.cels.at(index), layer);
      }
    }
    return canvas;
  }

 private:
  /// Puts a layer in its group's painting order, and that group in its own.
  void enlist(int index, int z_index) {
    for (bool group_is_new = true; group_is_new && index != no_group; z_index = 0) {
      const Layer& layer = document_.layers[index];
      group_is_new = !members_.contains(layer.group);
      members_[layer.group][{layer.rank + z_index, z_index}] = index;
      index = layer.group;
    }
  }

  template <class ColorAt>
  static void lay(Image& canvas, Region area, const Layer& layer, int cel_opacity, const ColorAt& color_at) {
    const auto opacity = static_cast<int>(multiply_bytes(layer.opacity, cel_opacity));
    const Region seen = intersection(area, {0, 0, canvas.width(), canvas.height()});
    for (int y = seen.y; y < seen.y + seen.height; ++y) {
      for (int x = seen.x; x < seen.x + seen.width; ++x) {
        Pixel& pixel = canvas.row(y)[x];
        const Color top = color_at(x - area.x, y - area.y);
        pixel = std::bit_cast<Pixel>(blend(std::bit_cast<Color>(pixel), top, layer.blend, opacity));
      }
    }
  }

  Color stored_color(std::string_view pixels, std::uint64_t index, const Layer& layer) {
    if ((index + 1) * int(document_.mode) > pixels.size()) return transparent;
    const auto byte = [&](int part) { return std::uint8_t(pixels[index * int(document_.mode) + part]); };
    if (document_.mode == ColorMode::rgba) return {byte(0), byte(1), byte(2), byte(3)};
    if (document_.mode == ColorMode::grey) return {byte(0), byte(0), byte(0), byte(1)};
    if (byte(0) == document_.transparent_index && !layer.background) return transparent;
    const Palette& palette = document_.palettes[frame_.palette];
    if (byte(0) < palette.size()) return palette[byte(0)];
    past_palette_ = true;
    return transparent;
  }

  void paint_cel(Image& canvas, const Cel& cel, const Layer& layer) {
    const Place place = document_.file->place(cel.offset);
    context_.spend_pixels(cel.area.width, cel.area.height, place);
    const std::uint64_t size = std::uint64_t(cel.area.width) * cel.area.height * (cel.tiles ? 4 : int(document_.mode));
    const std::string data = cel.compressed ? inflate_pixels(cel.data, size, place, context_) : std::string{cel.data};
    if (cel.tiles) {
      paint_tile_map(canvas, cel, data, layer);
    } else {
      lay(canvas, cel.area, layer, cel.opacity,
          [&](int x, int y) { return stored_color(data, std::uint64_t(y) * cel.area.width + x, layer); });
    }
    if (std::exchange(past_palette_, false)) {
      context_.warn(place, "this cel names colours past the end of the palette, which are left clear");
    }
  }

  void paint_tile_map(Image& canvas, const Cel& cel, std::string_view entries, const Layer& layer) {
    const Place place = document_.file->place(cel.offset);
    const auto found = document_.tilesets.find(layer.tileset);
    if (found == document_.tilesets.end() || found->second.pixels.empty()) {
      return context_.warn(place, "a tile map is left out, because its tiles are not in this file");
    }
    const Tileset& tileset = found->second;
    const Size tile = tileset.tile;
    const auto extent = [](int cells, int side) {
      return int(std::min(std::int64_t{cells} * side, std::int64_t{1} << 20));
    };
    const Region area{cel.area.x, cel.area.y, extent(cel.area.width, tile.width), extent(cel.area.height, tile.height)};
    context_.spend_pixels(std::min(area.width, canvas.width()), std::min(area.height, canvas.height()), place);

    lay(canvas, area, layer, cel.opacity, [&, masks = *cel.tiles](int x, int y) {
      const std::uint64_t at = 4 * (std::uint64_t(y / tile.height) * cel.area.width + x / tile.width);
      if (at + 4 > entries.size()) return transparent;
      std::uint32_t entry = 0;
      std::memcpy(&entry, &entries[at], 4);
      Point texel{x % tile.width, y % tile.height};
      if ((entry & masks.flip_x) != 0) texel.x = tile.width - 1 - texel.x;
      if ((entry & masks.flip_y) != 0) texel.y = tile.height - 1 - texel.y;
      if ((entry & masks.flip_diagonal) != 0) std::swap(texel.x, texel.y);
      const std::uint64_t id = std::uint64_t{entry & masks.id} >> std::countr_zero(masks.id);
      if (id >= tileset.count || texel.x >= tile.width || texel.y >= tile.height) return transparent;
      return stored_color(tileset.pixels, (id * tile.height + texel.y) * tile.width + texel.x, layer);
    });
  }

  const Document& document_;
  const StoredFrame& frame_;
  LoadContext& context_;
  std::map<int, std::map<std::pair<int, int>, int>> members_;  // For each group, its layers in painting order.
  bool past_palette_ = false;                                  // Some pixel of the cel in hand was.
};

}  // namespace

Image flatten(const Document& document, int frame, LoadContext& context) {
  Image image = FramePainter{document, document.frames[frame], context}.paint_group(no_group);
  premultiply_all(image);
  return image;
}

Image first_frame(const File& file, LoadContext& context) { return flatten(read_document(file, context), 0, context); }

}  // namespace diorama::aseprite
