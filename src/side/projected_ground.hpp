#pragma once

#include "scene/side_view.hpp"
#include "side/quad.hpp"

namespace diorama {

/// A Ground as it falls on the picture.
struct ProjectedGround {
  const SideView* view = nullptr;
  const Ground* ground = nullptr;
  Vec2 origin{};
  Material material{};

  /// Around the pixels that it covers.
  [[nodiscard]] Region box() const;
  /// What it does to a part of its box.
  [[nodiscard]] Coverage::Kind classify() const;
  void paint(const PaintContext& context, Region part) const;

 private:
  [[nodiscard]] bool level() const { return direction(view->camera().angle).y == 0; }
  [[nodiscard]] std::optional<Vec2> place_at(int x, int y) const;
  [[nodiscard]] Lookup lookup(const std::int32_t* u, const std::int32_t* v) const;
  [[nodiscard]] std::int32_t position_down(Vec2 texel) const;
  void paint_level_row(const PaintContext& context, Region row) const;
  void paint_turned_row(const PaintContext& context, Region row) const;
};

}  // namespace diorama
