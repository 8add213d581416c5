// Follows docs/ase-file-specs.md of Aseprite 1.3.

#include "formats/aseprite/document.hpp"

#include <fmt/core.h>

#include "formats/common/byte_reader.hpp"
#include "formats/common/compression.hpp"

namespace diorama::aseprite {
namespace {

enum class ChunkType : std::uint16_t {
  old_palette = 0x0004,
  old_six_bit_palette = 0x0011,
  layer = 0x2004,
  cel = 0x2005,
  tags = 0x2018,
  palette = 0x2019,
  tileset = 0x2023,
};
enum class CelType : std::uint16_t { raw, linked, compressed, tile_map };

std::string_view read_name(ByteReader& in) { return in.bytes(in.u16()); }
Size read_size(ByteReader& in) { return {in.u16(), in.u16()}; }

/// Frames and chunks start with a length that counts its own four bytes.
ByteReader read_block(ByteReader& in) {
  const Place place = in.place();
  const std::uint32_t length = in.u32();
  if (length < 6) fail(place, "the Aseprite file is corrupt: a frame or a chunk is too short");
  return in.part(length - 4);
}

class DocumentReader {
 public:
  DocumentReader(const File& file, LoadContext& context) : context_(context), document_{.file = &file} {}

  Document read() && {
    ByteReader in{*document_.file};
    const int frame_count = read_header(in.part(128));
    document_.palettes.emplace_back();
    for (int frame = 0; frame < frame_count; ++frame) read_frame(read_block(in));
    return std::move(document_);
  }

 private:
  int read_header(ByteReader in) {
    in.skip(6);
    const int frame_count = in.u16();
    if (frame_count == 0) fail(document_.file->place(6), "the Aseprite file has no frames");
    document_.size = read_size(in);
    const int bits = in.u16();
    if (bits != 8 && bits != 16 && bits != 32) {
      fail(document_.file->place(12), fmt::format("the colour depth must be 8, 16 or 32 bits, not {}", bits));
    }
    document_.mode = static_cast<ColorMode>(bits / 8);
    const std::uint32_t flags = in.u32();
    layers_have_opacity_ = (flags & 1) != 0;
    groups_paint_apart_ = (flags & 2) != 0;
    default_milliseconds_ = in.u16();
    in.skip(8);
    document_.transparent_index = in.u8();
    return frame_count;
  }

  void read_frame(ByteReader in) {
    const Place place = in.place();
    if (in.u16() != 0xf1fa) fail(place, "the Aseprite file is corrupt: no frame starts here");
    const std::uint32_t old_count = in.u16();
    const int milliseconds = in.u16();
    in.skip(2);
    const std::uint32_t new_count = in.u32();
    document_.frames.push_back(
        {milliseconds > 0 ? milliseconds : default_milliseconds_, document_.palettes.size() - 1});
    own_palette_ = false;
    for (std::uint32_t left = new_count != 0 ? new_count : old_count; left > 0; --left) read_chunk(read_block(in));
  }

  void read_chunk(ByteReader in) {
    switch (static_cast<ChunkType>(in.u16())) {
      case ChunkType::old_palette: return read_old_palette(in, 255);
      case ChunkType::old_six_bit_palette: return read_old_palette(in, 63);
      case ChunkType::layer: return read_layer(in);
      case ChunkType::cel: return read_cel(in);
      case ChunkType::tags: return read_tags(in);
      case ChunkType::palette: return read_palette(in);
      case ChunkType::tileset: return read_tileset(in);
      default: return;  // Slices, user data and colour profiles change no pixel.
    }
  }

  /// A change holds from its frame on.
  Palette& palette_to_change() {
    if (!std::exchange(own_palette_, true)) {
      document_.frames.back().palette = document_.palettes.size();
      document_.palettes.push_back(Palette{document_.palettes.back()});
    }
    return document_.palettes.back();
  }

  void read_old_palette(ByteReader& in, int full) {
    if (has_new_palette_) return;
    Palette& palette = palette_to_change();
    const auto channel = [&] { return static_cast<std::uint8_t>((in.u8() * 255 + full / 2) / full); };
    std::size_t index = 0;
    for (int packets = in.u16(); packets > 0; --packets) {
      index += in.u8();
      const int count = in.u8();
      for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
        const Color color{channel(), channel(), channel()};
        if (index < palette.size()) palette[index] = color;
      }
    }
  }

  void read_palette(ByteReader& in) {
    has_new_palette_ = true;
    Palette& palette = palette_to_change();
    in.skip(4);
    const std::size_t first = in.u32(), last = in.u32();
    in.skip(8);
    for (std::size_t index = first; index <= last && index < palette.size(); ++index) {
      const bool named = (in.u16() & 1) != 0;
      palette[index] = {in.u8(), in.u8(), in.u8(), in.u8()};
      if (named) read_name(in);
    }
  }

