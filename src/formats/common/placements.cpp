#include "formats/common/placements.hpp"

#include <fmt/core.h>

#include <set>

#include "formats/formats.hpp"

namespace diorama {
namespace {

/// The cells that a copy of the scene takes memory for.
std::uint64_t cells_held(const Scene& scene) {
  constexpr int block_bits = 4;
  std::uint64_t cells = 0;
  scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
    if (const Grid* grid = scene.get<Grid>(id)) cells += std::uint64_t{1} * grid->size().width * grid->size().height;
    if (const TileLayer* layer = scene.get<TileLayer>(id)) {
      std::set<std::pair<int, int>> blocks;
      layer->for_each(layer->extent(), [&](Point at, TileRef) {
        blocks.insert({at.x >> block_bits, at.y >> block_bits});
      });
      cells += blocks.size() << (2 * block_bits);
    }
  });
  return cells;
}

/// Each copy of a text paints its own picture.
std::uint64_t bytes_of_lettering(const Scene& scene) {
  std::uint64_t bytes = 0;
  scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
    const Text* text = scene.get<Text>(id);
    const Size size = text != nullptr ? text->font.measure(text->text) : Size{};
    bytes += std::uint64_t{4} * size.width * size.height;
  });
  return bytes;
}

}  // namespace

void Placements::place(const Choice& choice, const Place& from, Scene& scene, NodeId parent) {
  const PlacedFile& placed = load(choice, from);
  if (!placed.loaded) return;
  const double unit = placed.scene.settings().environment.unit;
  if (placed.scene.settings().view == View::first_person && unit != scene.settings().environment.unit) {
    context_.warn(from,
                  fmt::format(R"(this level's cells fit its objects only if the environment's "unit" is {})", unit));
  }
  context_.spend_nodes(placed.nodes, from);
  context_.spend_cells(placed.cells, from);
  context_.spend_copies(1, placed.bytes, from);
  loading_->nodes += placed.nodes;
  loading_->cells += placed.cells;
  loading_->bytes += placed.bytes;
  loading_->roots.emplace_back(context_.add(scene, parent, placed.scene.node(Scene::root()), from), &placed);
}

const Placements::PlacedFile& Placements::load(const Choice& choice, const Place& from) {
  { const auto refuse_cycle = context_.enter(choice.file, from); }
  const auto [entry, is_new] = files_.try_emplace({choice.file, choice.level, choice.view});
  PlacedFile& placed = entry->second;
  if (!is_new) return placed;

  PlacedFile* const outer = std::exchange(loading_, &placed);
  placed.loaded = context_.attempt([&] {
    File file = context_.read(choice.file, from);
    placed.bytes = file.bytes.size();
    context_.place_file(choice.level, choice.view, [&] { placed.scene = load_any(std::move(file), from, context_); });
  });
  loading_ = outer;
  if (!placed.loaded) return placed;

  placed.scene.update(0);
  placed.nodes += placed.scene.size();
  placed.cells += cells_held(placed.scene);
  placed.bytes += bytes_of_lettering(placed.scene);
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
