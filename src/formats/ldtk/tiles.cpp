#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_map>

#include "core/numbers.hpp"
#include "formats/ldtk/stored_tiles.hpp"

namespace diorama::ldtk {
namespace {

Region moved(Region region, Point by) { return {region.x + by.x, region.y + by.y, region.width, region.height}; }

/// A place in a stack of tile layers. They are painted from the bottom, each row by row.
struct StackSlot {
  int height = 0, row = 0, column = 0;
  [[nodiscard]] bool follows(const StackSlot& other) const {
    return std::tie(height, row, column) > std::tie(other.height, other.row, other.column);
  }
};

/// Gives each tile the lowest slot of its cell that is painted after all the earlier tiles near it.
class TileStacker {
 public:
  /// Squares of whole cells, each as large as a tile, so that no tile touches more than four.
  TileStacker(int grid, int tile_side) : square_((tile_side + grid - 1) / grid * grid) {}

  /// `cell` holds the top-left corner of `area`.
  StackSlot place(Point cell, Region area) {
    StackSlot slot{0, cell.y, cell.x};
    for_each_square(area, [&](StackSlot& latest) {
      slot.height = std::max(slot.height, latest.height);
      if (!slot.follows(latest)) ++slot.height;
    });
    for_each_square(area, [&](StackSlot& latest) { latest = slot; });
    return slot;
  }

 private:
  template <class Visit>
  void for_each_square(Region area, const Visit& visit) {
    for (int y = floor_divide(area.y, square_); y * square_ < area.y + area.height; ++y) {
      for (int x = floor_divide(area.x, square_); x * square_ < area.x + area.width; ++x) {
        visit(latest_.try_emplace((std::int64_t{y} << 32) + x, StackSlot{.height = -1}).first->second);
      }
    }
  }

  int square_;
  std::unordered_map<std::int64_t, StackSlot> latest_;
};

class TileReader {
 public:
  TileReader(const Layer& layer, const TilesetDefinition& tileset, const Texture& sheet, TileCollision collision,
             LoadContext& context)
      : layer_(layer),
        tileset_(tileset),
        sheet_(sheet),
        collision_(collision),
        context_(context),
        stacker_(layer.grid, tileset.tile_side) {}

  void add(const StoredTile& tile) {
    TileRef ref{.flip_x = (tile.flips & 1) != 0, .flip_y = (tile.flips & 2) != 0};
    const Point corner{tile.at.x + alignment(layer_.definition.tile_pivot.x, ref.flip_x),
                       tile.at.y + alignment(layer_.definition.tile_pivot.y, ref.flip_y)};

    const Region in_image = part_in_image(tile.source);
    if (in_image.empty()) {
      return context_.warn(tile.json.place(), "this tile lies outside its tileset's image, and is not drawn");
    }
    const Region area = intersection(moved(mirrored(in_image, ref), corner), layer_.clip);
    if (area.empty()) return;
    const Region texels = moved(mirrored(moved(area, {-corner.x, -corner.y}), ref), tile.source);

    const int grid = layer_.grid;
    const Point cell{floor_divide(area.x, grid), floor_divide(area.y, grid)};
    const Point offset{area.x - cell.x * grid, area.y + area.height - (cell.y + 1) * grid};
    ref.tile = number_of(tile.id, texels, offset, tile.opacity);
    const StackSlot slot = stacker_.place(cell, area);
    height_ = std::max(height_, slot.height + 1);
    placed_.emplace_back(slot, ref);
  }

  std::vector<TileLayer> finish() && {
    // Each layer of the stack takes a block of cells, and a little for each kind of tile.
    context_.spend_cells(std::uint64_t(height_) * (256 + tiles_.size()), layer_.json.place());
    const TileLayer empty{layer_.lattice(), std::make_shared<std::vector<Tile>>(std::move(tiles_))};
    std::vector<TileLayer> stack(height_, empty);
    for (const auto& [slot, ref] : placed_) stack[slot.height].set({slot.column, slot.row}, ref);
    return stack;
  }

 private:
  /// A tile of another size than its cell is aligned at the pivot, and mirrored about the cell.
  [[nodiscard]] int alignment(double pivot, bool flipped) const {
    return static_cast<int>(std::floor((layer_.grid - tileset_.tile_side) * (flipped ? 1 - pivot : pivot)));
  }

  /// From the tile's own corner. An image need not be a whole number of tiles.
  [[nodiscard]] Region part_in_image(Point source) const {
    const Region whole{0, 0, tileset_.tile_side, tileset_.tile_side};
    if (context_.is_placeholder(sheet_)) return whole;
    return intersection(whole, {-source.x, -source.y, sheet_.size().width, sheet_.size().height});
  }

  [[nodiscard]] Region mirrored(Region part, TileRef ref) const {
    if (ref.flip_x) part.x = tileset_.tile_side - part.x - part.width;
    if (ref.flip_y) part.y = tileset_.tile_side - part.y - part.height;
    return part;
  }

  std::uint32_t number_of(int id, Region texels, Point offset, double opacity) {
    std::uint32_t& number =
        numbers_[{{id, texels.x, texels.y, texels.width, texels.height, offset.x, offset.y}, opacity}];
    if (number != 0) return number;
    tiles_.push_back({.image = context_.crop(sheet_, texels),
                      .offset = {double(offset.x), double(offset.y)},
                      .opacity = opacity,
                      .id = id,
                      .properties = properties_of(id),
                      .collision = collision_});
    return number = static_cast<std::uint32_t>(tiles_.size());
  }

  Value properties_of(int id) {
    const auto found = tileset_.notes.find(id);
    if (found == tileset_.notes.end()) return {};
    const TileMetadata& notes = found->second;
    Value::Array tags;
    for (const std::string_view tag : notes.tags) tags.emplace_back(copy_for_tile(tag, layer_, context_));
    Value properties;
    if (!tags.empty()) properties.set("tags", std::move(tags));
    if (!notes.data.empty()) properties.set("data", copy_for_tile(notes.data, layer_, context_));
    return properties;
  }

  const Layer& layer_;
  const TilesetDefinition& tileset_;
  const Texture& sheet_;
  TileCollision collision_;
  LoadContext& context_;
  TileStacker stacker_;
  int height_ = 0;
  std::vector<Tile> tiles_;
  std::map<std::pair<std::array<int, 7>, double>, std::uint32_t> numbers_;  // By all that `number_of` takes.
  std::vector<std::pair<StackSlot, TileRef>> placed_;
};

}  // namespace

std::vector<TileLayer> read_tiles(const Layer& layer, const TilesetDefinition& tileset, TileCollision collision,
                                  const LevelContext& level) {
  const auto is_empty = [&](std::string_view key) { return layer.json[key].size() == 0; };
  if (is_empty("gridTiles") && is_empty("autoLayerTiles") && is_empty("autoTiles")) return {};
  const Texture sheet = load_sheet(tileset, level.context);
  if (!sheet) return {};

  TileReader reader{layer, tileset, sheet, collision, level.context};
  for_each_stored_tile(layer, tileset, level, [&](const StoredTile& tile) { reader.add(tile); });
  return std::move(reader).finish();
}

}  // namespace diorama::ldtk
