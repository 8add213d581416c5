#pragma once

#include <variant>

#include "scene/scene_data.hpp"
#include "side/painter.hpp"

namespace diorama {

/// The floors of sectors, or a grid whose cells are tiny, as they are seen from above: looked up for each pixel.
class SampledMap final : public Painter {
 public:
  using Source = std::variant<const Grid*, const Sectors*>;

  /// `to_picture` holds the rounding rule's epsilon. The source and the scene must outlive the painting.
  void lay_out(Source source, const SceneData& scene, const Affine& to_picture, Region box, Ink ink);

  [[nodiscard]] Region box() const override { return box_; }
  [[nodiscard]] Ink ink() const override { return ink_; }
  [[nodiscard]] Cost pixel_cost() const override { return 32; }
  void paint(const PaintContext& context, Region part) const override;

 private:
  /// These set `row` from `first` up to `end`. Those and `y` count from the corner of the box.
  void sample(const Grid& grid, int y, int first, int end, Pixel* row) const;
  void sample(const Sectors& sectors, int y, int first, int end, Pixel* row) const;

  Source source_;
  const SceneData* scene_ = nullptr;
  Affine to_node_;  // From the corner of the box.
  Region box_;
  Ink ink_;
};

}  // namespace diorama
