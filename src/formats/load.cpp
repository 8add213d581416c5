#include <fmt/core.h>

#include "core/numbers.hpp"
#include "formats/common/placements.hpp"
#include "formats/common/syntax.hpp"
#include "formats/formats.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;

/// `Source` is what a format's file is read as: a `Json` or `Xml` root, or the bytes of a `File`.
template <class Source>
struct Format {
  std::string_view name;
  bool (*recognises)(const Source&);
  void (*load)(const Source&, LoadContext&, Scene&);
  /// Makes a level of it for the first-person camera, if it is a flat map.
  void (*raise)(Scene&, const Place&, LoadContext&) = nullptr;
};

void load_picture(const File& file, LoadContext& context, Scene& scene) {
  const Sprite sprite{.image = context.texture(file)};
  context.add(scene, Scene::root(), {.name = file.path.stem().string(), .drawable = sprite}, file.place());
  const Vec2 size = to_vec(sprite.image.at(0).size());
  scene.settings().canvas = Canvas{rect_at(size / -2, size)};
}

// The first format that recognises a file loads it.

const std::initializer_list<Format<File>> byte_formats{
    {"image", is_image, load_picture},
    {"Wolfenstein 3D", is_wolfenstein, load_wolfenstein},
    {"cub3D map", is_cub3d, load_cub3d},
};

const std::initializer_list<Format<Json>> json_formats{
    {"scene file", is_scene_file, load_scene_file},
    {"LDtk project", is_ldtk, load_ldtk, raise_to_first_person},
    {"Tiled map", is_tiled_json_map, load_tiled_json_map, raise_to_first_person},
    {"Tiled world", is_tiled_world, load_tiled_world, raise_to_first_person},
};

const std::initializer_list<Format<Xml>> xml_formats{
    {"Tiled map", is_tiled_xml_map, load_tiled_xml_map, raise_to_first_person},
};

template <class Source>
bool load_as_one_of(std::initializer_list<Format<Source>> formats, const Source& source, LoadContext& context,
                    Scene& scene) {
  for (const Format<Source>& format : formats) {
    if (!format.recognises(source)) continue;
    context.set_format(format.name);
    format.load(source, context, scene);
    if (format.raise != nullptr && context.options().view == View::first_person) {
      scene.update(0);
      format.raise(scene, source.place(), context);
    }
    return true;
  }
  return false;
}

[[noreturn]] void refuse(const Place& place, std::string_view type = {}) {
  if (type == "tileset" || type == "template") {
    fail(place, fmt::format("this is a Tiled {}, not a level; open a map that uses it", type));
  }
  fail(place,
       "this is not a format that Diorama reads: a scene file, a Tiled map or world, an LDtk project, "
       "Wolfenstein 3D data, a cub3D map or an image");
}

void load_json(File file, LoadContext& context, Scene& scene) {
  const JsonDocument document{std::move(file), context};
  const Json root = document.root();
  if (!root.is_object()) refuse(root.place());
  if (load_as_one_of(json_formats, root, context, scene)) return;
  if (root.has("frames") && root.has("meta")) {
    fail(root.place(), R"(this is an Aseprite sheet, not a level; a scene file can play it as {"aseprite": FILE})");
  }
  refuse(root.place(), root.has("tilewidth") && root.has("tilecount") ? "tileset" : root["type"].text());
}

void load_xml(File file, LoadContext& context, Scene& scene) {
  const XmlDocument document{std::move(file), context};
  if (!load_as_one_of(xml_formats, document.root(), context, scene)) {
    refuse(document.root().place(), document.root().name());
  }
}

/// A folder stands for the Wolfenstein 3D data in it.
File read_level(const fs::path& path, LoadContext& context) {
  if (path.empty()) fail({}, "the file's name is empty");
  if (!context.is_folder(path)) return context.read_input(path);
  for (const std::string& name : context.list(path)) {
    const std::string stem = lower_case(fs::path{name}.stem().string());
    if (stem == "gamemaps" || stem == "maptemp") return context.read(path / name, {path.string()});
  }
  fail({path.string()}, "this is a folder, and holds no Wolfenstein 3D data; name a file in it");
}

/// Changes cameras. One that the file never set up takes its place from the other.
void set_view(Scene& scene, View view) {
  Settings& settings = scene.settings();
  if (settings.view == view) return;
  if (view == View::side && settings.side_camera == SideCamera{}) {
    settings.side_camera.position = settings.first_person_camera.position;
  } else if (view == View::first_person && settings.first_person_camera == FirstPersonCamera{}) {
    settings.first_person_camera.position = settings.side_camera.position;
  }
  settings.view = view;
  settings.camera_animation = {};  // It was the other camera's.
}

}  // namespace

Scene load_any(File file, const Place& from, LoadContext& context) {
  const auto scope = context.enter(file.path, from);
  const bool binary = std::string_view{file.bytes}.substr(0, 1024).find('\0') != std::string_view::npos;
  const Place start = binary ? file.place(0) : Place{file.path.string(), 1, 1};
  const std::string name = file.path.stem().string();
  Scene scene;
  if (file.bytes.empty()) fail(start, "the file is empty");
  if (!load_as_one_of(byte_formats, file, context, scene)) {
    switch (syntax_of(file)) {
      case Syntax::json: load_json(std::move(file), context, scene); break;
      case Syntax::xml: load_xml(std::move(file), context, scene); break;
      case Syntax::other: refuse(start);
    }
  }
  if (!context.level_chosen()) {
    const std::string& own_name = scene.name(Scene::root());
    context.choose_level({own_name.empty() ? name : own_name}, {start.file});
  }
  return scene;
}

Result<Scene> load(const fs::path& file, const LoadOptions& options, LoadReport* report) {
  LoadReport unwanted;
  if (report != nullptr) *report = {};
  LoadContext context{options, report != nullptr ? *report : unwanted};
  Scene scene;
  const Result<> done = context.run(file, [&] {
    scene = load_any(read_level(file, context), {file.string()}, context);
    if (context.failed()) return;
    context.placements().expand(scene);
    if (options.view) set_view(scene, *options.view);
    scene.update(0);
  });
  if (!done) return done.error();
  return scene;
}

}  // namespace diorama
