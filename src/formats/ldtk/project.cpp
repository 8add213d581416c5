#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "formats/ldtk/format.hpp"
#include "formats/ldtk/level.hpp"
#include "formats/ldtk/level_list.hpp"
#include "formats/raise/raise.hpp"

namespace diorama {
namespace ldtk {
namespace {

constexpr Version oldest_version{0, 4}, newest_version{1, 5};

Version read_version(const Json& project, LoadContext& context) {
  const Json field = project["jsonVersion"];
  if (!field) return newest_version;
  const std::string text = field.string();
  const char* end = text.data() + text.size();
  Version version;
  const auto [dot, error] = std::from_chars(text.data(), end, version.first);
  if (error != std::errc{}) field.expected(R"(a version such as "1.5.3")");
  if (dot != end) std::from_chars(dot + 1, end, version.second);

  if (version < oldest_version) {
    fail(field.place(),
         fmt::format("LDtk {} is too old to read; open and save the project in a later one", quote(text)));
  }
  if (version > newest_version) {
    const std::string later = fmt::format("LDtk {} is later than {}.{}, the last version that Diorama knows",
                                          quote(text), newest_version.first, newest_version.second);
    if (version.first > newest_version.first) fail(field.place(), later);
    context.warn(field.place(), later);
  }
  return version;
}

void set_up(Settings& settings, const Json& project, const Json& level, Size size) {
  const Json project_color = project["defaultLevelBgColor"] ? project["defaultLevelBgColor"] : project["bgColor"];
  settings.background = level["__bgColor"].color_or(level["bgColor"].color_or(project_color.color_or(black)));
  const Rect area{0, 0, double(size.width), double(size.height)};
  settings.canvas = {area, project["exportLevelBg"].boolean_or(false) ? settings.background : transparent};
  settings.side_camera.position = area.center();
}

/// `level` holds the layers, and is either the entry itself or the root of the file that it names.
MapNodeKinds build_level(const Json& project, const LevelEntry& entry, const Json& level, Version version,
                         LoadContext& context, Scene& scene) {
  level.expect_keys({"__header__",
                     "identifier",
                     "iid",
                     "uid",
                     "worldX",
                     "worldY",
                     "worldDepth",
                     "pxWid",
                     "pxHei",
                     "__bgColor",
                     "bgColor",
                     "useAutoIdentifier",
                     "bgRelPath",
                     "bgPos",
                     "bgPivotX",
                     "bgPivotY",
                     "__smartColor",
                     "__bgPos",
                     "externalRelPath",
                     "fieldInstances",
                     "layerInstances",
                     "__neighbours"});
  const Size size{level["pxWid"].integer(side), level["pxHei"].integer(side)};
  set_up(scene.settings(), project, level, size);

  Value::Object fields = read_fields(level, {"iid", "worldX", "worldY", "worldDepth", "__neighbours"});
  if (!entry.world.empty()) fields.emplace_back("__world", std::string{entry.world});
  scene.set_name(Scene::root(), level["identifier"].string());
  scene.set_properties(Scene::root(), std::move(fields));

  const Definitions definitions{project["defs"].object(), context};
  const Place in_project = entry.json.has("bgRelPath") ? entry.json["bgRelPath"].place() : entry.json.place();
  MapNodeKinds kinds;
  add_contents(level, in_project, {context, scene, kinds, definitions, version, size});
  return kinds;
}

MapNodeKinds load_entry(const Json& project, const LevelEntry& entry, Version version, LoadContext& context,
                        Scene& scene) {
  const Json path = entry.json["externalRelPath"];
  if (entry.json["layerInstances"] || !path) return build_level(project, entry, entry.json, version, context, scene);
  const JsonDocument level{context.read(context.resolve(path), path.place()), context};
  return build_level(project, entry, level.root(), version, context, scene);
}

void load_project(const Json& project, LoadContext& context, Scene& scene) {
  const Version version = read_version(project, context);
  const std::vector<LevelEntry> entries = list_entries(project);
  const auto load_level = [&](std::size_t level, Scene& into) {
    raise_if_first_person(into, load_entry(project, entries[level], version, context, into), project.place(), context);
  };
  const std::size_t chosen = context.choose_level(names_of(entries), project.place());
  context.attempt([&] { load_level(chosen, scene); });
  context.check_other_levels([&](std::size_t level) {
    Scene discarded;
    load_level(level, discarded);
  });
}

/// LDtk keeps the levels of NAME.ldtk in the folder NAME beside it.
void load_level_file(const Json& level, LoadContext& context, Scene& scene) {
  const Place place = level.place();
  const std::string folder = std::filesystem::absolute(place.file).lexically_normal().parent_path().filename().string();
  const std::optional<std::filesystem::path> path = context.find("../" + folder + ".ldtk", place);
  if (!path) {
    fail(place, fmt::format("this LDtk level needs its project, which should be {}", quote("../" + folder + ".ldtk")));
  }
  const JsonDocument document{context.read(*path, place), context};
  const Json project = document.root();
  const Version version = read_version(project, context);
  context.choose_level({level["identifier"].string()}, place);
  raise_if_first_person(scene, build_level(project, {project, {}}, level, version, context, scene), place, context);
}

bool is_level_file(const Json& root) { return root.has("layerInstances") && root.has("pxWid"); }

}  // namespace
}  // namespace ldtk

bool is_ldtk(const Json& root) {
  const bool is_project = root.has("defs") && (root.has("jsonVersion") || root.has("levels") || root.has("worlds"));
  return is_project || (root.has("__header__") && root.has("jsonVersion")) || ldtk::is_level_file(root);
}

void load_ldtk(const Json& root, LoadContext& context, Scene& scene) {
  if (ldtk::is_level_file(root)) return ldtk::load_level_file(root, context, scene);
  ldtk::load_project(root, context, scene);
}

}  // namespace diorama