  void read_layer(ByteReader& in) {
    constexpr int visible = 1, background = 8, reference = 64, group_type = 1, tile_map_type = 2;
    const Place place = in.place();
    const int flags = in.u16(), type = in.u16();
    const std::size_t level = in.u16();
    in.skip(4);
    Layer layer{.shown = (flags & (visible | reference)) == visible, .background = (flags & background) != 0};
    const auto blend = static_cast<BlendMode>(in.u16());
    const int opacity = in.u8();
    if (!layer.background) layer.blend = blend;
    if (!layer.background && layers_have_opacity_) layer.opacity = opacity;
    in.skip(3);
    const std::string_view name = read_name(in);
    if (type == tile_map_type) layer.tileset = in.u32();

    if (type > tile_map_type) context_.warn(place, fmt::format("the layer {} is of an unknown kind", quote(name)));
    if (layer.blend > BlendMode::divide) {
      context_.warn(place, fmt::format("the layer {} has an unknown blend mode, and is drawn as normal", quote(name)));
      layer.blend = BlendMode::normal;
    }
    if (level > open_groups_.size()) fail(place, fmt::format("the layer {} is inside no group", quote(name)));
    open_groups_.resize(level);
    if (level > 0) {
      layer.shown &= document_.layers[open_groups_.back()].shown;
      if (groups_paint_apart_) layer.group = open_groups_.back();
    }
    layer.rank = member_counts_[layer.group]++;
    layer.is_group = type == group_type;
    if (layer.is_group) open_groups_.push_back(static_cast<int>(document_.layers.size()));
    document_.layers.push_back(layer);
  }

  void read_cel(ByteReader& in) {
    const Place place = in.place();
    Cel cel{.offset = in.offset()};
    cel.layer = in.u16();
    if (std::size_t(cel.layer) >= document_.layers.size()) fail(place, "this cel belongs to no layer");
    if (document_.layers[cel.layer].is_group) fail(place, "this cel belongs to a group, which cannot hold one");
    const Point corner{in.i16(), in.i16()};
    cel.opacity = in.u8();
    const auto type = static_cast<CelType>(in.u16());
    cel.z_index = in.i16();
    in.skip(5);
    if (type > CelType::tile_map) return context_.warn(place, "a cel of an unknown kind is left out");

    if (type == CelType::linked) {
      const Cel& source = linked_cel(in.u16(), cel.layer, place);
      cel.area = source.area;
      cel.data = source.data;
      cel.compressed = source.compressed;
      cel.tiles = source.tiles;
    } else {
      cel.area = {0, 0, in.u16(), in.u16()};
      if (type == CelType::tile_map) cel.tiles = read_tile_masks(in);
      cel.compressed = type != CelType::raw;
      const std::uint64_t raw_size = std::uint64_t(cel.area.width) * cel.area.height * int(document_.mode);
      cel.data = in.bytes(cel.compressed ? in.remaining() : raw_size);
    }
    cel.area.x = corner.x;
    cel.area.y = corner.y;
    document_.frames.back().cels[cel.layer] = cel;
  }

  [[nodiscard]] const Cel& linked_cel(std::size_t frame, int layer, const Place& place) const {
    if (frame >= document_.frames.size() || !document_.frames[frame].cels.contains(layer)) {
      fail(place, fmt::format("this cel is linked to one in frame {}, which has none", frame));
    }
    return document_.frames[frame].cels.at(layer);
  }

  static TileMasks read_tile_masks(ByteReader& in) {
    const Place place = in.place();
    if (in.u16() != 32) fail(place, "a tile map must have 32 bits a tile");
    const TileMasks masks{in.u32(), in.u32(), in.u32(), in.u32()};
    in.skip(10);
    return masks;
  }

  void read_tileset(ByteReader& in) {
    constexpr std::uint32_t has_link = 1, has_pixels = 2;
    const Place place = in.place();
    Tileset& tileset = document_.tilesets[in.u32()] = {};
    const std::uint32_t flags = in.u32();
    tileset.count = in.u32();
    tileset.tile = read_size(in);
    in.skip(16);
    read_name(in);
    if ((flags & has_link) != 0) in.skip(8);
    if ((flags & has_pixels) == 0 || tileset.count == 0) return;
    const std::int64_t height = std::int64_t{tileset.tile.height} * tileset.count;
    context_.spend_pixels(tileset.tile.width, height, place);
    const std::uint64_t size = std::uint64_t(height) * tileset.tile.width * int(document_.mode);
    tileset.pixels = decompress(in.bytes(in.u32()), Compression::zlib, size, context_.limits(), place);
  }

  void read_tags(ByteReader& in) {
    const int count = in.u16();
    in.skip(8);
    for (int index = 0; index < count; ++index) {
      Tag tag{.place = in.place()};
      tag.first = in.u16();
      tag.last = in.u16();
      tag.direction = static_cast<Direction>(in.u8());
      tag.passes = in.u16();
      in.skip(10);
      tag.name = read_name(in);
      document_.tags.push_back(std::move(tag));
    }
  }

  LoadContext& context_;
  Document document_;
  bool layers_have_opacity_ = false, groups_paint_apart_ = false;
  bool has_new_palette_ = false, own_palette_ = false;
  int default_milliseconds_ = 0;
  std::vector<int> open_groups_;
  std::map<int, int> member_counts_;  // By group.
};

}  // namespace

bool is_document(const File& file) { return file.bytes.size() >= 6 && file.bytes.compare(4, 2, "\xe0\xa5") == 0; }

Document read_document(const File& file, LoadContext& context) { return DocumentReader{file, context}.read(); }

}  // namespace diorama::aseprite
