// Follows docs/ase-file-specs.md of Aseprite 1.3.

#include "formats/aseprite/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/aseprite/inflate.hpp"
#include "formats/common/byte_reader.hpp"
#include "formats/common/tolerate.hpp"

namespace diorama::aseprite {
namespace {

enum class ChunkType : std::uint16_t {
  old_palette = 0x0004,
  old_six_bit_palette = 0x0011,
  layer = 0x2004,
  cel = 0x2005,
  cel_extra = 0x2006,
  color_profile = 0x2007,
  external_files = 0x2008,
  mask = 0x2016,
  path = 0x2017,
  tags = 0x2018,
  palette = 0x2019,
  user_data = 0x2020,
  old_slices = 0x2021,
  slice = 0x2022,
  tileset = 0x2023,
};
enum class CelType : std::uint16_t { raw, linked, compressed, tile_map };

constexpr std::size_t most_colors = 256;

std::string_view read_name(ByteReader& in) { return in.bytes(in.u16()); }
Size read_size(ByteReader& in) { return {in.u16(), in.u16()}; }

/// A chunk starts with a length that counts its own four bytes.
ByteReader take_chunk(ByteReader& in) {
  const Place place = in.place();
  const std::uint32_t length = in.u32();
  if (length < 6) fail(place, "the Aseprite file is corrupt: a chunk is too short");
  return in.part(length - 4);
}

class DocumentReader {
 public:
  DocumentReader(const File& file, LoadContext& context) : context_(context), document_{.file = &file} {}

  Document read() && {
    ByteReader in{*document_.file};
    const int frame_count = read_header(in.part(128));
    try {
      for (int frame = 0; frame < frame_count; ++frame) read_frame(in);
    } catch (const Failure& failure) {
      if (failure.fatal || !has_cel_) throw;
      context_.warn(failure.problem.place, failure.problem.message + "; the rest of the file is left out");
    }
    return std::move(document_);
  }

 private:
  struct OpenGroup {
    int layer = 0, level = 0;
  };

  int read_header(ByteReader in) {
    in.skip(6);
    const int frame_count = in.u16();
    if (frame_count == 0) context_.warn(document_.file->place(6), "the Aseprite file counts no frames; one is read");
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
    in.skip(3);
    const std::size_t colors = in.u16();
    document_.palettes.emplace_back(colors == 0 ? most_colors : std::min(colors, most_colors), black);
    return std::max(frame_count, 1);
  }

  void read_frame(ByteReader& in) {
    constexpr std::uint32_t header_size = 16, count_is_elsewhere = 0xffff;
    const Place place = in.place();
    const std::uint64_t start = in.offset();
    ByteReader header = in.part(header_size);
    const std::uint64_t end = start + header.u32();
    const bool marked = header.u16() == 0xf1fa;
    if (!marked && (end < in.offset() || end > document_.file->bytes.size())) {
      fail(place, "the Aseprite file is corrupt: no frame starts here");
    }
    const std::uint32_t old_count = header.u16();
    const int milliseconds = header.u16();
    header.skip(2);
    const std::uint32_t new_count = header.u32();
    document_.frames.push_back(
        {marked && milliseconds > 0 ? milliseconds : default_milliseconds_, document_.palettes.size() - 1});
    own_palette_ = false;

    if (!marked) context_.warn(place, "this frame's header is damaged, so the frame is left empty");
    const bool new_counts = new_count != 0 && (old_count == 0 || old_count == count_is_elsewhere);
    for (std::uint32_t left = new_counts ? new_count : old_count; marked && left > 0 && in.offset() != end; --left) {
      const ByteReader chunk = take_chunk(in);
      tolerate(context_, "it is left out", [&] { read_chunk(chunk); });
    }
    if (end > in.offset()) in.seek(std::min<std::uint64_t>(end, document_.file->bytes.size()));
  }

  void read_chunk(ByteReader in) {
    const Place place = in.place();
    const std::uint16_t type = in.u16();
    switch (static_cast<ChunkType>(type)) {
      case ChunkType::old_palette: return read_old_palette(in, 255);
      case ChunkType::old_six_bit_palette: return read_old_palette(in, 63);
      case ChunkType::layer: return read_layer(in);
      case ChunkType::cel: return read_cel(in);
      case ChunkType::tags: return read_tags(in);
      case ChunkType::palette: return read_palette(in);
      case ChunkType::tileset: return read_tileset(in);
      case ChunkType::cel_extra:
      case ChunkType::color_profile:
      case ChunkType::external_files:
      case ChunkType::mask:
      case ChunkType::path:
      case ChunkType::user_data:
      case ChunkType::old_slices:
      case ChunkType::slice: return;  // These change no pixel.
    }
    fail(place, fmt::format("this chunk is of the unknown type {:#06x}", type));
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
        if (index >= most_colors) continue;
        palette.resize(std::max(palette.size(), index + 1), black);
        palette[index] = color;
      }
    }
  }

