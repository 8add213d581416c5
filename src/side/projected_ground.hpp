#pragma once

#include "scene/side_view.hpp"
#include "side/quad.hpp"

namespace diorama {

/// A Ground as it falls on the picture.
class ProjectedGround final : public Painter {
 public:
  /// The view and the ground must outlive the painting.
  void lay_out(const SideView& view, const Ground& ground, Vec2 origin, const Material& material);

  [[nodiscard]] Region box() const override;
  [[nodiscard]] Ink ink() const override { return material_.ink; }
  [[nodiscard]] Cost pixel_cost() const override { return level() ? 5 : 24; }
  void classify(Region part, std::vector<ShownColumns>& found) const override;
  [[nodiscard]] bool lies_on_a_plane() const override { return false; }
  void paint(const PaintContext& context, Region part) const override;

 private:
  [[nodiscard]] bool level() const { return direction(view_->camera().angle).y == 0; }
  [[nodiscard]] std::optional<Vec2> place_at(int x, int y) const;
  [[nodiscard]] Lookup lookup(const std::int32_t* u, const std::int32_t* v) const;
  [[nodiscard]] std::int32_t position_down(Vec2 texel) const;
  [[nodiscard]] Label label_at(const Stencil& stencil, Vec2 place) const;
  void paint_level_row(const PaintContext& context, Region row) const;
  void paint_turned_row(const PaintContext& context, Region row) const;

  const SideView* view_ = nullptr;
  const Ground* ground_ = nullptr;
  Vec2 origin_;
  Material material_;
};

}  // namespace diorama
