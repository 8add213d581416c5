#pragma once

#include <array>
#include <diorama/ray_cast.hpp>

#include "core/glow.hpp"
#include "core/numbers.hpp"
#include "core/texture_data.hpp"
#include "scene/art_facts.hpp"
#include "scene/scene_data.hpp"

// What passes between tracers and sinks. A tracer follows a ray, seen from above, through one node. It hands the sink
// all that stands over that ray, from near to far, and the sink decides which heights matter:
//
//     void add(const WallSpan&);
//     void add(const FlatSpan&);
//     void add(const SkySpan&);
//     void cut(EndlessFlat, double near, double far);
//
// `cut` takes a stretch out of an endless flat, and out of any patches on it. The rest spare work:
//
//     Slopes slopes();
//     bool hides_beyond(double distance, double top);
//     void hide_beyond(double distance);
//     double patches_matter_from(double distance);
//
// Nothing outside `slopes` matters. `hides_beyond` is true if nothing farther, from the ground's level up to that
// height, can matter, and `hide_beyond` tells the sink that nothing farther can at any height. Between the distance
// that `patches_matter_from` takes and the one that it gives, the sink does not care what replaces an endless flat,
// and the tracer may leave that out or give it roughly.

namespace diorama {

class LightLocator;

/// The height of the environment's floor.
inline constexpr double ground_level = 0;

/// Where rays start. Each ray's step goes 1 along `forward`, so every distance is measured along `forward` too.
struct Viewpoint {
  const SceneData& scene;
  Vec2 position{};
  Vec2 forward{};  ///< Of length 1.
  double eye = 0;  ///< A height.
  Marcher marcher = Marcher::dda;
  bool sees_billboards = true;
  bool sees_opacity = true;              ///< False takes a faded node for a solid one, as the rays of a game do.
  const LightLocator* lights = nullptr;  ///< Null leaves billboards at full light.
  double sight = infinity;               ///< What lies farther may be left out.
  bool takes_patchworks = false;         ///< See `FlatSpan::patchwork`.
  double glow = scene.settings.environment.glow;

  [[nodiscard]] Vec2 right() const { return {-forward.y, forward.x}; }
  [[nodiscard]] const Environment& environment() const { return scene.settings.environment; }
  /// True if nothing is seen through it.
  [[nodiscard]] bool is_solid(const TextureData* texture, Pixel tint) const {
    return is_opaque(texture, sees_opacity ? tint : untinted);
  }
  /// What a cell's or an area's light comes to at a distance.
  [[nodiscard]] double brightness(double light, double distance) const {
    return glow == 0 ? light : confine(light + glow / std::max(distance, nearest_glow), 0, 1);
  }
};

/// A range of lines of sight, each by how far it rises in one unit of distance.
struct Slopes {
  double low = 0, high = 0;
};

/// Something upright, where a ray crosses it.
struct WallSpan {
  Slot slot = 0;
  Surface surface = Surface::wall;
  double distance = 0;
  double bottom = ground_level, top = ground_level;

  const TextureData* texture = nullptr;  ///< Never null.
  /// Across the image, from 0 to 1. A billboard's plane has no end, and outside that range the ray misses its picture.
  double u = 0;
  double u_rate = 0;                       ///< How fast `u` changes as the ray's step moves to the right.
  double image_top = 0, image_height = 1;  ///< The image repeats above and below.
  bool wraps_down = false;                 ///< For a filter, even where it shows no more than one repeat.
  Pixel tint = untinted;                   ///< With the opacity.
  double light = 1;                        ///< With the glow.

  Vec2 run{};    ///< A direction along the surface, in the world.
  Point cell{};  ///< Of a grid, as is `face`.
  Face face = Face::north;
  std::optional<int> line{}, area{};  ///< Of sectors.
  bool full_bright = false;           ///< By its own say, whatever its node's.
};

/// How an image is laid on a flat.
struct FlatMapping {
  Affine to_repeats{};  ///< From world offsets to repeats of the image.
  Vec2 origin{};        ///< The viewpoint, in repeats.
  double density = 0;   ///< Repeats in one unit of distance, straight ahead.
};

/// The environment's two endless flats.
enum class EndlessFlat : std::uint8_t { floor, ceiling };

/// Something level, along a stretch of a ray.
struct FlatSpan {
  Slot slot = no_slot;  ///< None for the environment's own.
  double near = 0, far = infinity;
  double height = 0;
  std::optional<EndlessFlat> replaces{};  ///< Along this stretch, even where its own texels are clear.

  const TextureData* texture = nullptr;  ///< Null only where it replaces an endless flat with nothing.
  const FlatMapping* mapping = nullptr;  ///< Null for the environment's.
  Pixel tint = untinted;
  double light = 1;          ///< Without the glow.
  bool from_behind = false;  ///< The underside of a floor or the top of a ceiling, which gives way to any in its plane.
  bool meets_walls = false;  ///< It ends at walls, and so the fisheye must bend it with them.
  /// If set, the span stands for many cells of this grid, each with its own opaque art or light.
  const Grid* patchwork = nullptr;
};

/// Where the sky shows, in front of all that is farther.
struct SkySpan {
  double distance = 0;
  Slopes slopes{};
};

/// A shape on the ground and two heights, around all that a tracer can give.
struct Footprint {
  std::array<Vec2, 4> corners{};  ///< In order, as offsets from the viewpoint: to the right, and forward.
  double bottom = ground_level, top = ground_level;
};

/// A world point as a footprint's corner.
inline Vec2 seen_from(const Viewpoint& from, Vec2 point) {
  return {dot(point - from.position, from.right()), dot(point - from.position, from.forward)};
}

/// Of the parallelogram with these two sides, in the world.
inline std::array<Vec2, 4> corners_seen_from(const Viewpoint& from, Vec2 corner, Vec2 across, Vec2 down) {
  return {seen_from(from, corner), seen_from(from, corner + across), seen_from(from, corner + across + down),
          seen_from(from, corner + down)};
}

}  // namespace diorama
