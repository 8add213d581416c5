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

constexpr Version newest_version{1, 5};

Version read_version(const Json& project, LoadContext& context) {
  const Json field = project["jsonVersion"];
  if (!field) return newest_version;
  const std::string_view text = field.text();
  const char* end = text.data() + text.size();
  Version version = newest_version;
  const auto [dot, error] = std::from_chars(text.data(), end, version.first);
  if (error != std::errc{}) {
    tolerate(context, "it is ignored", [&] { field.expected(R"(a version such as "1.5.3")"); });
  } else if (dot != end) {
    std::from_chars(dot + 1, end, version.second);
  }
  if (version > newest_version) {
    context.warn(field.place(), fmt::format("LDtk {} is later than {}.{}, the last version that Diorama knows",
                                            quote(text), newest_version.first, newest_version.second));
  }
  return version;
}

void set_up(Settings& settings, const Json& project, const Json& level, Size size, Lenient lenient) {
  const Color usual = lenient.color_or(renamed(project, "defaultLevelBgColor", "bgColor"), black);
  settings.background = lenient.color_or(level["__bgColor"], lenient.color_or(level["bgColor"], usual));
  const Rect area{0, 0, double(size.width), double(size.height)};
  settings.canvas = {area, lenient.boolean_or(project["exportLevelBg"], false) ? settings.background : transparent};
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
  const Lenient lenient{context};
  const Size size = size_of(level, entry.usual_size, lenient);
  set_up(scene.settings(), project, level, size, lenient);

  Value::Object fields = read_fields(level, {"iid", "worldX", "worldY", "worldDepth", "__neighbours"}, lenient);
  if (!entry.world.empty()) fields.emplace_back("__world", std::string{entry.world});
  scene.set_name(Scene::root(), name_of(level));
  scene.set_properties(Scene::root(), std::move(fields));

  const Definitions definitions{project["defs"].object(), context};
  const Place in_project = entry.json.has("bgRelPath") ? entry.json["bgRelPath"].place() : entry.json.place();
  MapNodeKinds kinds;
  const LevelContext building{context, scene, kinds, definitions, version, size};
  if (!level["layerInstances"]) context.warn(level.place(), "the level lists no layers");
  tolerate(context, "the background is left out", [&] { add_background(level, in_project, building); });
  add_layers(level, building);
  return kinds;
}

/// A project that was renamed with its folder still names the old one, so the editor looks in the new one too.
std::filesystem::path find_level_file(const Json& path, LoadContext& context) {
  const std::string name = path.string();
  if (std::optional<std::filesystem::path> found = context.find(name, path.place())) return *found;
  const std::string folder = std::filesystem::path{path.place().file}.stem().string();
  const std::string moved = folder + '/' + name.substr(name.find_last_of("/\\") + 1);
  const std::optional<std::filesystem::path> found = context.find(moved, path.place());
  if (!found) return context.resolve(path);
  context.warn(path.place(), fmt::format("there is no {}; using {}", quote(name), quote(moved)));
  return *found;
}

/// A level whose file is missing or broken cannot be drawn. Its placeholder is the editor's: an empty level.
MapNodeKinds load_entry(const Json& project, const LevelEntry& entry, Version version, LoadContext& context,
                        Scene& scene) {
  const Json path = entry.json["externalRelPath"];
  std::optional<JsonDocument> file;
  Json level = entry.json;
  const auto read_file = [&] {
    level = file.emplace(context.read(find_level_file(path, context), path.place()), context).root().object();
  };
  const bool is_apart = path && !level["layerInstances"];
  if (is_apart && context.options().placeholders) {
    tolerate(context, "the level is empty", read_file);
  } else if (is_apart) {
    read_file();
  }
  return build_level(project, entry, level, version, context, scene);
}

void load_project(const Json& project, LoadContext& context, Scene& scene) {
  const Version version = read_version(project, context);
  const std::vector<LevelEntry> entries = list_entries(project, {context});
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
  context.choose_level({name_of(level)}, place);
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
