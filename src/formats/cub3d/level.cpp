#include <fmt/core.h>

#include "formats/common/first_person.hpp"
#include "formats/cub3d/format.hpp"
#include "formats/cub3d/layout.hpp"
#include "formats/cub3d/surfaces.hpp"

namespace diorama {
namespace cub3d {
namespace {

constexpr double unit = 64;
constexpr std::string_view headings = "ESWN";  // Each a quarter turn from the last.

class LevelBuilder {
 public:
  LevelBuilder(const CubFile& file, LoadContext& context, Scene& scene)
      : context_(context), scene_(scene), layout_(file.rows, context), surfaces_(file, context) {}

  void build() {
    Cell wall{.north = required("NO", rgb(0xa0a0a0)),
              .south = required("SO", rgb(0x909090)),
              .east = required("EA", rgb(0x707070)),
              .west = required("WE", rgb(0x606060)),
              .class_name = "wall"};
    wall.wall = wall.north;
    legend_ = {{'1', wall}, {'0', {}}, {' ', {}}};
    Settings& settings = scene_.settings();
    settings.environment = {.unit = unit, .floor = required("F", rgb(0x404040)), .ceiling = required("C", black)};

    const NodeId grid_node = context_.add(scene_, Scene::root(), {.name = "grid"}, layout_.place({}));
    const NodeId sprites = context_.add(scene_, Scene::root(), {.name = "sprites"}, layout_.place({}));
    for (int y = 0; y < layout_.size().height; ++y) {
      for (int x = 0; x < std::ssize(layout_.cells()[y]); ++x) read_cell({x, y}, sprites);
    }
    surfaces_.warn_of_unknown_keys();

    Grid grid{layout_.cells(), legend_};
    if (!start_) {
      const auto is_floor = [&](Point cell) { return layout_.at(cell) != ' '; };
      start_ = {cell_center(choose_start(grid, is_floor, layout_.place({}), context_), unit)};
    }
    set_up_views(settings, *start_, {0, 0, grid.size().width * unit, grid.size().height * unit});
    scene_.set_drawable(grid_node, std::move(grid));
  }

 private:
  Art required(std::string_view key, Color otherwise) {
    if (Art art = surfaces_.read({lower_case(key)})) return art;
    context_.warn(layout_.place({}),
                  fmt::format("no {} comes before the map, so a plain colour stands in", quote(key)));
    return otherwise;
  }

  void read_cell(Point cell, NodeId sprites) {
    const char character = layout_.at(cell);
    if (const std::size_t turns = headings.find(character); turns != std::string_view::npos) {
      if (start_) return context_.warn(layout_.place(cell), "the map has more than one start; the first one counts");
      start_ = {cell_center(cell, unit), 90.0 * turns};
      return;
    }
    if (!legend_.contains(character)) learn(character, layout_.place(cell));
    if (const auto image = sprite_images_.find(character); image != sprite_images_.end()) {
      const Size size = image->second.at(0).size();
      context_.add(scene_, sprites,
                   {.name = {character},
                    .class_name = "sprite",
                    .position = cell_center(cell, unit),
                    .scale = {unit / size.width, unit / size.height},
                    .drawable = Sprite{.image = image->second}},
                   layout_.place(cell));
    }
  }

  /// Gives a meaning to a character that the format itself lacks.
  void learn(char character, const Place& place) {
    const std::string name{character};
    Cell& cell = legend_[character];
    if (character == 'D') {
      const Art image = surfaces_.read({"d", "do", "dr", "door"});
      cell = {.door = image ? image : plain_door, .class_name = "door"};
      return;
    }
    Art image;
    if (character == '2') image = surfaces_.read({"2", "s", "sp", "sprite"});
    // The keys of floor, ceiling, resolution and the others name no cell.
    if (!image && std::string_view{"fcrsd"}.find(lower_case(name)) == std::string_view::npos) {
      image = surfaces_.read({lower_case(name)});
    }
    if (image) {
      sprite_images_[character] = image;
      return;
    }
    cell.class_name = name;
    context_.warn(place, fmt::format("no key gives {} an image, so its cells are floor", quote(name)));
  }

  LoadContext& context_;
  Scene& scene_;
  Layout layout_;
  Surfaces surfaces_;
  std::unordered_map<char, Cell> legend_;
  std::map<char, Art> sprite_images_;
  std::optional<Start> start_;
};

}  // namespace
}  // namespace cub3d

void load_cub3d(const File& file, LoadContext& context, Scene& scene) {
  const cub3d::CubFile parts = cub3d::split_lines(TextFile{file, context}, context);
  cub3d::LevelBuilder{parts, context, scene}.build();
  context.note("NO is on the walls that face north, which you see when you look south");
}

}  // namespace diorama
