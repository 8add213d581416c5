#include "side/compositor.hpp"

#include <numeric>

#include "core/allocatable.hpp"
#include "core/numbers.hpp"

namespace diorama {
namespace {

static_assert(band_height <= LabelStage::most_rows);

using Kind = Coverage::Kind;

/// In a crowd, a band's items lie far apart in memory, so each is asked for this many turns before it is needed.
constexpr std::size_t prefetch_distance = 8;
/// Narrower runs would save some cheap pixels, but stream so badly from memory that they take longer.
constexpr int widest_unhalved = 256;
constexpr std::size_t usual_runs = 1 << 14;

constexpr Cost item_cost = 64, classified_for_one_painted = 16;
/// Of an item's place in a band. Each has a few for nothing, so that a crowd costs only what shows of it.
constexpr Cost binning_cost = 256, free_bands = 4;

/// How far above the picture the first band starts. Bands that end where rows of tiles do meet each tile only once.
int band_lead(const DisplayList& list, std::span<const DisplayList::Item> items) {
  for (const DisplayList::Item& item : items) {
    if (item.kind != DisplayList::Kind::painter) continue;
    if (const auto seam = list.painter(item).seam()) return floor_modulo(-*seam, band_height);
  }
  return 0;
}

/// True if it costs less to finish the columns between the two than to finish each on its own.
bool is_beside(Region one, Region other) {
  return other.x <= one.x + one.width + most_lanes && one.x <= other.x + other.width + most_lanes;
}

Region around(Region one, Region other) {
  const int x = std::min(one.x, other.x), y = std::min(one.y, other.y);
  return {x, y, std::max(one.x + one.width, other.x + other.width) - x,
          std::max(one.y + one.height, other.y + other.height) - y};
}

}  // namespace

class Compositor::Band {
 public:
  Band(const DisplayList& list, const PaintContext& context, Workspace& workspace, Region rows, bool labelled)
      : list_(list),
        context_(context),
        open_(workspace.open),
        runs_(workspace.runs),
        labelled_runs_(labelled ? &workspace.labelled_runs : nullptr),
        shown_(workspace.shown),
        rows_(rows) {
    open_.open_all(rows.width);
    runs_.clear();
    workspace.labelled_runs.clear();
  }

  /// Takes the item behind all those so far. False once nothing more can show.
  bool consider(const Item& item) {
    const Region part = part_of(item, item.box.x, item.box.x + item.box.width);
    const int first = open_.next_open(part.x, part.x + part.width), end = part.x + part.width;
    context_.meter.add(item_cost);
    if (first == end) return true;
    context_.meter.add(cost_of(part, pixel_cost(item)) / classified_for_one_painted);
    hid_ = false;
    switch (item.kind) {
      case DisplayList::Kind::blit: keep(item, first, end, item.blit.ink.mix == Ink::copy); break;
      case DisplayList::Kind::quad: bisect(item, first, end); break;
      case DisplayList::Kind::painter:
        shown_.clear();
        open_.for_each(first, end,
                       [&](int from, int to) { list_.painter(item).classify(part_of(item, from, to), shown_); });
        for (const ShownColumns& some : shown_) keep(item, some.first, some.end, some.opaque);
        break;
    }
    return !hid_ || open_.next_open(0, rows_.width) < rows_.width;
  }

  void paint(const Target& target, Finisher& finisher) {
    const Block pixels = target.block.part(rows_);
    if (target.bgra && !target.background) context_.kernels.swap_red_and_blue(pixels);
    if (list_.has_treatments()) {
      finisher.move_to(rows_, context_.meter);
      paint_treated(target.background, finisher);
    } else {
      if (target.background) fill_open(context_, *target.background);
      for (auto run = runs_.rbegin(); run != runs_.rend(); ++run) paint(*run);
    }
    if (target.bgra) context_.kernels.swap_red_and_blue(pixels);
  }

  /// Paints the same runs again, through a stencil.
  void label(const Target& target, const LabelBuffers& out) {
    Stencil stencil{out};
    const Block picture{out.either(), rows_.width, target.block.height, rows_.width, &stencil, out.top};
    const PaintContext context{context_.kernels, picture, context_.scratch, context_.meter};
    if (!target.keeps_labels) fill_open(context, 0);
    for (auto run = labelled_runs_->rbegin(); run != labelled_runs_->rend(); ++run) {
      const Item& item = *run->item;
      stencil.label = list_.label(item);
      if (run->opaque && (item.kind != DisplayList::Kind::painter || list_.painter(item).lies_on_a_plane())) {
        context.kernels.fill(picture.part(part_of(*run)), 0);
      } else {
        paint(context, *run);
      }
    }
  }

