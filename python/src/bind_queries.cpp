#include "bindings.hpp"

namespace diorama::python {
namespace {

using MaybeHeight = std::optional<double>;

template <class T>
std::optional<T> copy_at(const T* pointer) {
  return pointer != nullptr ? std::optional{*pointer} : std::nullopt;
}

/// The parts of an answer that point into the scene, copied before any Python can run.
struct Touched {
  MaybeNode node;
  std::optional<Shape> shape;
  std::optional<Tile> tile;
  std::optional<Point> cell;

  template <class Answer>
  Touched(SharedScene& scene, const Answer& answer)
      : node(node_or_none(scene, answer.node)),
        shape(copy_at(answer.shape)),
        tile(copy_at(answer.tile)),
        cell(tile ? std::optional{answer.cell} : std::nullopt) {}
};

std::optional<Record<"Pick">> pick_at(SharedScene& scene, const Camera& camera, Size size, Point pixel, bool hud,
                                      const MaybeNode& ignore, std::uint32_t mask) {
  const auto found = pick(scene.read(), camera, size, pixel, {hud, id_to_ignore(ignore, scene), mask});
  if (!found) return {};
  const auto surface = found->surface ? std::optional{Word{*found->surface}} : std::nullopt;
  return record<"Pick">(node_or_none(scene, found->node), found->distance, found->point, found->height, found->texel,
                        found->cell, found->area, found->line, surface, Word{found->face}, found->normal,
                        found->normal_up);
}

std::optional<Record<"RayHit">> cast(SharedScene& scene, Vec2 from, double angle, double range, MaybeHeight height,
                                     double pitch, bool sprites, bool holes, const MaybeNode& ignore,
                                     std::uint32_t mask) {
  const auto hit = cast_ray(scene.read(), from, angle,
                            {range, height, sprites, holes, id_to_ignore(ignore, scene), pitch, {}, mask});
  if (!hit) return {};
  const auto cell = scene.peek().get<Grid>(hit->node) != nullptr ? std::optional{hit->cell} : std::nullopt;
  return record<"RayHit">(node_or_none(scene, hit->node), hit->distance, hit->point, hit->height, hit->texel, cell,
                          hit->area, hit->line, Word{hit->surface}, Word{hit->face}, hit->normal, hit->normal_up,
                          hit->uv);
}

void bind_first_person_queries(nb::module_& module) {
  module.def("cast_ray", cast, "scene"_a, "from_"_a, "angle"_a, nb::kw_only(), "range"_a = RayOptions{}.range,
             "height"_a = nb::none(), "pitch"_a = 0.0, "sprites"_a = true, "holes"_a = true, "ignore"_a = nb::none(),
             "mask"_a = all_groups, "The first visible surface along a ray in a first-person level; None for the sky.");
  module.def(
      "line_of_sight",
      [](SharedScene& scene, Vec2 from, Vec2 to, MaybeHeight height, MaybeHeight to_height, bool holes,
         const MaybeNode& ignore, std::uint32_t mask) {
        return line_of_sight(scene.read(), from, to,
                             {.height = height,
                              .holes = holes,
                              .ignore = id_to_ignore(ignore, scene),
                              .to_height = to_height,
                              .mask = mask});
      },
      "scene"_a, "from_"_a, "to"_a, nb::kw_only(), "height"_a = nb::none(), "to_height"_a = nb::none(),
      "holes"_a = true, "ignore"_a = nb::none(), "mask"_a = all_groups,
      "True if no wall, door, floor or ceiling hides one point from the other.");
  module.def(
      "project",
      [](SharedScene& scene, const FirstPersonCamera& camera, Size size, Vec2 point, double height) {
        const auto seen = project(scene.read(), camera, size, point, height);
        return seen ? std::optional{record<"Projection">(seen->pixel, seen->distance, seen->scale)} : std::nullopt;
      },
      "scene"_a, "camera"_a, "size"_a, "point"_a, "height"_a = 0.0,
      "Where the first-person camera shows a point, hidden or not. None if it is behind the camera.");
  module.def(
      "out_of_wall",
      [](SharedScene& scene, const FirstPersonCamera& camera) { return out_of_wall(scene.read(), camera); }, "scene"_a,
      "camera"_a, "A camera that stands in a wall, moved to the nearest open place. None if it needs no help.");
  module.def(
      "slide",
      [](SharedScene& scene, Vec2 center, double radius, Vec2 motion, const MaybeNode& ignore, std::uint32_t mask) {
        return slide(scene.read(), {center, radius}, motion, id_to_ignore(ignore, scene), mask);
      },
      "scene"_a, "center"_a, "radius"_a, "motion"_a, nb::kw_only(), "ignore"_a = nb::none(), "mask"_a = all_groups,
      "Where a circle ends up if it moves by `motion` and slides along the walls that it meets.");
  module.def(
      "storey_at",
      [](SharedScene& scene, Vec2 point, MaybeHeight height) {
        const Storey storey = storey_at(scene.read(), point, height);
        return record<"Storey">(storey.floor, storey.ceiling, level_part_record(scene, storey.part));
      },
      "scene"_a, "point"_a, "height"_a = nb::none(),
      "The space over the floor at a point: the one that holds `height`, or the lowest.");
}

void bind_side_queries(nb::module_& module) {
  module.def(
      "overlaps",
      [](SharedScene& scene, const Rect& area, const MaybeNode& under, std::uint32_t mask) {
        std::vector<Touched> all;
        for (const Overlap& one : overlaps(scene.read(), area, id_or_root(under, scene), mask))
          all.emplace_back(scene, one);
        std::vector<Record<"Overlap">> records;
        records.reserve(all.size());
        for (const Touched& one : all) records.push_back(record<"Overlap">(one.node, one.shape, one.tile, one.cell));
        return records;
      },
      "scene"_a, "area"_a, "under"_a = nb::none(), nb::kw_only(), "mask"_a = all_groups,
      "The shapes, tiles and pictures that share some of a world rectangle, in tree order.");
  module.def(
      "cast_side_ray",
      [](SharedScene & scene, Vec2 from, Vec2 to, bool one_way, const MaybeNode& ignore,
         std::uint32_t mask) -> std::optional<Record<"SideHit">> {
        const auto hit = cast_side_ray(scene.read(), from, to, {id_to_ignore(ignore, scene), mask, one_way});
        if (!hit) return {};
        const Touched met{scene, *hit};
        return record<"SideHit">(met.node, hit->distance, hit->point, hit->normal, met.shape, met.tile, met.cell);
      },
      "scene"_a, "from_"_a, "to"_a, nb::kw_only(), "one_way"_a = true, "ignore"_a = nb::none(), "mask"_a = all_groups,
      "The first thing between two world points that would stop a Body.");
  module.def(
      "set_solid_tiles",
      [](const NodeRef& layer, std::vector<int> solid, std::vector<int> one_way) {
        if (set_solid_tiles(layer.scene->edit(), layer.id(), {std::move(solid), std::move(one_way)})) return;
        throw nb::value_error("the node is not a tile layer");
      },
      "layer"_a, "solid"_a, "one_way"_a = nb::tuple{},
      "Makes a tile layer solid, such that only the tiles of these ids stop a Body.");
}

}  // namespace

Record<"LevelPart"> level_part_record(const SceneRef& scene, const LevelPart& part) {
  return record<"LevelPart">(node_or_none(scene, part.node), part.cell, part.area, part.line);
}

void bind_queries(nb::module_& module) {
  module.def(
      "pick", pick_at, "scene"_a, "camera"_a, "size"_a, "pixel"_a, nb::kw_only(), "hud"_a = true,
      "ignore"_a = nb::none(), "mask"_a = all_groups,
      "The foremost thing that is not wholly clear at a pixel. None where only the sky or the background shows.");
  bind_first_person_queries(module);
  bind_side_queries(module);
}

}  // namespace diorama::python
