#pragma once

#include "side/display_list.hpp"
#include "side/side_light.hpp"

namespace diorama {

/// Lights and flashes parts of a band. What is to be treated is painted on nothing, so that the kernels that paint
/// need know of neither, and what lay there is then put back behind it. Each thread has its own.
class Finisher {
 public:
  /// Comes before each frame.
  void prepare(const Kernels& kernels, const Block& picture, const SideLight& light);
  /// Comes before each band. The meter must outlive its painting.
  void move_to(Region rows, CostMeter& meter);
  /// False if light leaves this band as it is.
  [[nodiscard]] bool light_matters() const { return light_->is_dim() || !in_band_.empty(); }

  /// Leaves `part` clear.
  void set_aside(Region part);
  /// Treats what has been painted there since, and mixes it with what was set aside.
  void finish(Region part, DisplayList::Treatment treatment, Ink::Mix mix);
  /// Lights a part that had nothing set aside.
  void finish_over(Pixel background, Region part);

 private:
  void finish(Region part, DisplayList::Treatment treatment, const Block& behind, Ink::Mix mix);

  const Kernels* kernels_ = nullptr;
  const SideLight* light_ = nullptr;
  CostMeter* meter_ = nullptr;
  Block picture_;
  Region rows_;
  Image aside_;
  std::vector<LightDisc> in_band_, in_tile_;
};

}  // namespace diorama
