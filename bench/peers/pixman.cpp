#include <pixman.h>

#include <algorithm>

#include "works/stage.hpp"

namespace diorama::bench {
namespace {

using PixmanImage = std::shared_ptr<pixman_image_t>;

// Our RGBA passes for ARGB, which has the fastest paths: blending treats red and blue alike.
PixmanImage borrow(const Image& image, bool opaque) {
  return {pixman_image_create_bits(opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, image.width(), image.height(),
                                   const_cast<std::uint32_t*>(image.row(0)), image.width() * 4),
          pixman_image_unref};
}

void composite(const Stage& stage, std::size_t index, int frame, pixman_image_t* source, pixman_image_t* target) {
  const Stage::Layer& layer = stage.layers[index];
  const Vec2 corner = stage.corner(layer, frame);
  // The clear rows above a ridge are skipped.
  const int top = std::clamp(static_cast<int>((layer.top - 1 - corner.y) * stage.zoom), 0, stage.frame.height);
  int left = 0;
  if (stage.zoom == 1) {
    left = nearest_texel(corner.x);
  } else {
    const pixman_fixed_t step = pixman_double_to_fixed(1 / stage.zoom + 0.5 / pixman_fixed_1);
    const pixman_transform_t transform{{{step, 0, pixman_double_to_fixed(corner.x)},
                                        {0, step, pixman_double_to_fixed(corner.y)},
                                        {0, 0, pixman_fixed_1}}};
    pixman_image_set_transform(source, &transform);
  }
  pixman_image_composite32(index == 0 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, source, nullptr, target, left, top, 0, 0, 0,
                           top, stage.frame.width, stage.frame.height - top);
}

}  // namespace

Contender pixman_stage(const Stage& stage, Region part) {
  const auto picture = std::make_shared<Image>(stage.frame);
  const PixmanImage target = borrow(*picture, true);
  pixman_region32_t clip;
  pixman_region32_init_rect(&clip, part.x, part.y, part.width, part.height);
  pixman_image_set_clip_region32(target.get(), &clip);
  std::vector<PixmanImage> sources;
  for (const Stage::Layer& layer : stage.layers) {
    sources.push_back(borrow(layer.image.sheet_image(), layer.image.opaque()));
    const pixman_filter_t filter = stage.filter == Filter::linear ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST;
    pixman_image_set_filter(sources.back().get(), filter, nullptr, 0);
  }
  const auto step = [=](int frame) {
    for (std::size_t i = 0; i < sources.size(); ++i) composite(stage, i, frame, sources[i].get(), target.get());
  };
  return {"pixman", step, [=] { return made_opaque(*picture); }};
}

}  // namespace diorama::bench