 private:
  using Treatment = DisplayList::Treatment;

  /// Runs that share a treatment are painted together on nothing, and then finished.
  void paint_treated(std::optional<Pixel> background, Finisher& finisher) {
    const auto treatment_of = [&](const VisibleRun& run) {
      const Treatment treatment = list_.treatment(*run.item);
      return Treatment{treatment.lit && finisher.light_matters(), treatment.flash};
    };
    const auto joins = [&](auto run, Treatment treatment) {
      return run != runs_.rend() && treatment_of(*run) == treatment && list_.mix(*run->item) == Ink::normal;
    };

    auto run = runs_.rbegin();
    if (background && joins(run, {.lit = true})) {  // As most do, these have only the background behind them.
      fill_open(context_, 0);
      while (joins(run, {.lit = true})) paint(*run++);
      finisher.finish_over(*background, rows_);
    } else if (background) {
      fill_open(context_, *background);
    }
    while (run != runs_.rend()) {
      const Treatment treatment = treatment_of(*run);
      if (treatment == Treatment{}) {
        paint(*run++);
        continue;
      }
      const Ink::Mix mix = list_.mix(*run->item);
      Region covered = part_of(*run);
      auto end = run + 1;
      for (; mix == Ink::normal && joins(end, treatment) && is_beside(covered, part_of(*end)); ++end) {
        covered = around(covered, part_of(*end));
      }
      finisher.set_aside(covered);
      while (run != end) paint(*run++);
      finisher.finish(covered, treatment, mix);
    }
  }

  void fill_open(const PaintContext& context, Pixel color) {
    open_.for_each(0, rows_.width, [&](int first, int end) {
      context.kernels.fill(context.picture.part({first, rows_.y, end - first, rows_.height}), color);
    });
  }

  void paint(const VisibleRun& run) { paint(context_, run); }
  void paint(const PaintContext& context, const VisibleRun& run) {
    const Item& item = *run.item;
    const Region part = part_of(run);
    context.meter.add(cost_of(part, pixel_cost(item)));
    switch (item.kind) {
      case DisplayList::Kind::blit: {
        const Blit& blit = item.blit;
        const Pixel* corner = blit.corner + std::ptrdiff_t{part.y - item.box.y} * blit.stride + (part.x - item.box.x);
        context.kernels.paste(context.picture.part(part), corner, blit.stride, blit.ink);
        break;
      }
      case DisplayList::Kind::quad: list_.quad(item).paint(context, part, run.opaque); break;
      case DisplayList::Kind::painter: list_.painter(item).paint(context, part); break;
    }
  }

  [[nodiscard]] Cost pixel_cost(const Item& item) const {
    switch (item.kind) {
      case DisplayList::Kind::blit: break;
      case DisplayList::Kind::quad: return list_.quad(item).pixel_cost();
      case DisplayList::Kind::painter: return list_.painter(item).pixel_cost();
    }
    return 1;
  }

  [[nodiscard]] Region part_of(const VisibleRun& run) const { return part_of(*run.item, run.first, run.end); }
  [[nodiscard]] Region part_of(const Item& item, int first, int end) const {
    const int top = std::max(item.box.y, rows_.y),
              bottom = std::min(item.box.y + item.box.height, rows_.y + rows_.height);
    return {first, top, end - first, bottom - top};
  }

  /// Halves some columns of a quad until each piece is clear, opaque, hidden or narrow.
  void bisect(const Item& item, int first, int end) {
    const Quad& quad = list_.quad(item);
    const bool narrow = end - first <= (quad.costly() ? narrowest_classified : widest_unhalved);
    const Kind kind =
        item.box.width <= narrowest_classified ? quad.overall() : quad.classify(part_of(item, first, end));
    if (kind == Kind::empty) return;
    if (kind == Kind::opaque || narrow) return keep_open(item, first, end, kind);
    const int middle = (first + end) / 2 / most_lanes * most_lanes;  // On a cache line's boundary.
    if (open_.next_open(first, middle) < middle) bisect(item, first, middle);
    if (open_.next_open(middle, end) < end) bisect(item, middle, end);
  }

  void keep_open(const Item& item, int first, int end, Kind kind) {
    open_.for_each(first, end, [&](int from, int to) { keep(item, from, to, kind == Kind::opaque); });
  }

