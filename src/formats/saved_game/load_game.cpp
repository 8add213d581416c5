#include "formats/common/placements.hpp"
#include "formats/common/syntax.hpp"
#include "formats/saved_game/spelling.hpp"
#include "formats/scene_file/format.hpp"
#include "formats/scene_file/reader.hpp"
#include "platform/desktop.hpp"
#include "query/stamp.hpp"
#include "scene/drawables/sectors.hpp"

namespace diorama {
namespace saved_game {
namespace {

class StateReader {
 public:
  StateReader(Scene& scene, LoadContext& context) : scene_(scene), reader_(context) {
    scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) { nodes_.push_back(id); });
  }

  /// Also brings the scene to the game's time.
  SavedState read_game(const Json& json) {
    json.object().expect_keys({"assets", "time", "switches", "movers", "doors", "walkers", "bodies", "nodes", "data"});
    for (const Json entry : json["switches"].array().items()) flip(entry);
    scene_.update(json["time"].number());
    return {read<Movers>(json["movers"]), read<Doors>(json["doors"]),  list<Walker>(json["walkers"]),
            list<Body>(json["bodies"]),   list<NodeId>(json["nodes"]), json["data"].value()};
  }

 private:
  using Access = MachineryAccess;

  template <class T>
  T read(const Json& json) {
    T value = T();
    read_into(json, value);
    return value;
  }

  template <class T>
  std::vector<T> list(const Json& json) {
    std::vector<T> items;
    for (const Json item : json.array().items()) items.push_back(read<T>(item));
    return items;
  }

  void flip(const Json& json) {
    const auto part = read<LevelPart>(json);
    auto* sectors = scene_.edit<Sectors>(part.node);
    if (sectors == nullptr || !SectorsAccess::flip_switch(*sectors, part.line.value_or(-1)))
      json.expected("a list of lines of sectors");
  }

  void read_into(const Json& json, NodeId& out) {
    if (!json) return;
    constexpr NodeId removed{0, 2};  // The root's slot never has that generation.
    const std::int64_t number = json.integer64({.min = -1, .max = static_cast<double>(nodes_.size() - 1)});
    out = number < 0 ? removed : nodes_[number];
  }

  /// What it names may be gone, as it may be in a running game.
  void read_into(const Json& json, LevelPart& out) {
    json.object().expect_keys({"node", "cell", "area", "line"});
    out.node = read<NodeId>(json["node"]);
    if (json["cell"]) out.cell = json["cell"].point(level_extent);
    if (json["area"]) out.area = json["area"].integer(not_negative);
    if (json["line"]) out.line = json["line"].integer(not_negative);
  }

  void read_into(const Json& json, GridCell& out) {
    out = {read<LevelPart>(json).node, json["cell"].point(level_extent)};
  }

  void read_into(const Json& json, Walker& out) {
    reader_.read_keys(json, out, words("ignore", "node", "ground", "stood_at"));
    out.ignore = read<NodeId>(json["ignore"]);
    out.node = read<NodeId>(json["node"]);
    if (!json["ground"]) return;
    out.ground = read<LevelPart>(json["ground"]);
    out.footing = {stamp_of(scene_), reader_.read<double>(json["stood_at"], any_number)};
  }

  void read_into(const Json& json, Body& out) {
    reader_.read_keys(json, out, words("ignore", "node", "contacts"));
    out.ignore = read<NodeId>(json["ignore"]);
    out.node = read<NodeId>(json["node"]);
    reader_.read_keys(json["contacts"], out.contacts, words("ground", "ceiling", "left", "right"));
    for (const auto& [key, side] : contact_sides) out.contacts.*side = read<NodeId>(json["contacts"][key]);
    out.contacts.stamp = stamp_of(scene_);
  }

  void read_into(const Json& json, Access::Door& out) {
    json.object().expect_keys({"part", "opening", "waited"});
    out = {read<GridCell>(json["part"]), json["opening"].boolean(), reader_.read<double>(json["waited"], any_number)};
  }

