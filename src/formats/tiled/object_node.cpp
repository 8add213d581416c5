#include "formats/tiled/object_node.hpp"

#include <algorithm>

#include "formats/tiled/outline.hpp"
#include "formats/tiled/projection.hpp"

namespace diorama::tiled {
namespace {

/// How a tile object's picture lies about the object's position, before the object's own rotation.
struct TilePlacement {
  Vec2 centre{};
  Vec2 size{};  ///< Negative along a mirrored axis.
  double turn = 0;
};

TilePlacement placement_of(const Object& object, const CatalogTile& tile, const Map& map) {
  const Vec2 box{object.size.x != 0 ? object.size.x : tile.size.x, object.size.y != 0 ? object.size.y : tile.size.y};
  const Vec2 size = tile.fitted(box);
  const Vec2 anchor =
      tile.tileset->object_anchor.value_or(map.orientation == Map::Orientation::isometric ? Vec2{0.5, 1} : Vec2{0, 1});
  const Vec2 centre =
      box * (Vec2{0.5, 0.5} - anchor) + tile.tileset->offset * Vec2{size.x / tile.size.x, size.y / tile.size.y};

  const TileRef flips = object.gid.flips(map.orientation == Map::Orientation::hexagonal);
  const Vec2 mirror{flips.flip_x != 0 ? -1.0 : 1.0, flips.flip_y != 0 ? -1.0 : 1.0};
  if (flips.flip_diagonal == 0) return {centre, size * mirror, 60.0 * flips.sixths};
  // Swapping the axes is a quarter turn and a mirror, which keeps the bottom-left corner.
  const double shift = (box.y - box.x) / 2;
  return {centre + Vec2{shift, shift}, size * Vec2{mirror.y, -mirror.x}, 90};
}

/// Steps the scale with the frames, so that each fills `size` as it does in the editor.
std::vector<Track> stretching_tracks(const Art& clip, Vec2 size) {
  Track x{.channel = Channel::scale_x, .loop = Loop::repeat}, y{.channel = Channel::scale_y, .loop = Loop::repeat};
  double time = 0;
  for (const Frame& frame : clip.frames()) {
    x.keys.push_back({time, size.x / frame.size().width, Easing::step});
    y.keys.push_back({time, size.y / frame.size().height, Easing::step});
    time += frame.seconds;
    if (frame.seconds == 0) {
      x.loop = y.loop = Loop::once;
      return {x, y};
    }
  }
  for (Track* track : {&x, &y}) track->keys.push_back({time, track->keys.front().value, Easing::step});
  return {x, y};
}

void show_tile(const CatalogTile& tile, const TilePlacement& placement, bool solid, Node& node) {
  const Vec2 image = size_of(tile.art.at(0).image);
  const Vec2 centre = Affine::from({}, -placement.turn) * placement.centre;
  const Vec2 anchor{0.5 - centre.x / placement.size.x, 0.5 - centre.y / placement.size.y};
  node.rotation += placement.turn;
  node.scale = {placement.size.x / image.x, placement.size.y / image.y};
  node.drawable = Sprite{.image = tile.art, .anchor = anchor};
  if (tile.frames_vary()) node.animation.tracks = stretching_tracks(tile.art, placement.size);

  node.shapes = tile.shapes;
  if (node.shapes.empty() && solid) node.shapes = {{.box = {0, 0, tile.size.x, tile.size.y}}};
  const Affine to_node = Affine::from(-anchor * image, 0, {image.x / tile.size.x, image.y / tile.size.y});
  for (Shape& shape : node.shapes) shape = transformed(std::move(shape), to_node);
}

double anchor_for(Align align) {
  if (align == Align::left) return 0;
  return align == Align::center ? 0.5 : 1;
}

}  // namespace

Node object_node(const Object& object, const Map& map, bool solid, TileCatalog& catalog) {
  const CatalogTile* tile = catalog.find(map, object);
  const Affine projection = projection_of(map).objects;
  Node node{.name = object.name,
            .class_name = object.class_name.empty() && tile != nullptr ? tile->class_name : object.class_name,
            .position = projection * object.position,
            .rotation = object.rotation,
            .opacity = object.opacity,
            .visible = object.visible};
  Properties properties = catalog.reader().properties().with_defaults(
      node.class_name, ClassUse::object,
      tile != nullptr ? overlay(object.properties, tile->properties) : object.properties);
  if (object.id != 0) properties.emplace("object_id", object.id);
  node.properties = to_value(properties);
  node.solid = is_set(properties, "solid");

  const bool one_way = is_set(properties, "one_way");
  if (tile != nullptr) {
    show_tile(*tile, placement_of(object, *tile, map), solid || node.solid || one_way, node);
  } else if (object.gid.number() == 0) {
    node.shapes = {transformed(outline_of(object), object.label ? Affine{} : without_shift(projection))};
  }
  for (Shape& shape : node.shapes) shape.one_way = shape.one_way || one_way;
  return node;
}

Node label_node(const Label& label, Vec2 box) {
  // Set proportionally, with lines a sixth apart, the built-in font takes about the room of a sans-serif one. Beyond
  // this size it has no more detail to show, so the node enlarges it.
  constexpr double largest_size = 100;
  const double size = std::max(1, label.pixel_size), scale = std::ceil(size / largest_size);
  const Font font{
      .spacing = {0, static_cast<int>(std::round(size / scale / 6))}, .size = size / scale, .proportional = true};
  const Vec2 anchor{anchor_for(label.align), label.vertical_align};
  return {.position = box * anchor,
          .scale = {scale, scale},
          .drawable = Text{.text = label.text,
                           .font = font,
                           .color = label.color,
                           .anchor = anchor,
                           .align = label.align,
                           .wrap_width = label.wrap ? std::max(0.0, box.x / scale) : 0}};
}

}  // namespace diorama::tiled
