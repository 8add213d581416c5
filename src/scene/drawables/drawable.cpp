#include "scene/drawables/drawable.hpp"

#include "core/overloaded.hpp"

namespace diorama {
namespace {

template <class... Kinds>
std::vector<DrawableKind> kinds_of(const std::variant<std::monostate, Kinds...>& /*drawable*/) {
  return {{property_table<Kinds>.name, Kinds{}}...};
}

/// True if any of its properties is art that changes with time.
template <HasTable T>
bool has_clip(const T& drawable) {
  bool found = false;
  for_each_art(drawable, [&](const Art& art) { found = found || is_animated(art); });
  return found;
}

}  // namespace

std::span<const DrawableKind> drawable_kinds() {
  static const std::vector<DrawableKind> kinds = kinds_of(Drawable{});
  return kinds;
}

ValidationError validate_drawable(const Drawable& drawable) {
  const Overloaded check{
      [](std::monostate) { return ValidationError{}; },
      [](const Sprite& sprite) { return validate(sprite); },
      [](const Rectangle& rectangle) { return validate(rectangle); },
      [](const Text& text) { return validate(text); },
      [](const TileLayer& layer) { return validate(layer.lattice()); },
      [](const Ground& ground) { return validate(ground); },
      [](const Grid&) { return ValidationError{}; },  // It keeps its cells in range itself.
      [](const Wall& wall) { return validate(wall); },
      [](const Sectors& sectors) { return validate(sectors); },
      [](const Emitter& emitter) { return validate(emitter); },
      [](const Decal& decal) { return validate(decal); },
  };
  return std::visit(check, drawable);
}

Picture picture_of(const SceneData& scene, Slot slot) {
  const Overloaded picture{
      [](std::monostate) { return Picture{}; },
      [&](const Sprite& sprite) { return picture_of(sprite, scene, slot); },
      [&](const Rectangle& rectangle) { return picture_of(rectangle, scene, slot); },
      [&](const Text& text) { return picture_of(text, scene, slot); },
      [](const TileLayer&) { return Picture{}; },
      [](const Ground&) { return Picture{}; },
      [](const Grid&) { return Picture{}; },
      [](const Wall&) { return Picture{}; },
      [](const Sectors&) { return Picture{}; },
      [](const Emitter&) { return Picture{}; },
      [](const Decal&) { return Picture{}; },
  };
  return scene.visit_drawable(slot, picture);
}

DrawableBounds drawable_bounds(const SceneData& scene, Slot slot) {
  const double unit = scene.settings.environment.unit;
  const Overloaded bounds{
      [](std::monostate) { return DrawableBounds{}; },
      [&](const Sprite& sprite) { return bounds_of(sprite, scene, slot); },
      [&](const Rectangle& rectangle) { return picture_bounds(picture_of(rectangle, scene, slot), scene, slot); },
      [&](const Text& text) { return picture_bounds(picture_of(text, scene, slot), scene, slot); },
      [](const TileLayer& layer) { return bounds_of(layer); },
      [&](const Ground& ground) { return bounds_of(ground, scene.worlds[slot]); },
      [&](const Grid& grid) { return bounds_of(grid, unit); },
      [&](const Wall& wall) { return bounds_of(wall, unit); },
      [&](const Sectors& sectors) { return bounds_of(sectors, unit); },
      [&](const Emitter& emitter) { return bounds_of(emitter, scene, slot); },
      [&](const Decal& decal) { return bounds_of(decal, scene, slot); },
  };
  return scene.visit_drawable(slot, bounds);
}

void refresh_drawable(SceneData& scene, Slot slot) {
  const Overloaded refresh{
      [](std::monostate) {},
      [&](const Sprite& sprite) { scene.has_clips |= has_clip(sprite); },
      [](const Rectangle&) {},
      [&](const Text& text) { repaint(text, scene, slot); },
      [&](const TileLayer& layer) { scene.has_clips |= TileLayerAccess::animated(layer); },
      [&](const Ground& ground) { scene.has_clips |= has_clip(ground); },
      [&](const Grid& grid) {
        scene.levels.insert(slot);
        note_features(grid, scene);
      },
      [&](const Wall& wall) { scene.has_clips |= has_clip(wall); },
      [&](const Sectors& sectors) {
        scene.levels.insert(slot);
        note_features(sectors, scene);
      },
      [&](const Emitter&) {
        scene.emitters.insert(slot);
        scene.has_clips = true;
      },
      [&](const Decal& decal) { scene.has_clips |= has_clip(decal); },
  };
  scene.visit_drawable(slot, refresh);
}

void drive_drawable(SceneData& scene, Slot slot, const Track& track, double number) {
  const Overloaded drive_kind{
      [](std::monostate) {},
      [&](Sprite& sprite) { drive(sprite, track.channel, number); },
      [&](Rectangle& rectangle) { drive(rectangle, track.channel, number); },
      [&](Text& text) { drive(text, track.channel, number); },
      [](TileLayer&) {},
      [&](Ground& ground) { drive(ground, track.channel, number); },
      [&](Grid& grid) { GridAccess::drive_cell(grid, track.cell, track.channel, number); },
      [&](Wall& wall) { drive(wall, track.channel, number); },
      [&](Sectors& sectors) {
        if (const auto area = sectors.find(track.area))
          SectorsAccess::drive_area(sectors, *area, track.channel, number);
      },
      [](Emitter&) {},
      [](Decal&) {},
  };
  scene.edit_drawable(slot, drive_kind);
}

std::optional<Range> drawable_track_range(const Track& track, const SceneData& scene, Slot slot) {
  const Overloaded range{
      [](std::monostate) { return std::optional<Range>{}; },
      [&](const Sprite&) { return channel_range<Sprite>(track.channel); },
      [&](const Rectangle&) { return channel_range<Rectangle>(track.channel); },
      [&](const Text&) { return channel_range<Text>(track.channel); },
      [](const TileLayer&) { return std::optional<Range>{}; },
      [&](const Ground&) { return channel_range<Ground>(track.channel); },
      [&](const Grid& grid) { return grid.contains(track.cell) ? channel_range<Cell>(track.channel) : std::nullopt; },
      [&](const Wall&) { return channel_range<Wall>(track.channel); },
      [&](const Sectors& sectors) {
        return sectors.find(track.area) ? channel_range<Area>(track.channel) : std::nullopt;
      },
      [](const Emitter&) { return std::optional<Range>{}; },
      [](const Decal&) { return std::optional<Range>{}; },
  };
  return scene.visit_drawable(slot, range);
}

}  // namespace diorama
