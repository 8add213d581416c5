#include "playground.hpp"

#include "describe.hpp"
#include "output/console.hpp"
#include "output/json.hpp"
#include "visitors_files.hpp"

namespace diorama::playground {
namespace {

namespace fs = std::filesystem;

/// A browser gives a program 2 GB at most, and a phone far less.
constexpr Limits page_limits{.file_bytes = 1 << 27,
                             .image_pixels = 1 << 26,
                             .total_pixels = 1 << 27,
                             .decompressed_bytes = 1 << 27,
                             .cells = 1 << 25,
                             .nodes = 1 << 20,
                             .generated_bytes = app::most_generated_bytes_to_draw};
constexpr std::uint64_t most_unpacked_bytes = 1 << 28;
constexpr std::size_t most_listed_nodes = 2000;

/// The visitor knows a file by its path within `folder`.
std::string describe_within(const fs::path& folder, const Problem& problem) {
  std::string text = to_string(problem);
  const std::string prefix = (folder / "").string();
  for (std::size_t at = 0; !folder.empty() && (at = text.find(prefix, at)) != std::string::npos;) {
    text.erase(at, prefix.size());
  }
  return app::shortened(text, 1000);
}

}  // namespace

std::string Playground::open_demo(const std::string& level) {
  const Result<> opened = player_.open({.load = {.level = level}, .filter = Filter::linear});
  return opened ? "" : to_string(opened.error());
}

Result<> Playground::open_level(const fs::path& folder, const std::string& name) {
  return player_.open({.file = folder / name, .load = {.root = folder, .limits = page_limits}});
}

std::string Playground::open_folder(const std::string& folder) {
  const Result<> unpacked = unpack_zips(folder, most_unpacked_bytes);
  const std::vector<std::string> names = unpacked ? likely_levels(folder) : std::vector<std::string>{};
  Result<> opened = unpacked ? Problem{.message = "there are no files to open"} : unpacked;
  for (const std::string& name : names) {
    // JSON may be anything, so one that is no level makes way for the next. Its error stands if none is.
    const Result<> tried = open_level(folder, name);
    const bool no_level = !tried && tried.error().code == Problem::Code::unknown_format && name.ends_with(".json");
    if (!no_level || &name == &names.front()) opened = tried;
    if (!no_level) break;
  }

  // With several levels, the visitor can still choose another. The scene on view must keep its own files to reload.
  const bool keep = opened || names.size() > 1;
  if (keep) {
    folder_ = folder;
    files_ = names;
  }
  const fs::path in_use = player_.file().request().load.root;
  for (const fs::path& other : std::vector<fs::path>(fs::directory_iterator{fs::path{folder}.parent_path()}, {})) {
    if (other != folder_ && other != in_use) fs::remove_all(other);
  }
  return opened ? "" : describe_within(folder, opened.error());
}

std::string Playground::open_file(const std::string& name) {
  const Result<> opened = open_level(folder_, name);
  return opened ? "" : describe_within(folder_, opened.error());
}

std::string Playground::files() const { return app::to_value(files_).to_json(); }

std::vector<std::pair<NodeId, int>> Playground::listed_nodes() const {
  std::vector<std::pair<NodeId, int>> nodes;
  player_.file().viewer().scene().walk([&](NodeId node, const Affine& /*world*/, int level) {
    if (nodes.size() < most_listed_nodes) nodes.emplace_back(node, level);
  });
  return nodes;
}

std::string Playground::tree() const {
  const Scene& scene = player_.file().viewer().scene();
  Value::Array rows;
  for (const auto& [node, level] : listed_nodes()) {
    const std::string name = scene.name(node).empty() ? app::kind_of(scene, node) : scene.name(node);
    rows.emplace_back(Value::Object{{"name", app::shortened(app::printable(name), 60)}, {"level", level}});
  }
  return Value{std::move(rows)}.to_json();
}

std::string Playground::state() const {
  const app::OpenFile& file = player_.file();
  const app::Viewer& viewer = file.viewer();
  const fs::path& folder = file.request().load.root;
  constexpr std::size_t most_warnings = 20;
  Value::Array warnings;
  for (const Problem& warning : file.report().warnings) {
    if (warnings.size() < most_warnings) warnings.emplace_back(describe_within(folder, warning));
  }
  return Value{Value::Object{{"scene", file.loads()},
                             {"demo", file.is_demo() ? std::to_string(file.report().level) : ""},
                             {"file", file.request().file.lexically_relative(folder).string()},
                             {"levels", app::to_value(file.report().levels.size())},
                             {"warnings", std::move(warnings)},
                             {"firstPerson", viewer.view() == View::first_person},
                             {"looking", player_.wants_mouse()},
                             {"paused", viewer.paused},
                             {"zoom", viewer.side.zoom},
                             {"dolly", viewer.side.dolly},
                             {"depth", viewer.marked ? viewer.scene().inherited(viewer.marked).depth : 1},
                             {"fisheye", viewer.first_person.fisheye},
                             {"unitStep", viewer.first_person.marcher == Marcher::unit_step},
                             {"rays", player_.shows_minimap()}}}
      .to_json();
}

void Playground::mark(int index) {
  const std::vector<std::pair<NodeId, int>> nodes = listed_nodes();
  app::Viewer& viewer = player_.edit();
  viewer.marked = index >= 0 && index < std::ssize(nodes) ? nodes[index].first : NodeId{};
  marked_position_ = viewer.scene().position(viewer.marked);
  marked_rotation_ = viewer.scene().rotation(viewer.marked);
}

void Playground::set(const std::string& control, double value) {
  app::Viewer& viewer = player_.edit();
  Scene& scene = viewer.scene();
  const NodeId node = viewer.marked;
  if (control == "zoom") viewer.side.zoom = value;
  if (control == "dolly") viewer.side.dolly = value;
  if (control == "depth") scene.set_depth(node, value);
  if (control == "x") scene.set_position(node, {marked_position_.x + value, scene.position(node).y});
  if (control == "y") scene.set_position(node, {scene.position(node).x, marked_position_.y + value});
  if (control == "turn") scene.set_rotation(node, marked_rotation_ + value);
  scene.update();
}

}  // namespace diorama::playground
