#include "side/sampled_map.hpp"

#include "scene/art_facts.hpp"
#include "scene/drawables/grid.hpp"
#include "scene/drawables/sectors.hpp"

namespace diorama {
namespace {

Pixel texel_in_repeats(const Texels& texels, Vec2 point) {
  return texels.at(floor_within(fractional_part(point.x) * texels.width, 0, texels.width - 1),
                   floor_within(fractional_part(point.y) * texels.height, 0, texels.height - 1));
}

}  // namespace

void SampledMap::lay_out(Source source, const SceneData& scene, const Affine& to_picture, Region box, Ink ink) {
  source_ = source;
  scene_ = &scene;
  to_node_ = to_picture.inverse().value_or(Affine{}) * Affine::from(to_vec(Point{box.x, box.y}));
  box_ = box;
  ink_ = ink;
}

void SampledMap::paint(const PaintContext& context, Region part) const {
  Pixel* row = context.scratch.row.data();
  const int first = part.x - box_.x;
  for (int y = part.y; y < part.y + part.height; ++y) {
    std::visit([&](const auto* source) { sample(*source, y - box_.y, first, first + part.width, row); }, source_);
    context.kernels.paste(context.picture.part({part.x, y, part.width, 1}), row + first, 0, ink_);
  }
}

void SampledMap::sample(const Grid& grid, int y, int first, int end, Pixel* row) const {
  for (int x = first; x < end; ++x) {
    const Vec2 point = to_node_ * Vec2{x + 0.5, y + 0.5} / scene_->settings.environment.unit;
    const Cell& cell =
        grid.at({floor_within(point.x, -1, grid.size().width), floor_within(point.y, -1, grid.size().height)});
    const TextureData* texture = texture_at(cell.is_door() ? cell.door : seen_from_above(cell), scene_->time);
    row[x] = texture != nullptr ? texel_in_repeats(texture->texels, point) : 0;
  }
}

/// A row of the picture is a ray through the lines, on which the distance of each pixel's centre is its index.
void SampledMap::sample(const Sectors& sectors, int y, int first, int end, Pixel* row) const {
  const Environment& environment = scene_->settings.environment;
  const Ray ray{to_node_ * Vec2{0.5, y + 0.5}, to_node_.turn({1, 0})};
  std::fill(row + first, row + end, 0);
  int x = first;
  SectorsAccess::blockmap(sectors).for_each_crossing(ray, [&](const Crossing& at) {
    const Line& line = sectors.lines()[at.segment];
    if (!borders_an_area(line)) return true;
    const std::optional<int> area = area_of(side_of(line, at.from_front));
    const TextureData* texture =
        area ? texture_at(seen_from_above(sectors.areas()[*area], environment), scene_->time) : nullptr;
    for (const int stop = ceil_within(at.distance, 0, end); x < stop; ++x) {
      if (texture != nullptr) row[x] = texel_in_repeats(texture->texels, ray.at(x) / environment.unit);
    }
    return x < end;
  });
}

}  // namespace diorama
