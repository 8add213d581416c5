#include "formats/saved_game/spelling.hpp"
#include "formats/scene_file/path_spelling.hpp"
#include "formats/scene_file/save_scene.hpp"
#include "platform/desktop.hpp"
#include "query/stamp.hpp"

namespace diorama {
namespace saved_game {
namespace {

using scene_file::Writer;
using Access = MachineryAccess;

/// The lines of polygons whose switch is flipped. A scene file builds those lines anew from their edges.
Parts flipped_lines(const Sectors& sectors) {
  const auto has_switch = [](const Line& line) {
    return std::ranges::any_of(std::array{&line.front, &line.back}, [](const std::optional<Sectors::Side>* side) {
      return *side && ((*side)->upper.switched || (*side)->middle.switched || (*side)->lower.switched);
    });
  };
  const std::size_t given = SectorsAccess::layout(sectors).given_lines;
  if (std::ranges::none_of(sectors.lines().subspan(given), has_switch)) return {};
  Sectors rebuilt{sectors.plan()};
  Parts numbers;
  for (std::size_t i = given; i < std::min(sectors.lines().size(), rebuilt.lines().size()); ++i) {
    if (sectors.lines()[i] != rebuilt.lines()[i]) numbers.push_back(std::to_string(i));
  }
  return numbers;
}

class StateWriter {
 public:
  StateWriter(const Scene& scene, Writer& writer) : scene_(scene), writer_(writer) {
    numbers_.resize(SceneData::of(scene).tree.slots());
    std::uint32_t count = 0;
    scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) { numbers_[id.slot] = count++; });
  }

  std::string write(const SavedState& state, const std::string& assets) {
    return in_block("{}", {member("assets", json_string(assets)), member("time", Writer::write(scene_.time())),
                           member("switches", write_switches()), member("movers", write(state.movers)),
                           member("doors", write(state.doors)), member("walkers", list(state.walkers)),
                           member("bodies", list(state.bodies)), member("nodes", list(state.nodes)),
                           member("data", Writer::write(state.data))});
  }

 private:
  template <class T>
  std::string list(const std::vector<T>& items) {
    Parts parts;
    for (const T& item : items) parts.push_back(write(item));
    return in_line("[]", parts);
  }

  std::string write(NodeId id) {
    if (!id) return "null";
    return scene_.contains(id) ? Writer::write(numbers_[id.slot]) : "-1";
  }

  Parts members(const LevelPart& part) {
    Parts parts{member("node", write(part.node))};
    if (part.cell) parts.push_back(member("cell", Writer::write(*part.cell)));
    if (part.area) parts.push_back(member("area", Writer::write(*part.area)));
    if (part.line) parts.push_back(member("line", Writer::write(*part.line)));
    return parts;
  }
  std::string write(const LevelPart& part) { return in_line("{}", members(part)); }
  std::string write(GridCell place) { return write(LevelPart{place.node, place.cell}); }

  std::string write_switches() {
    Parts parts;
    scene_.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
      const auto* sectors = scene_.get<Sectors>(id);
      for (const std::string& line : sectors != nullptr ? flipped_lines(*sectors) : Parts{}) {
        parts.push_back(in_line("{}", {member("node", write(id)), member("line", line)}));
      }
    });
    return in_line("[]", parts);
  }

  std::string write(const Walker& walker) {
    Parts parts = writer_.members(walker);
    parts.push_back(member("ignore", write(walker.ignore)));
    parts.push_back(member("node", write(walker.node)));
    if (walker.ground && !is_stale(walker.footing.stamp, scene_)) {
      const double stood_at = is_blank(walker.footing.stamp) ? walker.feet : walker.footing.feet;
      parts.push_back(member("ground", write(*walker.ground)));
      parts.push_back(member("stood_at", Writer::write(stood_at)));
    }
    return in_line("{}", parts);
  }

  std::string write(const Body& body) {
    Contacts met = is_stale(body.contacts.stamp, scene_) ? Contacts{} : body.contacts;
    if (!is_finite(met.ground_world)) met.ground_world = {0, 0, 0, 0};  // Neither has an inverse.
    Parts contacts = writer_.members(met);
    for (const auto& [key, side] : contact_sides) contacts.push_back(member(key, write(met.*side)));
    Parts parts = writer_.members(body);
    parts.push_back(member("ignore", write(body.ignore)));
    parts.push_back(member("node", write(body.node)));
    parts.push_back(member("contacts", in_line("{}", contacts)));
    return in_line("{}", parts);
  }

  std::string write(const Access::Door& door) {
    return in_line("{}", {member("part", write(door.place)), member("opening", Writer::write(door.opening)),
                          member("waited", Writer::write(door.waited))});
  }

  std::string write(const Access::PushedWall& wall) {
    return in_line("{}",
                   {member("part", write(wall.place)), member("block", write(wall.block)),
                    member("step", Writer::write(wall.step)), member("cells_left", Writer::write(wall.cells_left)),
                    member("progress", Writer::write(wall.progress))});
  }

  std::string write(const Doors& doors) {
    Parts parts{member("options", writer_.write(Access::options(doors)))};
    // Without the rest, it is as if new.
    if (!is_blank(Access::stamp(doors)) && !is_stale(Access::stamp(doors), scene_)) {
      parts.push_back(member("sliding", list(Access::sliding(doors))));
      parts.push_back(member("walls", list(Access::walls(doors))));
    }
    return in_line("{}", parts);
  }

  std::string write(const Access::Motion::Member& one) {
    return in_line("{}", {member("part", write(one.part)), member("rest", Writer::write(one.rest))});
  }

  std::string write(const Access::Motion& motion) {
    Mover mover = motion.mover;
    mover.wait.reset();  // A scene file cannot say that it has no end.
    Parts parts{member("mover", writer_.write(mover)), member("members", list(motion.members)),
                member("outward", Writer::write(motion.outward)), member("waited", Writer::write(motion.waited))};
    if (motion.mover.wait) parts.push_back(member("wait", Writer::write(*motion.mover.wait)));
    return in_line("{}", parts);
  }

  std::string write(const Access::FlippedSwitch& flipped) {
    return in_line("{}",
                   {member("part", write(flipped.part)), member("seconds_left", Writer::write(flipped.seconds_left))});
  }

  std::string write(const Movers& given) {
    const Doors& doors = Access::doors(given);
    const Movers movers = is_stale(Access::stamp(doors), scene_) ? Movers{} : given;
    return in_block("{}",
                    {member("doors", write(doors)), member("moving", list(Access::motions(movers))),
                     member("stayed", list(Access::stayed(movers))), member("flipped", list(Access::flipped(movers))),
                     member("spent", list(Access::spent(movers)))});
  }

  const Scene& scene_;
  Writer& writer_;
  std::vector<std::uint32_t> numbers_;  // By slot.
};

}  // namespace
}  // namespace saved_game

Result<> save_game(const Scene& scene, const SavedState& state, const std::filesystem::path& file) {
  using namespace saved_game;
  return scene_file::save(scene, file, [&](Parts members, Writer& writer) {
    const std::string assets = scene_file::spelled_from(file.parent_path(), platform::program_folder());
    members.push_back(member("game", StateWriter{scene, writer}.write(state, assets)));
    members.push_back(member(checksum_key, "null"));
    members.back() = member(checksum_key, json_string(checksum_of(in_block("{}", members))));
    return in_block("{}", members) + '\n';
  });
}

}  // namespace diorama
