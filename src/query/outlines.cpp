#include "query/outlines.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "query/box_sweep.hpp"
#include "query/nearby.hpp"
#include "scene/drawables/drawable.hpp"

namespace diorama {
namespace {

// Which pictures count as their boxes, on a node that has no shapes.
enum class Boxes { of_none, of_rectangles, of_all };

// Turns whatever nodes have near an area into outlines.
class OutlineCollector {
 public:
  OutlineCollector(const SceneData& scene, const Rect& area, const OutlineVisitor& visit)
      : scene_(scene), area_(grown(area, contact_slop)), visit_(visit) {}

  void add_node(Slot slot, Boxes boxes) {
    const NodeId node = scene_.tree.id(slot);
    const Affine& world = scene_.worlds[slot];
    const std::vector<Shape>& shapes = scene_.cold_data(slot).shapes;
    for (const Shape& shape : shapes) add_shape({.node = node, .shape = &shape}, shape, world);
    const auto add_box_if = [&](bool counts, const Picture& picture) {
      if (counts && shapes.empty()) add_picture(node, picture, world);
    };
    const Overloaded add_kind{
        [](std::monostate) {},
        [&](const Sprite& sprite) { add_box_if(boxes == Boxes::of_all, picture_of(sprite, scene_, slot)); },
        [&](const Rectangle& box) { add_box_if(boxes != Boxes::of_none, picture_of(box, scene_, slot)); },
        [&](const Text& text) { add_box_if(boxes == Boxes::of_all, picture_of(text, scene_, slot)); },
        [&](const TileLayer& layer) { add_tiles(node, layer, world); },
        [](const Ground&) {},
        [](const Grid&) {},  // These three stop only first-person bodies.
        [](const Wall&) {},
        [](const Sectors&) {},
        [](const Emitter&) {},
        [](const Decal&) {},
    };
    scene_.visit_drawable(slot, add_kind);
  }

 private:
  void add_picture(NodeId node, const Picture& picture, const Affine& world) {
    if (picture.texture == nullptr) return;
    const Affine to_world = world * picture.texels_to_node(world);
    const auto to_texels = to_world.inverse();
    if (!to_texels) return;
    Rect box = rect_at({}, to_vec(picture.texture->texels.size()));
    const Rect asked = to_texels->bounds(area_);
    if (repeats_x(picture.repeat)) box = {asked.x, box.y, asked.width, box.height};
    if (repeats_y(picture.repeat)) box = {box.x, asked.y, box.width, asked.height};
    add_box({.node = node}, box, to_world);
  }

  void add_tiles(NodeId node, const TileLayer& layer, const Affine& world) {
    const auto to_layer = world.inverse();
    if (!to_layer) return;
    for_each_tile_near(layer, to_layer->bounds(area_), [&](Point cell, TileRef ref) {
      const Tile& tile = *layer.tile(ref);
      const Affine to_world = world * layer.placement(cell, ref);
      for (const Shape& shape : tile.shapes) add_shape({node, &shape, &tile, cell}, shape, to_world);
      if (!tile.shapes.empty()) return;
      add_box({node, nullptr, &tile, cell}, rect_at({}, size_of(tile, tile.image.at(0), layer.lattice().cell)),
              to_world);
    });
  }

  void add_box(const Overlap& source, const Rect& box, const Affine& to_world) {
    const auto corners = corners_of(box);
    corners_.assign(corners.begin(), box.width == 0 && box.height == 0 ? corners.begin() + 1 : corners.end());
    finish(source, to_world, true);
  }

  void add_shape(const Overlap& source, const Shape& shape, const Affine& to_world) {
    if (!to_world.bounds(shape.bounds()).overlaps(area_)) return;
    switch (shape.form) {
      case Shape::Form::rectangle: return add_box(source, shape.box, to_world);
      case Shape::Form::point: return add_box(source, {shape.box.x, shape.box.y, 0, 0}, to_world);
      case Shape::Form::polygon:
      case Shape::Form::polyline: corners_ = shape.points; break;
      case Shape::Form::ellipse:
        corners_.resize(32);
        for (std::size_t i = 0; i < corners_.size(); ++i) {
          const Vec2 spoke = direction(360.0 * i / corners_.size());
          corners_[i] = shape.box.center() + spoke * Vec2{shape.box.width, shape.box.height} / 2;
        }
    }
    finish(source, to_world, shape.form != Shape::Form::polyline);
  }

  void finish(const Overlap& source, const Affine& to_world, bool closed) {
    for (Vec2& corner : corners_) corner = to_world * corner;
    if (!corners_.empty()) visit_({source, corners_, closed});
  }

  const SceneData& scene_;
  Rect area_;
  const OutlineVisitor& visit_;
  std::vector<Vec2> corners_;
};

bool shares_area(const Outline& outline, const Rect& area) {
  if (outline.corners.size() == 1) return area.contains(outline.corners.front());
  bool inside = false;
  for (std::size_t i = 0; i < outline.sides(); ++i) {
    if (cuts(outline.side(i), area)) return true;
    if (outline.side(i).passes_right_of(area.center())) inside = !inside;
  }
  return inside && outline.closed;
}

}  // namespace

double Outline::winding() const {
  double area = 0;
  for (std::size_t i = 0; closed && i < sides(); ++i) area += cross(side(i).from - corners.front(), side(i).run());
  return area == 0 ? 0 : std::copysign(1.0, area);
}

void for_each_solid(const Scene& scene, const Rect& area, const NodeFilter& filter, const OutlineVisitor& visit) {
  const SceneData& data = SceneData::of(scene);
  const OutlineVisitor if_it_collides = [&](const Outline& outline) {
    if (outline.source.tile == nullptr || outline.source.tile->collision != TileCollision::none) visit(outline);
  };
  OutlineCollector collector{data, area, if_it_collides};
  for_each_near(data, area, [&](Slot slot) {
    if (!data.style(slot).solid || !filter.counts(data, slot)) return;
    collector.add_node(slot, Boxes::of_rectangles);
  });
}

void for_each_shape(const Scene& scene, NodeId node, const Rect& area, const OutlineVisitor& visit) {
  if (!scene.shapes(node).empty())
    OutlineCollector{SceneData::of(scene), area, visit}.add_node(node.slot, Boxes::of_none);
}

std::vector<Overlap> overlaps(const Scene& scene, const Rect& area, NodeId under, std::uint32_t mask) {
  std::vector<Overlap> found;
  if (!is_finite(Vec2{area.right(), area.bottom()}) || area.width < 0 || area.height < 0) return found;
  const SceneData& data = SceneData::of(scene);
  const OutlineVisitor test = [&](const Outline& outline) {
    if (shares_area(outline, area) && is_under(data, outline.source.node.slot, under)) found.push_back(outline.source);
  };
  OutlineCollector collector{data, area, test};
  for_each_near(data, area, [&](Slot slot) {
    if ((data.style(slot).groups & mask) == 0) return;
    collector.add_node(slot, data.style(slot).visible ? Boxes::of_all : Boxes::of_none);
  });

  std::stable_sort(found.begin(), found.end(), [&](const Overlap& a, const Overlap& b) {
    return data.tree.rank(a.node.slot) < data.tree.rank(b.node.slot);
  });
  return found;
}

}  // namespace diorama
