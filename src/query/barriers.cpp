#include "query/barriers.hpp"

#include "core/numbers.hpp"
#include "core/overloaded.hpp"
#include "core/ray.hpp"
#include "scene/drawables/drawable.hpp"
#include "scene/volume.hpp"
#include "trace/rooms_above.hpp"

namespace diorama {
namespace {

/// Adds the barriers of one node.
class BarrierCollector {
 public:
  BarrierCollector(const Scene& scene, Slot slot, const Rect& area, Ledges ledges, const VolumeEditor* for_route,
                   std::vector<Barrier>& barriers)
      : scene_(scene),
        data_(SceneData::of(scene)),
        node_(data_.tree.id(slot)),
        world_(data_.worlds[slot]),
        base_(data_.style(slot).base),
        volumes_(data_.settings.environment, base_),
        rooms_above_(data_, base_),
        area_(grown(area, contact_slop)),
        with_ledges_(ledges == Ledges::with),
        for_route_(for_route),
        barriers_(barriers) {}

  void add(const Sprite& sprite) {
    const Vec2 place = world_.origin();
    if (sprite.radius <= 0 || !square_around(place, sprite.radius).overlaps(area_)) return;
    // Around every frame, so that it does not change as the clip plays. With none, a pillar has no end.
    const double foot = base_ + data_.elevation(node_.slot);
    const double top = sprite.image ? base_ + bounds_of(sprite, data_, node_.slot).top : infinity;
    const Picture picture = picture_of(sprite, data_, node_.slot);
    const double bottom = picture.texture != nullptr ? billboard_of(picture, world_, foot).bottom : foot;
    barriers_.push_back({{place, place}, sprite.radius, {node_}, Barrier::Kind::fence, bottom, top});
  }

  void add(const Wall& wall) {
    if (!world_.inverse()) return;
    const double top = base_ + wall.height.value_or(data_.settings.environment.unit);
    barriers_.push_back({world_ * Segment{wall.from, wall.to}, 0, {node_}, Barrier::Kind::wall, base_, top});
  }

  void add(const Grid& grid) {
    const Affine to_world = cells_to_world(scene_, node_);
    const auto to_cells = to_world.inverse();
    if (!to_cells) return;
    // The open cells around the grid are the rim of any pit at its edge.
    const Rect near = to_cells->bounds(area_);
    const auto [width, height] = grid.size();
    const int right = ceil_within(near.right(), -1, width + 1), bottom = ceil_within(near.bottom(), -1, height + 1);
    for (int y = floor_within(near.y, -1, height + 1); y < bottom; ++y) {
      for (int x = floor_within(near.x, -1, width + 1); x < right; ++x) add_cell(grid, {x, y}, to_world);
    }
  }

  void add(const Sectors& sectors) {
    const auto to_node = world_.inverse();
    if (!to_node) return;
    for (const std::uint32_t number : SectorsAccess::blockmap(sectors).touching(to_node->bounds(area_))) {
      add_line(sectors, static_cast<int>(number));
    }
  }

 private:
  template <class CellOrArea>
  [[nodiscard]] Volume volume_of(const CellOrArea& place, const LevelPart& part) const {
    Volume volume = volumes_.of(place);
    if (for_route_ != nullptr) (*for_route_)(part, volume);
    return volume;
  }

  void add_cell(const Grid& grid, Point at, const Affine& to_world) {
    const Cell& cell = grid.at(at);
    const LevelPart part = grid.contains(at) ? LevelPart{node_, at} : LevelPart{};
    if (cell.is_door()) {
      const auto kind = cell.open >= 1 ? Barrier::Kind::open_door : Barrier::Kind::fence;
      barriers_.push_back(
          {to_world * door_panel(grid, at), 0, part, kind, base_ + cell.floor_height, volumes_.top_of(cell, cell)});
    }
    if (!cell.is_wall() && !with_ledges_) return;
    constexpr std::array<Point, 4> outward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const auto corners = corners_of(rect_at(to_vec(at), {1, 1}));
    const Vec2 middle = to_world * (to_vec(at) + Vec2{0.5, 0.5});
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Point next{at.x + outward[i].x, at.y + outward[i].y};
      const Cell& beside = grid.at(next);
      const Segment side = to_world * Segment{corners[i], corners[(i + 1) % corners.size()]};
      const double foot = volumes_.foot_of(cell, beside), top = volumes_.top_of(cell, beside);
      if (!cell.is_wall()) {
        add_ledges(side, middle, part, volume_of(cell, part), volume_of(beside, {node_, next}));
      } else if (!beside.is_wall()) {
        add_below_rooms({side, 0, part, Barrier::Kind::wall, foot, top}, middle, volumes_.top_of(cell, cell));
      } else if (with_ledges_ && top > volumes_.top_of(beside, cell)) {
        barriers_.push_back({side, 0, part, Barrier::Kind::ledge, foot, top});
      }
    }
  }

