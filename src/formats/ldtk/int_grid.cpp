#include <fmt/core.h>

#include <cmath>

#include "formats/ldtk/level.hpp"

namespace diorama::ldtk {
namespace {

class IntGridReader {
 public:
  IntGridReader(const Layer& layer, bool colored, LoadContext& context)
      : layer_(layer), colored_(colored), context_(context) {}

  TileLayer read() && {
    const Size size = read_size();
    columns_ = size.width;
    cell_count_ = area_of(size);
    context_.spend_cells(cell_count_, layer_.json.place());

    // A layer is given its tiles before its cells, so the first pass only finds which tiles there are.
    for_each_value([&](Point cell, int value, const Json& source) { tile_for(cell, value, source); });
    TileLayer result{layer_.lattice(), std::make_shared<std::vector<Tile>>(std::move(tiles_))};
    for_each_value([&](Point cell, int value, const Json& source) { result.set(cell, tile_for(cell, value, source)); });
    return result;
  }

 private:
  static std::int64_t area_of(Size size) { return std::int64_t{size.width} * size.height; }

  /// The size that was saved, if the values fill it. Otherwise they run along the level's own rows, as in the editor.
  [[nodiscard]] Size read_size() const {
    const Lenient lenient{context_};
    const Range across{.min = 0, .max = std::floor(side.max / layer_.grid) + 1};
    const Size own = layer_.cells();
    const Size saved{lenient.integer_or(layer_.json["__cWid"], own.width, across),
                     lenient.integer_or(layer_.json["__cHei"], own.height, across)};
    const Json list = layer_.json["intGridCsv"];
    const auto count = static_cast<std::int64_t>(list.size());
    if (is_sparse() || count == area_of(saved)) return saved;
    if (count != area_of(own)) {
      context_.warn(list.place(),
                    fmt::format(R"("intGridCsv" has {} values, but the layer has {} cells; the rest are {})", count,
                                area_of(own), count < area_of(own) ? "empty" : "left out"));
    }
    return own;
  }

  /// Before 0.8, only the filled cells were listed, with values from 0.
  [[nodiscard]] bool is_sparse() const { return !layer_.json["intGridCsv"] && layer_.json["intGrid"]; }

  template <class Visit>
  void for_each_value(const Visit& visit) const {
    const Lenient lenient{context_};
    const auto cell_at = [&](std::int64_t index) { return Point{int(index % columns_), int(index / columns_)}; };
    if (is_sparse()) {
      return lenient.for_each(layer_.json["intGrid"], "cell", [&](const Json& entry) {
        const Point cell = cell_at(entry["coordId"].integer64({.min = 0, .max = double(cell_count_ - 1)}));
        if (const int value = entry["v"].integer({.min = -1, .max = side.max}) + 1) visit(cell, value, entry);
      });
    }
    std::int64_t index = 0;
    for (const Json entry : lenient.items(layer_.json["intGridCsv"])) {
      if (index == cell_count_) break;
      if (const int value = lenient.integer(entry, 0); value > 0) visit(cell_at(index), value, entry);
      ++index;
    }
  }

  /// A colour stops at the level's edge, so a cell that crosses it has a tile of its own.
  TileRef tile_for(Point cell, int value, const Json& source) {
    const int grid = layer_.grid;
    const Region clip{layer_.clip.x - cell.x * grid, layer_.clip.y - cell.y * grid, layer_.clip.width,
                      layer_.clip.height};
    Region painted = intersection({0, 0, grid, grid}, clip);
    if (!colored_ || painted.empty()) painted = {};
    std::uint32_t& number = numbers_[{value, painted.x, painted.y, painted.width, painted.height}];
    if (number == 0) {
      tiles_.push_back(make_tile(value, painted, source));
      number = static_cast<std::uint32_t>(tiles_.size());
    }
    return {.tile = number};
  }

  [[nodiscard]] Tile make_tile(int value, Region painted, const Json& source) const {
    const auto found = layer_.definition.values.find(value);
    if (found == layer_.definition.values.end()) {
      context_.warn(source.place(), fmt::format("the layer does not define the IntGrid value {}", value));
      return {.id = value};
    }
    const IntGridValue& meaning = found->second;
    Tile tile{.id = value,
              .name = copy_for_tile(meaning.name, layer_, context_),
              .class_name = copy_for_tile(meaning.group, layer_, context_)};
    tile.properties.set("color", to_string(meaning.color));
    if (!painted.empty()) {
      tile.image = meaning.color;
      tile.size = Vec2{double(painted.width), double(painted.height)};
      tile.offset = {double(painted.x), double(painted.y + painted.height - layer_.grid)};
    }
    return tile;
  }

  const Layer& layer_;
  bool colored_;
  LoadContext& context_;
  int columns_ = 0;
  std::int64_t cell_count_ = 0;
  std::vector<Tile> tiles_;
  std::map<std::array<int, 5>, std::uint32_t> numbers_;  // By value and painted part.
};

}  // namespace

TileLayer read_int_grid(const Layer& layer, bool colored, const LevelContext& level) {
  return IntGridReader{layer, colored, level.context}.read();
}

}  // namespace diorama::ldtk