  void read_palette(ByteReader& in) {
    has_new_palette_ = true;
    Palette& palette = palette_to_change();
    const std::size_t size = in.u32(), first = in.u32(), last = in.u32();
    if (size > 0) palette.resize(std::min(size, most_colors), black);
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
    const int index = static_cast<int>(document_.layers.size());
    document_.layers.push_back({.shown = false});  // One that is left out keeps its number.
    const int flags = in.u16(), type = in.u16(), level = in.u16();
    in.skip(4);
    Layer layer{.shown = (flags & (visible | reference)) == visible, .background = (flags & background) != 0};
    const auto blend = static_cast<BlendMode>(in.u16());
    const int opacity = in.u8();
    if (!layer.background) layer.blend = blend;
    if (!layer.background && layers_have_opacity_) layer.opacity = opacity;
    in.skip(3);
    const std::string_view name = read_name(in);
    if (type == tile_map_type) layer.tileset = in.u32();

    if (type > tile_map_type) fail(place, fmt::format("the layer {} is of an unknown kind", quote(name)));
    if (layer.blend > BlendMode::divide) {
      context_.warn(place, fmt::format("the layer {} has an unknown blend mode, and is drawn as normal", quote(name)));
      layer.blend = BlendMode::normal;
    }
    while (!open_groups_.empty() && open_groups_.back().level >= level) open_groups_.pop_back();
    if (level > std::ssize(open_groups_)) {
      context_.warn(place, fmt::format("the layer {} is inside a group that is not there", quote(name)));
    }
    if (!open_groups_.empty()) {
      layer.shown &= document_.layers[open_groups_.back().layer].shown;
      if (groups_paint_apart_) layer.group = open_groups_.back().layer;
    }
    layer.rank = member_counts_[layer.group]++;
    layer.is_group = type == group_type;
    if (layer.is_group) open_groups_.push_back({index, level});
    document_.layers.back() = layer;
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
    if (type > CelType::tile_map) fail(place, "this cel is of an unknown kind");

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
      cel.data = in.bytes(cel.compressed ? in.remaining() : std::min<std::uint64_t>(in.remaining(), raw_size));
      if (!cel.compressed && cel.data.size() < raw_size) {
        context_.warn(place, "this cel ends too soon; the pixels that it lacks are left clear");
      }
    }
    cel.area.x = corner.x;
    cel.area.y = corner.y;
    document_.frames.back().cels[cel.layer] = cel;
    has_cel_ = true;
  }

  [[nodiscard]] const Cel& linked_cel(std::size_t frame, int layer, const Place& place) const {
    if (frame >= document_.frames.size() || !document_.frames[frame].cels.contains(layer)) {
      fail(place, fmt::format("this cel is linked to one in frame {}, which has none", frame));
    }
    return document_.frames[frame].cels.at(layer);
  }

  static TileMasks read_tile_masks(ByteReader& in) {
    const Place place = in.place();
    if (const int bits = in.u16(); bits != 32)
      fail(place, fmt::format("this tile map has {} bits a tile, not 32", bits));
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
    const std::size_t length = in.u32();
    tileset.pixels = inflate_pixels(in.bytes(std::min(length, in.remaining())), size, place, context_);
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
      if (tag.direction > Direction::ping_pong_reverse) {
        context_.warn(tag.place,
                      fmt::format("the tag {} has an unknown direction, and plays forward", quote(tag.name)));
        tag.direction = Direction::forward;
      }
      document_.tags.push_back(std::move(tag));
    }
  }

  LoadContext& context_;
  Document document_;
  bool layers_have_opacity_ = false, groups_paint_apart_ = false;
  bool has_new_palette_ = false, own_palette_ = false, has_cel_ = false;
  int default_milliseconds_ = 0;
  std::vector<OpenGroup> open_groups_;
  std::map<int, int> member_counts_;  // By group.
};

}  // namespace

bool is_document(const File& file) { return file.bytes.size() >= 6 && file.bytes.compare(4, 2, "\xe0\xa5") == 0; }

Document read_document(const File& file, LoadContext& context) { return DocumentReader{file, context}.read(); }

}  // namespace diorama::aseprite
