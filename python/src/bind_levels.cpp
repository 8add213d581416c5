// The drawables that are too large to copy for each change: grids, tile layers and sectors.

#include "attributes.hpp"
#include "bindings.hpp"

namespace diorama::python {
namespace {

/// One that stands alone, or else a view of a node's.
template <class T>
class Level {
 public:
  explicit Level(T own) : own_(std::move(own)) {}
  explicit Level(NodeRef node) : node_(std::move(node)) {}

  [[nodiscard]] const T& read() const { return node_ ? present(node_->scene->peek().get<T>(node_->id())) : own_; }
  [[nodiscard]] nb::handle held() const { return node_ ? node_->held() : nb::handle{}; }
  T& edit() {
    if (!node_) return own_;
    const NodeId id = node_->id();
    return present(node_->scene->edit().edit<T>(id));
  }

 private:
  template <class Drawable>
  static Drawable& present(Drawable* drawable) {
    if (drawable != nullptr) return *drawable;
    PyErr_SetString(PyExc_ReferenceError, "the node has another kind of drawable now");
    throw nb::python_error{};
  }

  T own_;
  MaybeNode node_;
};

template <class T>
inline constexpr bool is_level = std::is_same_v<T, Grid> || std::is_same_v<T, TileLayer> || std::is_same_v<T, Sectors>;
/// What Python holds.
template <class T>
using Held = std::conditional_t<is_level<T>, Level<T>, T>;

/// Calls `visit` with a null pointer to each kind.
template <class Visit>
void for_each_kind(const Visit& visit) {
  [&]<class... Kinds>(const std::variant<std::monostate, Kinds...>* /*drawable*/) {
    (visit(static_cast<const Kinds*>(nullptr)), ...);
  }(static_cast<const Drawable*>(nullptr));
}

void require_found(bool found, const char* what) {
  if (!found) throw nb::index_error(fmt::format("there is no such {}", what).c_str());
}

template <class T>
nb::class_<Level<T>> bind_level(nb::module_& module, const char* name, std::string_view what) {
  const std::string doc = fmt::format("{} A node takes a copy, which `node.drawable` then changes in place.", what);
  nb::class_<Level<T>> type{module, name, doc.c_str(), collectable<Level<T>>()};
  bind_copying(type, [](const Level<T>& level) { return Level<T>{level.read()}; });
  return type;
}

Grid sized_grid(Size size) {
  if (size.width < 0 || size.height < 0 || std::uint64_t{1} * size.width * size.height > Limits{}.cells) {
    throw nb::value_error(fmt::format("a grid must have from 0 to {} cells", Limits{}.cells).c_str());
  }
  return Grid{size};
}

/// Unlike C++'s, the characters may be any of Unicode's.
Grid drawn_grid(const std::vector<nb::str>& rows, const nb::typed<nb::dict, nb::str, Cell>& given) {
  const auto legend = Convert<std::map<std::string, Cell>>::in(given, "legend");
  for (const auto& entry : legend) {
    if (nb::len(nb::cast(entry.first)) != 1) throw nb::value_error("each key of legend must be one character");
  }
  std::size_t width = 0;
  for (const nb::str& row : rows) width = std::max(width, nb::len(row));
  Grid grid = sized_grid({static_cast<int>(std::min<std::size_t>(width, INT_MAX)), static_cast<int>(rows.size())});
  for (int y = 0; y < std::ssize(rows); ++y) {
    int x = 0;
    for (const nb::handle character : rows[y]) {
      const auto entry = legend.find(Convert<std::string>::in(character, "a row"));
      if (entry != legend.end()) grid.set({x, y}, entry->second);
      ++x;
    }
  }
  return grid;
}

/// Binds a setter of one number of a cell or an area.
template <class T, class Index>
void bind_setter(nb::class_<Level<T>>& type, const char* name, bool (T::*set)(Index, double), const char* what) {
  type.def(
      name,
      [=](Level<T>& level, Index index, double value) {
        if (!std::isfinite(value)) throw nb::value_error("the value must be finite");
        require_found((level.edit().*set)(index, value), what);
      },
      nb::arg(what), "value"_a, "Changes that one number, in constant time.");
}

void bind_grid(nb::module_& module) {
  using Self = Level<Grid>;
  auto type = bind_level<Grid>(
      module, "Grid", "A block of cells, each the environment's `unit` wide. `grid[x, y]` reads or sets a Cell.");
  type.def(
          "__init__", [](Self* self, Size size) { new (self) Self{sized_grid(size)}; }, "size"_a,
          "All cells start open.")
      .def(
          "__init__",
          [](Self* self, const std::vector<nb::str>& rows, const nb::typed<nb::dict, nb::str, Cell>& legend) {
            new (self) Self{drawn_grid(rows, legend)};
          },
          "rows"_a, "legend"_a, "One character a cell. Those not in `legend` are open.")
      .def_prop_ro(
          "size", [](const Self& self) { return self.read().size(); }, "In cells.")
      .def("__getitem__",
           [](const Self& self, Point at) {
             require_found(self.read().contains(at), "cell");
             return self.read().at(at);
           })
      .def("__setitem__",
           [](Self& self, Point at, const Cell& cell) { require_found(self.edit().set(at, cell), "cell"); });
  bind_setter(type, "set_open", &Grid::set_open, "cell");
  bind_setter(type, "set_light", &Grid::set_light, "cell");
  bind_setter(type, "set_height", &Grid::set_height, "cell");
  bind_setter(type, "set_floor_height", &Grid::set_floor_height, "cell");
  bind_setter(type, "set_ceiling_height", &Grid::set_ceiling_height, "cell");
}

Record<"TileRef"> tile_ref_record(TileRef ref) {
  return record<"TileRef">(std::uint32_t{ref.tile}, ref.flip_diagonal != 0, ref.flip_x != 0, ref.flip_y != 0,
                           std::uint32_t{ref.sixths});
}

void set_tile(Level<TileLayer>& layer, Point cell, nb::handle given) {
  std::uint32_t tile = 0, sixths = 0;
  bool diagonal = false, x = false, y = false;
  if (!unpack(given, 1, tile, diagonal, x, y, sixths) && !nb::try_cast(given, tile)) {
    refuse_value("a cell", names_in("TileRef | int"), given);
  }
  const TileSet& tiles = layer.read().tiles();
  if (tile > (tiles ? tiles->size() : 0)) throw nb::value_error("there is no such tile; they count from 1");
  require_found(layer.edit().set(cell, {tile, diagonal, x, y, sixths % 6}), "cell");
}

void bind_tile_layer(nb::module_& module) {
  using Self = Level<TileLayer>;
  bind_level<TileLayer>(
      module, "TileLayer",
      "Tiles on a lattice with no edge. `layer[x, y]` reads a TileRef, and sets one or a tile's number.")
      .def(
          "__init__",
          [](Self* self, const Lattice& lattice, std::vector<Tile> tiles) {
            new (self) Self{TileLayer{lattice, std::make_shared<const std::vector<Tile>>(std::move(tiles))}};
          },
          "lattice"_a, "tiles"_a, "All cells start empty.")
      .def_prop_ro(
          "lattice", [](const Self& self) { return self.read().lattice(); }, "Where its cells lie.")
      .def_prop_ro(
          "tiles", [](const Self& self) { return self.read().tiles() ? *self.read().tiles() : std::vector<Tile>{}; },
          "A copy of its tile set, of which the first is tile 1.")
      .def_prop_ro(
          "extent", [](const Self& self) { return self.read().extent(); }, "The block around the filled cells.")
      .def("__getitem__", [](const Self& self, Point cell) { return tile_ref_record(self.read().at(cell)); })
      .def("__setitem__", set_tile,
           nb::sig(
               "def __setitem__(self, cell: diorama._tuples.Integers, ref: diorama._tuples.TileRef | int, /) -> None"))
      .def(
          "tile_at",
          [](const Self& self, Point cell) {
            const Tile* tile = self.read().tile(self.read().at(cell));
            return tile != nullptr ? std::optional{*tile} : std::nullopt;
          },
          "cell"_a, "The tile in a cell; None if it is empty.")
      .def(
          "cells",
          [](const Self& self, std::optional<Region> block) {
            const TileLayer& layer = self.read();
            std::vector<Point> cells;
            layer.for_each(intersection(block.value_or(layer.extent()), layer.extent()),
                           [&](Point cell, TileRef /*ref*/) { cells.push_back(cell); });
            return cells;
          },
          "block"_a = nb::none(), "The filled cells, row by row: all of them, or those in `block`.")
      .def(
          "set_repeat",
          [](Self& self, Word<Repeat> repeat, Region period) { self.edit().set_repeat(repeat.value, period); },
          "repeat"_a, "period"_a, "Makes the cells of `period` go on for ever along the given axes.");
}

void bind_sectors(nb::module_& module) {
  using Self = Level<Sectors>;
  auto type = bind_level<Sectors>(module, "Sectors", "A first-person level of areas with any outline.");
  const Builder<Sectors::Plan> builder{"Sectors", table_attributes<Sectors::Plan>()};
  type.def(
          "__init__",
          [builder](Self* self, const nb::args& by_position, const nb::kwargs& by_name) {
            new (self) Self{Sectors{builder.build(by_position, by_name)}};
          },
          nb::sig(fmt::format("def __init__(self{}) -> None", builder.parameters()).c_str()))
      .def_prop_ro(
          "areas",
          [](const Self& self) {
            return std::vector<Area>{self.read().areas().begin(), self.read().areas().end()};
          },
          "A copy of them, with all that they inherited.")
      .def_prop_ro(
          "lines",
          [](const Self& self) {
            return std::vector<Line>{self.read().lines().begin(), self.read().lines().end()};
          },
          "A copy of those that were given, and then of those of the polygons.")
      .def(
          "find", [](const Self& self, const std::string& name) { return self.read().find(name); }, "name"_a,
          "The index of the first area of that name.")
      .def(
          "area_at", [](const Self& self, Vec2 point) { return self.read().area_at(point); }, "point"_a,
          "The index of the area that holds a point in the node's coordinates.");
  bind_setter(type, "set_floor_height", &Sectors::set_floor_height, "area");
  bind_setter(type, "set_ceiling_height", &Sectors::set_ceiling_height, "area");
  bind_setter(type, "set_light", &Sectors::set_light, "area");
}

}  // namespace

nb::object drawable_of(const NodeRef& node) {
  nb::object found = nb::none();
  for_each_kind([&]<class T>(const T* /*kind*/) {
    const T* drawable = found.is_none() ? node.scene->peek().get<T>(node.id()) : nullptr;
    if (drawable == nullptr) return;
    if constexpr (is_level<T>) {
      found = nb::cast(Level<T>{node});
    } else {
      found = nb::cast(T{*drawable});
    }
  });
  return found;
}

Drawable drawable_in(nb::handle given) {
  Drawable found;
  for_each_kind([&]<class T>(const T* /*kind*/) {
    if (!nb::isinstance<Held<T>>(given) || !nb::inst_ready(given)) return;
    if constexpr (is_level<T>) {
      found = nb::cast<const Level<T>&>(given).read();
    } else {
      found = nb::cast<const T&>(given);
    }
  });
  if (found.index() == 0 && !given.is_none()) refuse_value("drawable", drawable_names(), given);
  return found;
}

TypeNames drawable_names() {
  std::string kinds;
  for_each_kind(
      [&]<class T>(const T* /*kind*/) { kinds += fmt::format("{} | ", nb::type_name(nb::type<Held<T>>()).c_str()); });
  return names_in(kinds + "None");
}

void bind_levels(nb::module_& module) {
  bind_grid(module);
  bind_tile_layer(module);
  bind_sectors(module);
}

}  // namespace diorama::python
