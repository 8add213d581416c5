#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <diorama/ray_cast.hpp>

#include "formats/aseprite/format.hpp"
#include "formats/common/placements.hpp"
#include "formats/common/syntax.hpp"
#include "formats/cub3d/format.hpp"
#include "formats/doom/format.hpp"
#include "formats/formats.hpp"
#include "formats/images/format.hpp"
#include "formats/ldtk/format.hpp"
#include "formats/scene_file/format.hpp"
#include "formats/tiled/format.hpp"
#include "formats/wolfenstein/format.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;

/// The first that recognises a file loads it. All are asked about its bytes before it is parsed as JSON or XML.
// clang-format off
constexpr std::array formats{
    scene_file_format,
    ldtk_format,
    tiled_map_format,
    tiled_world_format,
    image_format,
    doom_format,
    wolfenstein_format,
    cub3d_format,
    aseprite_sheet_format,
    tiled_asset_format,
};
// clang-format on

/// False if no format recognises it.
template <class Source>
bool try_formats(Loader<Source> Format::*way, const Source& source, LoadContext& context, Scene& scene) {
  for (const Format& format : formats) {
    const Loader<Source>& loader = format.*way;
    if (loader.recognises == nullptr || !loader.recognises(source)) continue;
    context.set_format(format.name);
    loader.load(source, context, scene);
    return true;
  }
  return false;
}

[[noreturn]] void refuse(const Place& place) {
  std::vector<std::string> known;
  for (const Format& format : formats) {
    if (!format.name.empty()) known.emplace_back(format.description);
  }
  fail(place, "this is not a format that Diorama reads: " + either_of(known), Problem::Code::unknown_format);
}

void load_json(File file, LoadContext& context, Scene& scene) {
  const JsonDocument document{std::move(file), context};
  const Json root = document.root();
  if (!root.is_object() || !try_formats(&Format::json, root, context, scene)) refuse(root.place());
}

void load_xml(File file, LoadContext& context, Scene& scene) {
  const XmlDocument document{std::move(file), context};
  if (!try_formats(&Format::xml, document.root(), context, scene)) refuse(document.root().place());
}

File read_from_folder(const fs::path& folder, LoadContext& context) {
  const std::vector<std::string>& names = context.list(folder);
  std::vector<std::string> sought;
  for (const Format& format : formats) {
    if (format.stands_for_folder == nullptr) continue;
    const auto name = std::find_if(names.begin(), names.end(), format.stands_for_folder);
    if (name != names.end()) return context.read(folder / *name, {folder.string()});
    sought.emplace_back(format.description);
  }
  fail({folder.string()}, fmt::format("this is a folder, and holds no {}; name a file in it", either_of(sought)),
       Problem::Code::unknown_format);
}

File read_level(const fs::path& path, LoadContext& context) {
  if (path.empty()) fail({}, "the file's name is empty", Problem::Code::unreadable);
  return context.is_folder(path) ? read_from_folder(path, context) : context.read_input(path);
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

/// A scene file's camera is no start, and stays as it was saved.
void free_start(Scene& scene, const Place& place, LoadContext& context) {
  FirstPersonCamera& start = scene.settings().first_person_camera;
  const std::optional<FirstPersonCamera> freed = out_of_wall(scene, start);
  if (!freed) return;
  context.warn(
      place, fmt::format("the start at {:g},{:g} is in a wall or outside the level, so the camera stands at {:g},{:g}",
                         start.position.x, start.position.y, freed->position.x, freed->position.y));
  start = *freed;
}

/// Reads the level with no image decoded, to learn early whether they have too many pixels in all.
void survey_images(const fs::path& file, LoadOptions options) {
  options.placeholders = true;
  options.check_other_levels = false;
  LoadReport report;
  LoadContext survey{options, report};
  survey.only_measure_images();
  const auto read = [&] {
    if (survey.can_read_again(file)) load_any(read_level(file, survey), {file.string()}, survey);
  };
  // Whatever else is wrong, the load itself will say.
  if (!survey.run(file, read) && report.errors.back().code == Problem::Code::over_limit) {
    throw Failure{report.errors.back(), true};
  }
}

}  // namespace

Scene load_any(File file, const Place& from, LoadContext& context) {
  const auto scope = context.enter(file.path, from);
  const bool binary = std::string_view{file.bytes}.substr(0, 1024).find('\0') != std::string_view::npos;
  const Place start = binary ? file.place(0) : Place{file.path.string(), 1, 1};
  const std::string name = file.path.stem().string();
  Scene scene;
  if (file.bytes.empty()) fail(start, "the file is empty", Problem::Code::unknown_format);
  if (!try_formats(&Format::bytes, file, context, scene)) {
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
  LoadReport& found = report != nullptr ? *report : unwanted;
  LoadContext context{options, found};
  context.before_many_pixels([&] { survey_images(file, options); });
  Scene scene;
  const Result<> done = context.run(file, [&] {
    scene = load_any(read_level(file, context), {file.string()}, context);
    if (context.failed()) return;
    context.placements().expand(scene);
    if (options.view) set_view(scene, *options.view);
    scene.update(0);
    if (scene.settings().view == View::first_person && found.format != scene_file_format.name) {
      free_start(scene, {file.string()}, context);
    }
  });
  if (!done) return done.error();
  return scene;
}

}  // namespace diorama