  void add_line(const Sectors& sectors, int number) {
    const Line& line = sectors.lines()[number];
    if (line.from == line.to || !borders_an_area(line)) return;
    const std::array areas{area_of(line.front), area_of(line.back)};
    std::array<Volume, 2> sides;
    for (const int side : {0, 1}) {
      const int area = areas[side].value_or(areas[1 - side].value_or(0));
      const Volume inner = volume_of(sectors.areas()[area], {.node = node_, .area = area});
      sides[side] = areas[side] ? inner : volumes_.outside(inner);
      if (!areas[side] && is_wall(line)) sides[side] = inner;
    }
    const Segment segment = world_ * Segment{line.from, line.to};
    const bool is_shut =
        std::ranges::any_of(sides, [](const Volume& one) { return one.has_ceiling && one.ceiling <= one.floor; });
    if (is_wall(line) || line.blocks || (is_shut && !with_ledges_)) {
      barriers_.push_back({segment,
                           0,
                           {.node = node_, .line = number},
                           line.blocks && !is_wall(line) ? Barrier::Kind::fence : Barrier::Kind::wall,
                           std::min(sides[0].bottom, sides[1].bottom),
                           std::max(sides[0].top, sides[1].top)});
    }
    if (!with_ledges_ || is_wall(line)) return;
    const Vec2 run = line.to - line.from, middle = line.from + run / 2, to_front{-run.y, run.x};
    for (const int side : {0, 1}) {
      add_ledges(segment, world_ * (side == 0 ? middle + to_front : middle - to_front),
                 areas[side] ? LevelPart{.node = node_, .area = areas[side]} : LevelPart{}, sides[side],
                 sides[1 - side]);
    }
  }

  /// The edges of one volume's floor and ceiling, where those of the volume beside it do not hide them. `inside` is on
  /// its side of the segment.
  void add_ledges(const Segment& segment, Vec2 inside, const LevelPart& part, const Volume& own, const Volume& beside) {
    const std::array floors{own.floor, beside.floor};
    const auto add_ledge = [&](double bottom, double top) {
      barriers_.push_back({segment, 0, part, Barrier::Kind::ledge, bottom, top, floors});
    };
    const auto add_rim = [&](double top) {
      add_below_rooms({segment, 0, part, Barrier::Kind::fence, own.ceiling, top, floors}, inside, own.ceiling);
    };
    if (own.floor > beside.floor) {
      add_ledge(std::min(own.bottom, beside.bottom), own.floor);
    } else if (own.has_floor && (!beside.has_floor || own.bottom < beside.bottom)) {
      add_ledge(own.bottom, own.floor);
    }
    if (!own.has_ceiling) return;
    if (own.ceiling < beside.ceiling) {
      add_rim(std::max(own.top, beside.ceiling));
    } else if (!beside.has_ceiling || own.top > beside.top) {
      add_rim(own.top);
    }
  }

  /// Adds what higher storeys leave of a face, where it is nearest to the area.
  void add_below_rooms(const Barrier& face, Vec2 inside, double roof) {
    const bool rises = face.kind == Barrier::Kind::fence || face.top > roof;
    if (!with_ledges_ || !rooms_above_.any() || !rises) return barriers_.push_back(face);
    if (for_route_ == nullptr) return add_pieces(face, face.segment.nearest_to(area_.center()), inside, roof);
    add_along_face(face, inside, roof);
  }

  /// The same all along the face, which is looked at a short length at a time.
  void add_along_face(const Barrier& face, Vec2 inside, double roof) {
    const Segment& whole = face.segment;
    Stretch within{0, 1};
    within.clip_to(area_.x, area_.right(), whole.from.x, whole.run().x);
    within.clip_to(area_.y, area_.bottom(), whole.from.y, whole.run().y);
    const int count = ceil_within(length(whole.run()) * 4 / data_.settings.environment.unit, 1, 1 << 28);
    const auto point = [&](double lengths) {
      return lengths < count ? whole.from + whole.run() * (lengths / count) : whole.to;
    };
    const auto heights = [](const Barrier& piece) { return std::tuple{piece.bottom, piece.top, piece.kind}; };
    std::size_t last = barriers_.size();  // Where the pieces of the length before this one start.
    for (int i = floor_within(within.enter * count, 0, count); i < ceil_within(within.leave * count, 0, count); ++i) {
      const std::size_t first = barriers_.size();
      Barrier part = face;
      part.segment = {point(i), point(i + 1)};
      add_pieces(part, point(i + 0.5), inside, roof);
      const std::span before = std::span{barriers_}.subspan(last, first - last);
      if (!std::ranges::equal(before, std::span{barriers_}.subspan(first), {}, heights, heights)) {
        last = first;
        continue;
      }
      for (Barrier& piece : before) piece.segment.to = part.segment.to;
      barriers_.resize(first);
    }
  }

