#pragma once

#include <vector>

#include "raster/engine.hpp"

namespace diorama {

/// Buffers too large for the caches would be read from memory only to be written over. So their rows are made here, a
/// few at a time, and then streamed out. Each thread has its own.
class LabelStage {
 public:
  static constexpr int most_rows = 16;

  static bool streams(const Target& target) {
    constexpr std::int64_t fewest_pixels = 1 << 19, widest = 1 << 13;
    return target.labels && !target.keeps_labels && target.block.area() >= fewest_pixels &&
           target.block.width <= widest;
  }

  void prepare(const Target& target) {
    if (!streams(target)) return;
    ids_.resize(static_cast<std::size_t>(target.block.width) * most_rows);
    depth_.resize(ids_.size());
  }

  /// Calls `label(LabelBuffers)`, which must write all of `rows`. If the target `streams`, they are `most_rows` at
  /// most.
  template <class Write>
  void write(const Kernels& kernels, const Target& target, Rows rows, const Write& label) {
    const LabelBuffers& out = target.labels;
    const LabelBuffers staged{out.ids != nullptr ? ids_.data() : nullptr,
                              out.depth != nullptr ? depth_.data() : nullptr, out.width, rows.first};
    label(streams(target) ? staged : out);
    if (!streams(target)) return;
    const std::ptrdiff_t start = out.index(0, rows.first), count = staged.index(0, rows.end);
    if (out.ids != nullptr) kernels.stream(staged.ids, count, out.ids + start);
    if (out.depth != nullptr) kernels.stream(staged.depth_bits(), count, out.depth_bits() + start);
  }

 private:
  std::vector<std::uint32_t> ids_;
  std::vector<float> depth_;
};

}  // namespace diorama
