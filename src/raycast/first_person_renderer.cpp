#include "raycast/first_person_renderer.hpp"

namespace diorama {
namespace {

/// About what can be painted in the time that casting one ray takes.
constexpr int pixels_a_ray = 400;

}  // namespace

void FirstPersonRenderer::draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera,
                               const Target& target, bool linear) {
  const Block& picture = target.block;
  const FirstPersonView view{scene, camera, picture.size(), linear};
  const Backdrop backdrop{view, target.background};
  const Bands bands{picture.size(), engine.workers.size()};
  culler_.reset(view, engine.budget);
  lights_.reset(scene);
  lamps_.reset(view);
  const int fan_count = (picture.width - 1) / Fan::width + 1;
  casters_.resize(engine.workers.size());
  for (FanCaster& caster : casters_) caster.prepare(picture.size());
  fans_.resize(std::max<std::size_t>(fans_.size(), fan_count));

  const std::int64_t work = picture.area() + std::int64_t{pixels_a_ray} * picture.width;
  engine.workers.run(fan_count, work, [&](int fan, int worker) {
    CostMeter meter{engine.budget};
    casters_[worker].cast({view, backdrop, culler_, lights_, bands, meter}, fan * Fan::width, fans_[fan]);
    if (!scene.lights.empty()) fans_[fan].light(engine.kernels, view, lamps_, meter);
    meter.settle();
  });
  engine.workers.run(bands.count(), work, [&](int number, int /*worker*/) {
    const Band band = view.band(picture, bands.rows(number));
    engine.kernels.warm(band.block);
    if (target.bgra && !target.background) engine.kernels.swap_red_and_blue(band.block);
    for (int fan = 0; fan < fan_count; ++fan) fans_[fan].paint(engine.kernels, band, number);
    if (target.bgra) engine.kernels.swap_red_and_blue(band.block);
  });
}

}  // namespace diorama
