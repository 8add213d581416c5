#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "formats/doom/format.hpp"
#include "formats/doom/game_data.hpp"
#include "formats/doom/iwad.hpp"
#include "formats/doom/lights.hpp"
#include "formats/doom/machinery.hpp"
#include "formats/doom/omissions.hpp"
#include "formats/doom/plan.hpp"
#include "formats/doom/things.hpp"
#include "scene/drawables/sectors.hpp"

namespace diorama {
namespace doom {
namespace {

constexpr double eye_height = 41;
constexpr double original_pixel_aspect = 1.2;  // 320 by 200 filled a screen of 4:3.

bool is_iwad(const File& file) { return file.bytes.starts_with("IWAD"); }

/// The files that `file` lies over, the lowest first. Lumps point into them, and a deque never moves them.
std::deque<File> read_bases(const File& file, std::string_view map_name, LoadContext& context) {
  std::deque<File> bases;
  for (const std::filesystem::path& path : context.options().bases)
    bases.push_back(context.read(path, {path.string()}));
  if (!is_iwad(file) && std::ranges::none_of(bases, is_iwad)) {
    if (std::optional<File> iwad = find_iwad(file, map_name, context)) bases.push_front(std::move(*iwad));
  }
  for (const File& base : bases)
    context.note(fmt::format("{} lies over {}", file.path.filename().string(), base.path.string()));
  return bases;
}

/// For a map that marks no start: just inside the first line that has room.
Start stand_anywhere(const Map& map, const Sectors& sectors, LoadContext& context) {
  constexpr double clearance = 20;
  Start start{to_world(map.vertices[0])};
  for (const Sectors::Line& line : sectors.lines()) {
    if (!line.front || line.from == line.to) continue;
    const Vec2 run = line.to - line.from, inward = Vec2{-run.y, run.x} / length(run);
    const Vec2 position = line.from + run / 2 + inward * clearance;
    const std::optional<int> area = sectors.area_at(position);
    if (!area || map.sectors[*area].ceiling - map.sectors[*area].floor <= eye_height) continue;
    start = {position, heading(inward)};
    break;
  }
  context.warn(map.place, fmt::format("{} marks no start, so the camera stands at {:.0f},{:.0f}", map.name,
                                      start.position.x, start.position.y));
  return start;
}

void build_level(const MapLumps& lumps, const WadStack& stack, LoadContext& context, Scene& scene) {
  const Map map = read_map(lumps, context);
  warn_of_omissions(map, context);
  Pictures pictures{stack, context};
  Surfaces surfaces{stack, map, pictures, context};
  Sprites sprites{stack, pictures, context};
  const Neighbours neighbours{map};

  Sectors::Plan plan = plan_of(map, surfaces);
  add_machinery(map, neighbours, context, plan);
  Animation lights{animate_lights(map, neighbours, plan)};
  const bool has_sky =
      std::ranges::any_of(plan.areas, [](const auto& area) { return area.sky_floor || area.sky_ceiling; });
  Sectors sectors = build_sectors(std::move(plan), map.place, context);
  const NodeId node = context.add(scene, Scene::root(), {.name = "sectors", .animation = std::move(lights)}, map.place);
  const std::optional<Start> start = add_things(map, sectors, sprites, context, scene);

  scene.set_name(Scene::root(), map.name);
  scene.set_properties(Scene::root(), properties_of(map));
  Settings& settings = scene.settings();
  settings.background = black;
  settings.environment = {.unit = flat_side, .sky = has_sky ? surfaces.sky() : Sky{}, .glow = light_glow};
  settings.first_person_camera.fov = 90;
  settings.first_person_camera.eye = eye_height;
  settings.first_person_camera.pixel_aspect = original_pixel_aspect;
  set_up_views(settings, start ? *start : stand_anywhere(map, sectors, context),
               grown(SectorsAccess::blockmap(sectors).bounds(), flat_side / 2.0));
  scene.set_drawable(node, std::move(sectors));

  const bool has_iwad =
      std::ranges::any_of(stack.wads(), [](const Wad& wad) { return !wad.empty() && is_iwad(*wad[0].file); });
  pictures.warn_of_missing(map.place, has_iwad ? "" : "; no IWAD was found, so name one as the base (--base)");
}

std::vector<std::string> names_of(std::span<const MapLumps> maps) {
  std::vector<std::string> names;
  names.reserve(maps.size());
  for (const MapLumps& map : maps) names.push_back(map.marker->name);
  return names;
}

}  // namespace
}  // namespace doom

void load_wad(const File& file, LoadContext& context, Scene& scene) {
  using namespace doom;
  const Wad own = read_wad(file, context);
  std::vector<MapLumps> maps = find_maps(own);
  std::optional<std::size_t> chosen;
  if (!maps.empty()) chosen = context.choose_level(names_of(maps), file.place());

  const std::deque<File> bases =
      read_bases(file, chosen ? maps[*chosen].marker->name : name_from(context.options().level), context);
  std::vector<Wad> wads;
  wads.reserve(bases.size() + 1);
  for (const File& base : bases) wads.push_back(read_wad(base, context));
  wads.push_back(own);
  const WadStack stack{std::move(wads)};

  // A WAD of art alone is seen on the maps beneath it.
  for (auto wad = stack.wads().rbegin(); maps.empty() && wad != stack.wads().rend(); ++wad) maps = find_maps(*wad);
  if (maps.empty()) fail(file.place(), "this WAD holds no map");
  if (!chosen) {
    context.note(fmt::format("{} holds no map, so those beneath it are shown", file.path.filename().string()));
    chosen = context.choose_level(names_of(maps), file.place());
  }

  build_level(maps[*chosen], stack, context, scene);
  context.check_other_levels([&](std::size_t level) {
    Scene discarded;
    build_level(maps[level], stack, context, discarded);
  });
}

}  // namespace diorama
