#include "formats/common/placements.hpp"

#include <fmt/core.h>

#include <set>

#include "core/overloaded.hpp"
#include "formats/formats.hpp"
#include "scene/scene_data.hpp"

namespace diorama {
namespace {

std::uint64_t cells_held(const TileLayer& layer) {
  constexpr int block_bits = 4;
  std::set<std::pair<int, int>> blocks;
  layer.for_each(layer.extent(), [&](Point at, TileRef) { blocks.insert({at.x >> block_bits, at.y >> block_bits}); });
  return std::uint64_t{blocks.size()} << (2 * block_bits);
}

/// Adds what a copy of the scene takes memory for, beside its nodes. Each copy of a text paints its own picture.
void count_drawables(const Scene& scene, std::uint64_t& cells, std::uint64_t& bytes) {
  const auto area = [](Size size) { return std::uint64_t{1} * size.width * size.height; };
  constexpr std::uint64_t bytes_a_line = 640;  // Not `sizeof`, so that every machine refuses the same files.
  const Overloaded count{
      [](std::monostate) {},
      [](const Sprite&) {},
      [](const Rectangle&) {},
      [&](const Text& text) { bytes += 4 * area(text.font.measure(text.text)); },
      [&](const TileLayer& layer) { cells += cells_held(layer); },
      [](const Ground&) {},
      [&](const Grid& grid) { cells += area(grid.size()); },
      [](const Wall&) {},
      [&](const Sectors& sectors) { bytes += bytes_a_line * (sectors.lines().size() + sectors.areas().size()); },
      [](const Emitter&) {},
      [](const Decal&) {},
  };
  scene.walk(
      [&](NodeId id, const Affine& /*world*/, int /*level*/) { SceneData::of(scene).visit_drawable(id.slot, count); });
}

}  // namespace

std::uint64_t Placements::PlacedFile::memory() const {
  constexpr std::uint64_t bytes_a_node = 384, bytes_a_cell = 4;
  return nodes * bytes_a_node + cells * bytes_a_cell + bytes;
}

void Placements::place(const Choice& choice, const Place& from, Scene& scene, NodeId parent) {
  PlacedFile& placed = load(choice, from);
  if (!placed.loaded) return;
  const double unit = placed.scene.settings().environment.unit;
  if (placed.scene.settings().view == View::first_person && unit != scene.settings().environment.unit) {
    context_.warn(from,
                  fmt::format(R"(this level's cells fit its objects only if the environment's "unit" is {})", unit));
  }
  context_.spend_nodes(placed.nodes, from);
  context_.spend_cells(placed.cells, from);
  context_.spend_copies(1, placed.bytes, from);
  context_.spend_generated_bytes(placed.memory() - std::exchange(placed.unplaced_memory, 0), from);
  loading_->nodes += placed.nodes;
  loading_->cells += placed.cells;
  loading_->bytes += placed.bytes;
  loading_->roots.emplace_back(context_.add(scene, parent, placed.scene.node(Scene::root()), from), &placed);
}

Placements::PlacedFile& Placements::load(const Choice& choice, const Place& from) {
  { const auto refuse_cycle = context_.enter(choice.file, from); }
  const auto [entry, is_new] = files_.try_emplace({choice.file, choice.level, choice.view});
  PlacedFile& placed = entry->second;
  if (!is_new) return placed;

  PlacedFile own;  // Without the files that it places.
  PlacedFile* const outer = std::exchange(loading_, &placed);
  placed.loaded = context_.attempt([&] {
    File file = context_.read(choice.file, from);
    own.bytes = file.bytes.size();
    context_.place_file(choice.level, choice.view, [&] { placed.scene = load_any(std::move(file), from, context_); });
  });
  loading_ = outer;
  if (!placed.loaded) return placed;

  placed.scene.update(0);
  own.nodes = placed.scene.size();
  count_drawables(placed.scene, own.cells, own.bytes);
  placed.unplaced_memory = own.memory();
  placed.nodes += own.nodes;
  placed.cells += own.cells;
  placed.bytes += own.bytes;
  innermost_first_.push_back(&placed);
  return placed;
}

void Placements::expand(Scene& scene) {
  const auto fill = [](Scene& into, const PlacedFile& owner) {
    for (const auto& [root, placed] : owner.roots) {
      for (const NodeId child : placed->scene.children(Scene::root())) into.clone(placed->scene, child, root).value();
    }
  };
  for (PlacedFile* placed : innermost_first_) fill(placed->scene, *placed);
  fill(scene, outermost_);
}

}  // namespace diorama
