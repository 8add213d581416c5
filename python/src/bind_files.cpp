#include "bindings.hpp"
#include "placed.hpp"
#include "structs.hpp"

namespace diorama::python {
namespace {

using Path = std::filesystem::path;
using MaybeLimits = std::optional<Limits>;

void bind_limits(nb::module_& module) {
  const auto limit = [](const char* name, std::uint64_t Limits::*member, const char* doc) {
    return member_attribute<Limits>(name, member, doc);
  };
  bind_struct<Limits>(
      module, "Limits", "How much one load, or one frame, may ask for.",
      {limit("file_bytes", &Limits::file_bytes, "One file."),
       limit("image_pixels", &Limits::image_pixels, "One image."),
       limit("total_pixels", &Limits::total_pixels, "All the images of a load."),
       limit("decompressed_bytes", &Limits::decompressed_bytes, "One compressed block."),
       limit("cells", &Limits::cells, "All the tile layers and grids of a load."),
       limit("nodes", &Limits::nodes, "All the nodes of a load."),
       limit("nesting", &Limits::nesting, "Properties, groups and placed files within one another."),
       limit("frame_pixels", &Limits::frame_pixels, "One frame."),
       limit("overdraw", &Limits::overdraw, "The work of one frame, in translucent layers."),
       limit("generated_bytes", &Limits::generated_bytes, "Pictures of text, and copies of placed files.")});
}

LoadOptions confined(const std::optional<Path>& root, const MaybeLimits& limits) {
  return {.root = root.value_or(Path{}), .limits = limits.value_or(Limits{})};
}

nb::object report_record(const LoadReport& report, const nb::list& warnings) {
  return record<"LoadReport">(report.format, report.levels, report.level, warnings, report.notes, report.files).object;
}

SharedScene load_scene(const Path& file, const std::variant<std::monostate, std::string, int>& level,
                       std::optional<Word<View>> view,
                       const std::optional<nb::typed<nb::dict, nb::str, nb::str>>& roles, Word<Skill> skill,
                       bool placeholders, std::vector<Path> bases, const std::optional<Path>& root,
                       const MaybeLimits& limits) {
  LoadOptions options = confined(root, limits);
  if (const auto* name = std::get_if<std::string>(&level)) options.level = *name;
  if (const auto* index = std::get_if<int>(&level)) options.level = std::to_string(*index);
  if (view) options.view = view->value;
  if (roles) options.roles = Convert<decltype(options.roles)>::in(*roles, "roles");
  options.skill = skill.value;
  options.placeholders = placeholders;
  options.bases = std::move(bases);

  LoadReport report;
  Scene scene = require(without_gil([&] { return load(file, options, &report); }));
  const nb::list warnings = warn(report.warnings);
  return SharedScene{std::move(scene), report_record(report, warnings)};
}

std::vector<Record<"LevelInfo">> levels_in(const Path& file, const std::optional<Path>& root,
                                           const MaybeLimits& limits) {
  std::vector<Record<"LevelInfo">> records;
  for (const LevelInfo& level : require(without_gil([&] { return list_levels(file, confined(root, limits)); }))) {
    nb::list neighbours;
    for (const LevelInfo::Neighbour& one : level.neighbours)
      neighbours.append(nb::make_tuple(one.level, one.direction));
    records.push_back(record<"LevelInfo">(level.name, level.id, level.world, level.area, level.depth,
                                          properties_of(level.properties), neighbours));
  }
  return records;
}

/// Binds a function that reads a file, with the keywords that they all have.
template <class Function, class... Extra>
void bind_reader(nb::module_& module, const char* name, const char* doc, Function function, const Extra&... arguments) {
  module.def(name, function, "file"_a, arguments..., "root"_a = nb::none(), "limits"_a = nb::none(), doc);
}

void bind_loading(nb::module_& module) {
  using Root = const std::optional<Path>&;
  bind_reader(module, "load",
              "Reads a level of any supported format. `level` is a name or an index; `view='first_person'` raises a "
              "flat map into walls, by `roles`; `skill` chooses a game's things; with `placeholders`, a missing image "
              "is only a warning; `bases` are the WADs under a PWAD; nothing outside `root` is read.",
              load_scene, "level"_a = nb::none(), nb::kw_only(), "view"_a = nb::none(), "roles"_a = nb::none(),
              "skill"_a = "hard", "placeholders"_a = false, "bases"_a = nb::tuple{});
  bind_reader(module, "list_levels", "The levels of an LDtk project, and where they lie. It builds none of them.",
              levels_in, nb::kw_only());
  bind_reader(
      module, "load_texture", "Reads a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite image.",
      [](const Path& file, Root root, const MaybeLimits& limits) {
        return require(without_gil([&] { return load_texture(file, confined(root, limits)); }));
      },
      nb::kw_only());
  bind_reader(
      module, "load_clip", "Reads the frames of an Aseprite file, or of its JSON export: those of `tag`, or all.",
      [](const Path& file, const std::string& tag, Root root, const MaybeLimits& limits) {
        return require(without_gil([&] { return load_clip(file, tag, confined(root, limits)); }));
      },
      "tag"_a = "", nb::kw_only());
  bind_reader(
      module, "load_font", "Reads a TrueType, OpenType or BMFont file.",
      [](const Path& file, std::optional<double> size, Root root, const MaybeLimits& limits) {
        return require(without_gil([&] { return load_font(file, size, confined(root, limits)); }));
      },
      "size"_a = nb::none(), nb::kw_only());
}

template <class Save>
void save(SharedScene& scene, const Save& write) {
  scene.store_properties();
  const SharedScene::Reading reading{scene};
  require(without_gil([&] { return write(reading.scene); }));
}

void save_running_game(SharedScene& scene, const Path& file, const std::optional<Movers>& movers,
                       std::vector<Placed<Walker>> walkers, std::vector<Placed<Body>> bodies,
                       const std::vector<NodeRef>& nodes, nb::handle data) {
  SavedState state{.movers = movers.value_or(Movers{}), .data = value_of_data(data)};
  for (Placed<Walker>& walker : walkers) state.walkers.push_back(enter(walker, scene));
  for (Placed<Body>& body : bodies) state.bodies.push_back(enter(body, scene));
  for (const NodeRef& node : nodes) state.nodes.push_back(id_to_ignore(node, scene));
  save(scene, [&](const Scene& saved) { return save_game(saved, state, file); });
}

Record<"SavedGame"> load_running_game(const Path& file, const std::optional<Path>& root, const MaybeLimits& limits) {
  SavedGame game = require(without_gil([&] { return load_game(file, confined(root, limits)); }));
  const nb::object object = nb::cast(SharedScene{std::move(game.scene)});
  const SceneRef scene = nb::cast<SharedScene&>(object);
  nb::list walkers, bodies;
  for (const Walker& walker : game.state.walkers) walkers.append(Placed<Walker>{walker, scene});
  for (const Body& body : game.state.bodies) bodies.append(Placed<Body>{body, scene});
  return record<"SavedGame">(object, game.state.movers, walkers, bodies, nodes_of(scene, game.state.nodes),
                             data_of(game.state.data));
}

void bind_saving(nb::module_& module) {
  module.def(
      "save_scene",
      [](SharedScene& scene, const Path& file, const std::string& image_folder) {
        save(scene, [&](const Scene& saved) { return save_scene(saved, file, {image_folder}); });
      },
      "scene"_a, "file"_a, nb::kw_only(), "image_folder"_a = "",
      "Writes a scene file. Images that have no file go beside it, or in `image_folder` there.");
  module.def(
      "save_png",
      [](nb::handle pixels, const Path& file) {
        const Image image = image_of(pixels);
        require(without_gil([&] { return save_png(image, file); }));
      },
      "pixels"_a, "file"_a,
      nb::sig("def save_png(pixels: numpy.typing.NDArray[numpy.uint8], file: str | os.PathLike) -> None"),
      "Writes a frame, or any array of RGB or RGBA bytes.");
  module.def("save_game", save_running_game, "scene"_a, "file"_a, nb::kw_only(), "movers"_a = nb::none(),
             "walkers"_a = nb::tuple{}, "bodies"_a = nb::tuple{}, "nodes"_a = nb::tuple{}, "data"_a = nb::none(),
             "Writes a scene file that also holds the scene's time and all that the game gives.");
  bind_reader(module, "load_game", "Reads what `save_game` wrote. Refuses a file that was damaged or edited.",
              load_running_game, nb::kw_only());
}

}  // namespace

void bind_files(nb::module_& module) {
  bind_limits(module);
  bind_loading(module);
  bind_saving(module);
}

}  // namespace diorama::python
