#pragma once

#include "raster/light_shapes.hpp"
#include "scene/shine.hpp"
#include "scene/side_view.hpp"

namespace diorama {

/// The light on the side camera's picture: the ambient colour, and a disc for each light in view.
class SideLight {
 public:
  /// With no `world` to light, it is just white.
  void reset(const SceneData& scene, const SideView& view, bool world);

  [[nodiscard]] bool is_dim() const { return ambient != white_light; }
  /// False if it leaves every pixel as it is.
  [[nodiscard]] bool matters() const { return is_dim() || !discs.empty(); }

  static constexpr LightColor white_light{full_light, full_light, full_light};
  LightColor ambient = white_light;
  std::vector<LightDisc> discs;

 private:
  std::vector<Shine> shines_;
};

}  // namespace diorama
