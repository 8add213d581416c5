#include <fmt/core.h>

#include "formats/common/placements.hpp"
#include "formats/scene_file/format.hpp"
#include "formats/scene_file/reader.hpp"
#include "formats/scene_file/track_warnings.hpp"

namespace diorama {
namespace scene_file {
namespace {

void check_version(const Json& version) {
  if (!given(version)) version.expected(fmt::format("{}, the version of the scene file's format", format_version));
  if (version.is_number() && version.number() > format_version) {
    fail(version.place(), fmt::format("this scene file is of version {:.20}, and this Diorama reads version {}; "
                                      "a later Diorama is needed",
                                      version.text(), format_version));
  }
  if (!version.is_number() || version.number() != format_version) version.expected(std::to_string(format_version));
}

void read_camera(const Json& json, View view, std::span<const std::string_view> other_keys, Reader& reader,
                 Settings& settings) {
  if (view == View::side) {
    reader.read_keys(json, settings.side_camera, other_keys);
  } else {
    reader.read_keys(json, settings.first_person_camera, other_keys);
  }
}

void read_cameras(const Json& root, Reader& reader, LoadContext& context, Settings& settings) {
  if (const Json json = root["camera"]; given(json)) {
    if (given(json["type"])) settings.view = reader.read<View>(json["type"]);
    read_camera(json, settings.view, words("type", "animation"), reader, settings);
    if (given(json["animation"])) settings.camera_animation = reader.read<Animation>(json["animation"]);
    if (!context.failed()) warn_about_tracks(json["animation"], settings, context);
  }
  if (const Json json = root["other_camera"]; given(json)) {
    const View view = settings.view == View::side ? View::first_person : View::side;
    if (given(json["type"]) && reader.read<View>(json["type"]) != view) {
      json["type"].expected(R"(the type that "camera" is not)");
    }
    read_camera(json, view, words("type"), reader, settings);
  }
}

void read_instance(const Json& json, Reader& reader, LoadContext& context, Scene& scene, NodeId id) {
  if (!given(json)) return;
  if (!json.is_string() && !json.is_object()) json.expected(R"(a file's name, or an object with "file")");
  const Json options = json.is_object() ? json : Json{};
  options.expect_keys({"file", "level", "view"});
  const Json name = json.is_object() ? json["file"] : json, level = options["level"];
  if (given(level) && !level.is_string() && !level.is_number()) level.expected("a level's name or index");
  const Placements::Choice choice{
      .file = context.resolve(name),
      .level = std::string{level.text()},
      .view = given(options["view"]) ? std::optional{reader.read<View>(options["view"])} : std::nullopt};
  context.placements().place(choice, name.place(), scene, id);
}

/// Calls `visit(json, parent)` for each node in tree order. What it returns is the `parent` of that node's children.
template <class Visit>
void walk_nodes(const Json& nodes, const Visit& visit) {
  struct Siblings {
    Json::Iterator next, end;
    NodeId parent;
  };
  std::vector<Siblings> open;
  const auto descend = [&](const Json& list, NodeId parent) {
    if (list.is_array() && list.size() > 0) open.push_back({list.items().begin(), list.items().end(), parent});
  };
  descend(nodes, Scene::root());
  while (!open.empty()) {
    const Json json = *open.back().next;
    const NodeId id = visit(json, open.back().parent);
    if (++open.back().next == open.back().end) open.pop_back();
    if (json.is_object()) descend(json["children"], id);
  }
}

void expect_nodes(const Json& list) {
  if (given(list) && !list.is_array()) list.expected("a list of nodes");
}

void read_nodes(const Json& nodes, Reader& reader, LoadContext& context, Scene& scene) {
  expect_nodes(nodes);
  std::uint64_t count = 0;
  walk_nodes(nodes, [&](const Json& /*json*/, NodeId parent) { return ++count, parent; });
  context.spend_nodes(count, nodes.place());

  std::vector<std::pair<Json, NodeId>> animated;
  walk_nodes(nodes, [&](const Json& json, NodeId parent) {
    NodeId id = parent;  // So that the children of a node that was refused are still checked.
    context.attempt([&] {
      if (!json.is_object()) json.expected("a list of objects");
      const Result<NodeId> added = scene.add(parent, reader.read<Node>(json));
      if (!added) fail(json.place(), added.error().message);
      id = *added;
      if (given(json["animation"]) || given(json["animations"]) || given(json["playback"]))
        animated.emplace_back(json, id);
      expect_nodes(json["children"]);
      read_instance(json["instance"], reader, context, scene, id);
    });
    return id;
  });
  if (context.failed()) return;
  for (const auto& [json, id] : animated) warn_about_tracks(json, scene, id, context);
}

void read_root(const Json& json, Reader& reader, LoadContext& context, Scene& scene) {
  if (!given(json)) return;
  const Result<> set = scene.set_node(Scene::root(), reader.read<Node>(json));
  if (!set) fail(json.place(), set.error().message);
  if (given(json["children"])) fail(json["children"].place(), R"(the root's children belong in "nodes")");
  read_instance(json["instance"], reader, context, scene, Scene::root());
}

}  // namespace
}  // namespace scene_file

bool is_scene_file(const Json& root) { return root.has("diorama") || root.has("nodes"); }

void load_scene_file(const Json& root, LoadContext& context, Scene& scene) {
  using namespace scene_file;
  check_version(root["diorama"]);
  Reader reader{context};
  reader.read_definitions(root);
  reader.read_keys(
      root, scene.settings(),
      words("diorama", "$schema", "camera", "other_camera", "art", "tile_sets", "root", "nodes", "game", "checksum"));
  context.attempt([&] { read_cameras(root, reader, context, scene.settings()); });
  context.attempt([&] { read_root(root["root"], reader, context, scene); });
  read_nodes(root["nodes"], reader, context, scene);
  if (context.failed()) return;
  warn_about_tracks(root["root"], scene, Scene::root(), context);
  reader.tags().report_idle(context);
}

}  // namespace diorama