  void read_into(const Json& json, Access::PushedWall& out) {
    json.object().expect_keys({"part", "block", "step", "cells_left", "progress"});
    out = {read<GridCell>(json["part"]), read<NodeId>(json["block"]), json["step"].point({-1, 1}),
           json["cells_left"].integer(positive), json["progress"].number(fraction)};
    if (std::abs(out.step.x) + std::abs(out.step.y) != 1) json["step"].expected("one cell along one axis");
  }

  void read_into(const Json& json, Doors& out) {
    json.object().expect_keys({"options", "sliding", "walls"});
    reader_.read_keys(json["options"], Access::options(out));
    if (!json["sliding"] && !json["walls"]) return;
    Access::sliding(out) = list<Access::Door>(json["sliding"]);
    Access::walls(out) = list<Access::PushedWall>(json["walls"]);
    Access::stamp(out) = stamp_of(scene_);
  }

  void read_into(const Json& json, Access::Motion::Member& out) {
    json.object().expect_keys({"part", "rest"});
    out = {read<LevelPart>(json["part"]), reader_.read<double>(json["rest"], any_number)};
  }

  void read_into(const Json& json, Access::Motion& out) {
    json.object().expect_keys({"mover", "members", "outward", "waited", "wait"});
    out = {reader_.read<Mover>(json["mover"]), list<Access::Motion::Member>(json["members"]), json["outward"].boolean(),
           reader_.read<double>(json["waited"], any_number)};
    if (json["wait"]) out.mover.wait = reader_.read<double>(json["wait"], any_number);
  }

  void read_into(const Json& json, Access::FlippedSwitch& out) {
    json.object().expect_keys({"part", "seconds_left"});
    out = {read<LevelPart>(json["part"]), json["seconds_left"].number()};
  }

  void read_into(const Json& json, Movers& out) {
    json.object().expect_keys({"doors", "moving", "stayed", "flipped", "spent"});
    Access::doors(out) = read<Doors>(json["doors"]);
    Access::motions(out) = list<Access::Motion>(json["moving"]);
    Access::stayed(out) = list<Access::Motion>(json["stayed"]);
    Access::flipped(out) = list<Access::FlippedSwitch>(json["flipped"]);
    Access::spent(out) = list<LevelPart>(json["spent"]);
  }

  Scene& scene_;
  scene_file::Reader reader_;
  std::vector<NodeId> nodes_;
};

void read_saved_game(File file, LoadContext& context, SavedGame& saved) {
  const Place whole = file.place();
  const auto refuse = [&] { fail(whole, "this is not a saved game", Problem::Code::unknown_format); };
  if (syntax_of(file) != Syntax::json) refuse();
  const auto scope = context.enter(file.path, whole);
  const std::string checksum = checksum_of(file.bytes);
  const JsonDocument document{std::move(file), context};
  const Json root = document.root();
  if (!is_scene_file(root) || !root.has("game")) refuse();
  if (root.has(checksum_key) && root[checksum_key].text() != checksum) {
    fail(root[checksum_key].place(), "this saved game was damaged or edited: it does not match its checksum");
  }

  if (const std::string_view assets = root["game"]["assets"].text(); !assets.empty()) {
    context.follow_move(assets, platform::program_folder());
  }
  load_scene_file(root, context, saved.scene);
  if (context.failed()) return;
  context.placements().expand(saved.scene);
  saved.state = StateReader{saved.scene, context}.read_game(root["game"]);
}

}  // namespace
}  // namespace saved_game

Result<SavedGame> load_game(const std::filesystem::path& file, const LoadOptions& options) {
  LoadReport report;
  LoadContext context{options, report};
  SavedGame saved;
  const Result<> done =
      context.run(file, [&] { saved_game::read_saved_game(context.read_input(file), context, saved); });
  if (!done) return done.error();
  // To pass over a key would be to resume another game than the one that was saved.
  const auto unknown = std::ranges::find(report.warnings, Problem::Code::unknown_key, &Problem::code);
  if (unknown != report.warnings.end()) return *unknown;
  return saved;
}

}  // namespace diorama
