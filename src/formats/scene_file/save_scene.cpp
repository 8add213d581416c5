#include "formats/scene_file/save_scene.hpp"

#include <algorithm>
#include <diorama/save.hpp>
#include <stdexcept>

#include "formats/common/write_file.hpp"

namespace diorama {
namespace scene_file {
namespace {

/// The list of all the nodes under the root, one a line.
std::string write_nodes(const Scene& scene, Writer& writer) {
  constexpr int deepest_indent = 24;  // Beyond which a chain's file would grow with the square of its length.
  const auto indent = [&](int level) { return 2 * static_cast<std::size_t>(std::min(level, deepest_indent)); };
  std::string json = "[";
  int last_level = 0;
  // The last node stays open, as the next may be its child.
  const auto close_down_to = [&](int level) {
    json += '}';
    for (; last_level > level; --last_level) json.append("\n").append(indent(last_level - 1), ' ').append("]}");
  };
  scene.walk([&](NodeId id, const Affine& /*world*/, int level) {
    if (level == 0) return;
    if (level <= last_level) {
      close_down_to(level);
      json += ',';
    } else if (level > 1) {
      json += json.ends_with('{') ? R"("children": [)" : R"(, "children": [)";
    }
    last_level = level;
    json.append("\n").append(indent(level), ' ');
    append_indented(json, in_line("{}", writer.node_members(scene.node(id))), indent(level));
    json.pop_back();
  });
  if (last_level == 0) return "[]";
  close_down_to(1);
  return json + "\n]";
}

template <class AnyCamera>
Parts valid_members(const AnyCamera& camera, Writer& writer) {
  require_valid(validate(camera));
  return writer.members(camera);
}

Parts camera_members(const Settings& settings, View view, Writer& writer) {
  Parts parts = view == View::side ? valid_members(settings.side_camera, writer)
                                   : valid_members(with_usable_fov(settings.first_person_camera), writer);
  parts.insert(parts.begin(), member("type", Writer::write(view)));
  return parts;
}

Parts scene_members(const Scene& scene, Writer& writer) {
  const Settings& settings = scene.settings();
  require_valid(validate(settings));
  require_valid(validate(settings.camera_animation));
  Parts parts = writer.members(settings);
  parts.insert(parts.begin(), member("diorama", Writer::write(format_version)));

  Parts camera = camera_members(settings, settings.view, writer);
  if (!settings.camera_animation.empty())
    camera.push_back(member("animation", writer.write(settings.camera_animation)));
  parts.push_back(member("camera", in_line("{}", camera)));
  const Parts other = camera_members(settings, settings.view == View::side ? View::first_person : View::side, writer);
  if (other.size() > 1) parts.push_back(member("other_camera", in_line("{}", other)));

  const Parts root = writer.node_members(scene.node(Scene::root()));
  if (!root.empty()) parts.push_back(member("root", in_line("{}", root)));
  parts.push_back(member("nodes", write_nodes(scene, writer)));
  if (!writer.art().empty()) parts.push_back(member("art", in_block("{}", writer.art())));
  if (!writer.tile_sets().empty()) parts.push_back(member("tile_sets", in_block("{}", writer.tile_sets())));
  return parts;
}

}  // namespace

Result<> save(const Scene& scene, const std::filesystem::path& file,
              const std::function<std::string(Parts members, Writer& writer)>& finish, const SaveOptions& options) {
  try {
    ImageFiles images{file, options};
    Writer writer{images};
    Result<> written = write_file(file, finish(scene_members(scene, writer), writer));
    if (written) images.keep();
    return written;
  } catch (const Failure& failure) {
    Problem problem = failure.problem;
    if (problem.place.file.empty()) problem.place = {file.string()};
    return problem;
  } catch (const std::bad_alloc&) {
    return Problem{{file.string()}, "there is not enough memory to save the scene"};
  } catch (const std::length_error&) {
    return Problem{{file.string()}, "there is not enough memory to save the scene"};
  }
}

}  // namespace scene_file

Result<> save_scene(const Scene& scene, const std::filesystem::path& file) { return save_scene(scene, file, {}); }

Result<> save_scene(const Scene& scene, const std::filesystem::path& file, const SaveOptions& options) {
  return scene_file::save(
      scene, file, [](const Parts& members, auto& /*writer*/) { return in_block("{}", members) + '\n'; }, options);
}

}  // namespace diorama
