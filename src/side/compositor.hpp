#pragma once

#include "raster/engine.hpp"
#include "raster/label_stage.hpp"
#include "side/display_list.hpp"
#include "side/finisher.hpp"
#include "side/open_columns.hpp"

namespace diorama {

/// Paints a display list in bands of rows. In each it first goes from front to back, dropping what is clear or
/// hidden, and then paints only what is left, from back to front.
class Compositor {
 public:
  /// A list with treatments needs a `light`.
  void paint(Engine& engine, DisplayList& list, const Target& target, const SideLight* light = nullptr);

 private:
  class Band;
  using Item = DisplayList::Item;

  /// Some columns of an item that have to be painted.
  struct VisibleRun {
    const Item* item = nullptr;
    int first = 0, end = 0;
    bool opaque = false;
  };
  struct alignas(64) Workspace {
    OpenColumns open;
    std::vector<VisibleRun> runs;
    std::vector<VisibleRun> labelled_runs;  // The same, but that each is opaque all along or not known to be at all.
    std::vector<ShownColumns> shown;
    Scratch scratch;
    Finisher finisher;
    LabelStage stage;
  };

  void bin_into_bands(std::span<const Item> items, int bands, int lead, Budget& budget);

  std::vector<std::size_t> band_ends_;
  std::vector<const Item*> band_items_;
  std::vector<Workspace> workspaces_;
};

}  // namespace diorama