  /// The same, going by the rooms over one `point` of the face.
  void add_pieces(const Barrier& face, Vec2 point, Vec2 inside, double roof) {
    const Vec2 behind = point + (inside - point) * 0x1p-12;
    rooms_above_.for_each_piece(behind, roof, face.bottom, face.top,
                                [&](double bottom, double top, const Located* room) {
                                  const bool is_sill = room != nullptr && face.kind == Barrier::Kind::fence;
                                  barriers_.push_back({face.segment, 0, is_sill ? room->part : face.part,
                                                       is_sill ? Barrier::Kind::ledge : face.kind, bottom, top});
                                });
  }

  const Scene& scene_;
  const SceneData& data_;
  NodeId node_;
  const Affine& world_;
  double base_;
  NodeVolumes volumes_;
  RoomsAbove rooms_above_;
  Rect area_;
  bool with_ledges_;
  const VolumeEditor* for_route_;
  std::vector<Barrier>& barriers_;
};

void collect_barriers(const Scene& scene, const Rect& area, const NodeFilter& filter, Ledges ledges,
                      const VolumeEditor* for_route, std::vector<Barrier>& barriers) {
  const SceneData& data = SceneData::of(scene);
  barriers.clear();
  for_each_near(data, area, [&](Slot slot) {
    if (!stands_in_level(data, slot) || !filter.counts(data, slot)) return;
    const auto add = [&](const auto& drawable) {
      BarrierCollector{scene, slot, area, ledges, for_route, barriers}.add(drawable);
    };
    const Overloaded add_kind{
        [](std::monostate) {},
        [&](const Sprite& sprite) { add(sprite); },
        [](const Rectangle&) {},
        [](const Text&) {},
        [](const TileLayer&) {},
        [](const Ground&) {},
        [&](const Grid& grid) { add(grid); },
        [&](const Wall& wall) { add(wall); },
        [&](const Sectors& sectors) { add(sectors); },
        [](const Emitter&) {},
        [](const Decal&) {},
    };
    data.visit_drawable(slot, add_kind);
  });
}

}  // namespace

void gather_barriers(const Scene& scene, const Rect& area, const NodeFilter& filter, Ledges ledges,
                     std::vector<Barrier>& barriers) {
  collect_barriers(scene, area, filter, ledges, nullptr, barriers);
}

void gather_barriers_for_route(const Scene& scene, const Rect& area, const NodeFilter& filter, const VolumeEditor& edit,
                               std::vector<Barrier>& barriers) {
  collect_barriers(scene, area, filter, Ledges::with, &edit, barriers);
}

bool is_in_wall(const Scene& scene, Vec2 point, const NodeFilter& filter, double bottom, double top) {
  const SceneData& data = SceneData::of(scene);
  bool inside = false;
  for_each_near(data, square_around(point, 0), [&](Slot slot) {
    const Grid* grid = data.get<Grid>(slot);
    if (grid == nullptr || !stands_in_level(data, slot) || !filter.counts(data, slot)) return;
    const auto to_cells = cells_to_world(scene, data.tree.id(slot)).inverse();
    if (!to_cells) return;
    const Cell& cell = grid->at(cell_under(*grid, *to_cells * point));
    const NodeVolumes volumes{data.settings.environment, data.style(slot).base};
    inside |= cell.is_wall() && volumes.foot_of(cell, cell) < top && volumes.top_of(cell, cell) > bottom;
  });
  return inside;
}

Affine cells_to_world(const Scene& scene, NodeId grid) {
  const double unit = scene.settings().environment.unit;
  return scene.world(grid) * Affine{.a = unit, .d = unit};
}

Segment door_panel(const Grid& grid, Point cell) {
  const Vec2 middle = to_vec(cell) + Vec2{0.5, 0.5};
  const Vec2 half = grid.door_axis(cell) == DoorAxis::west_east ? Vec2{0.5, 0} : Vec2{0, 0.5};
  return {middle - half, middle + half};
}

bool stands_on(const Circle& body, const Segment& segment) {
  return segment.distance_to(body.center) < body.radius - 2 * contact_slop;
}

bool stands_in(const Circle& body, const Affine& to_world, const Rect& area) {
  const auto corners = corners_of(area);
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Segment side = to_world * Segment{corners[i], corners[(i + 1) % corners.size()]};
    if (stands_on(body, side)) return true;
    if (side.passes_right_of(body.center)) inside = !inside;
  }
  return inside;
}

}  // namespace diorama