  static void add_run(std::vector<VisibleRun>& runs, const VisibleRun& run, bool minds_opacity) {
    VisibleRun* last = runs.empty() ? nullptr : &runs.back();
    if (last != nullptr && last->item == run.item && last->end == run.first &&
        (last->opaque == run.opaque || !minds_opacity)) {
      last->end = run.end;
    } else {
      runs.push_back(run);
    }
  }

  void keep(const Item& item, int first, int end, bool opaque) {
    // A painter knows for itself where it is opaque.
    add_run(runs_, {&item, first, end, opaque}, item.kind != DisplayList::Kind::painter);
    if (labelled_runs_ != nullptr) add_run(*labelled_runs_, {&item, first, end, opaque}, true);
    if (opaque && part_of(item, first, end).height == rows_.height) {
      open_.close(first, end);
      hid_ = true;
    }
  }

  const DisplayList& list_;
  const PaintContext& context_;
  OpenColumns& open_;
  std::vector<VisibleRun>& runs_;
  std::vector<VisibleRun>* labelled_runs_;
  std::vector<ShownColumns>& shown_;
  Region rows_;
  bool hid_ = false;
};

void Compositor::bin_into_bands(std::span<const Item> items, int bands, int lead, Budget& budget) {
  const auto for_each_band = [lead](const Item& item, const auto& visit) {
    const int top = item.box.y + lead;
    for (int band = top / band_height; band * band_height < top + item.box.height; ++band) visit(band);
  };
  band_ends_.assign(bands + 1, 0);
  for (const Item& item : items) for_each_band(item, [&](int band) { ++band_ends_[band + 1]; });
  const std::uint64_t places = std::accumulate(band_ends_.begin(), band_ends_.end(), std::uint64_t{0});
  budget.spend(binning_cost * (places - std::min(places, free_bands * items.size())));
  const std::size_t total = allocatable<const Item*>(places);
  std::partial_sum(band_ends_.begin(), band_ends_.end(), band_ends_.begin());
  if (band_items_.size() < total) band_items_.resize(std::max(total * 3 / 2, usual_runs));
  for (const Item& item : items) for_each_band(item, [&](int band) { band_items_[band_ends_[band]++] = &item; });
}

void Compositor::paint(Engine& engine, DisplayList& list, const Target& target, const SideLight* light) {
  const Block& picture = target.block;
  const std::span<const Item> items = list.sort();
  const bool fills = (target.has_color && target.background) || (target.labels && !target.keeps_labels);
  if (items.empty() && !fills) return;
  const int lead = band_lead(list, items), bands = (picture.height - 1) / band_height + 2;
  bin_into_bands(items, bands, lead, engine.budget);
  workspaces_.resize(engine.workers.size());
  for (Workspace& workspace : workspaces_) {
    workspace.open.open_all(picture.width);
    workspace.runs.reserve(usual_runs);
    if (target.labels) workspace.labelled_runs.reserve(usual_runs);
    workspace.stage.prepare(target);
    workspace.shown.reserve(picture.width);
    workspace.scratch.reserve(picture.size());
    if (light != nullptr) workspace.finisher.prepare(engine.kernels, picture, *light);
  }

  engine.workers.run(bands, picture.area() + 256 * std::ssize(items), [&](int number, int worker) {
    const std::size_t begin = number > 0 ? band_ends_[number - 1] : 0, end = band_ends_[number];
    const int top = std::max(number * band_height - lead, 0);
    if (top >= picture.height || (begin == end && !fills)) return;
    const Region rows{0, top, picture.width, std::min((number + 1) * band_height - lead, picture.height) - top};
    CostMeter meter{engine.budget};
    const PaintContext context{engine.kernels, picture, workspaces_[worker].scratch, meter};
    Band band{list, context, workspaces_[worker], rows, bool{target.labels}};
    for (std::size_t i = end; i-- > begin;) {
      if (i >= 2 * prefetch_distance) __builtin_prefetch(band_items_[i - 2 * prefetch_distance]);
      if (i >= prefetch_distance && band_items_[i - prefetch_distance]->kind == DisplayList::Kind::quad)
        list.quad(*band_items_[i - prefetch_distance]).prefetch();
      if (!band.consider(*band_items_[i])) break;
    }
    if (target.has_color) band.paint(target, workspaces_[worker].finisher);
    if (target.labels) {
      workspaces_[worker].stage.write(engine.kernels, target, {top, top + rows.height},
                                      [&](const LabelBuffers& out) { band.label(target, out); });
    }
    meter.settle();
  });
}

}  // namespace diorama
