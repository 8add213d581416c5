#include "raycast/first_person_renderer.hpp"

namespace diorama {
namespace {

/// About what can be painted in the time that casting one ray takes.
constexpr int pixels_a_ray = 400;
}  // namespace

void FirstPersonRenderer::draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera,
                               const Target& target, bool linear) {
  // Labels go by the nearest filter, need a background to fill their gaps, and cut shapes in a way that lamps show.
  if (!target.labels || (!linear && target.background && scene.lights.empty())) {
    return draw_pass(engine, scene, camera, target, linear);
  }
  draw_pass(engine, scene, camera, target.without_labels(), linear);
  draw_pass(engine, scene, camera, target.without_color(), false);
}

void FirstPersonRenderer::draw_pass(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera,
                                    const Target& target, bool linear) {
  const Block& picture = target.block;
  const FirstPersonView view{scene, camera, picture.size(), linear, bool{target.labels}};
  const Backdrop backdrop{view, target.background};
  const Bands bands{picture.size(), engine.workers.size()};
  culler_.reset(view, engine.budget);
  lights_.reset(scene);
  lamps_.reset(view);
  const int fan_count = (picture.width - 1) / Fan::width + 1;
  prepare(engine.workers.size(), fan_count, target);

  const std::int64_t work = picture.area() + std::int64_t{pixels_a_ray} * picture.width;
  engine.workers.run(fan_count, work, [&](int fan, int worker) {
    CostMeter meter{engine.budget};
    CastingScene casting{view, backdrop, culler_, lights_, bands, meter, picture, target.has_color};
    const bool met_effects = casters_[worker].cast(casting, fan * Fan::width, fans_[fan]);
    if (target.has_color && view.has_lamps) fans_[fan].light(engine.kernels, view, lamps_, meter);
    if (view.labels) labelled_fans_[fan] = met_effects ? &plain_fans_[fan] : &fans_[fan];
    if (view.labels && met_effects) {
      casting.shows_effects = false;
      casters_[worker].cast(casting, fan * Fan::width, plain_fans_[fan]);
    }
    meter.settle();
  });
  engine.workers.run(bands.count(), work, [&](int number, int worker) {
    const Band band = view.band(picture, bands.rows(number));
    if (target.has_color) paint_band(engine.kernels, target, band, number, fan_count);
    if (view.labels) label_band(engine.kernels, target, band, number, labellers_[worker]);
  });
}

void FirstPersonRenderer::prepare(int threads, int fan_count, const Target& target) {
  casters_.resize(threads);
  for (FanCaster& caster : casters_) caster.prepare(target.block.size());
  fans_.resize(std::max<std::size_t>(fans_.size(), fan_count));
  if (!target.labels) return;
  labellers_.resize(threads);
  for (Labeller& labeller : labellers_) {
    labeller.runs.prepare(target.block.size());
    labeller.stage.prepare(target);
  }
  plain_fans_.resize(fans_.size());
  labelled_fans_.resize(fan_count);
}

void FirstPersonRenderer::paint_band(const Kernels& kernels, const Target& target, const Band& band, int number,
                                     int fan_count) const {
  kernels.warm(band.block);
  if (target.bgra && !target.background) kernels.swap_red_and_blue(band.block);
  for (int fan = 0; fan < fan_count; ++fan) fans_[fan].paint(kernels, band, number);
  if (target.bgra) kernels.swap_red_and_blue(band.block);
}

void FirstPersonRenderer::label_band(const Kernels& kernels, const Target& target, const Band& band, int number,
                                     Labeller& labeller) const {
  labeller.runs.begin(band.rows());
  for (const Fan* fan : labelled_fans_) labeller.runs.add(fan->labels);
  const int step = LabelStage::streams(target) ? LabelStage::most_rows : band.block.height;
  for (Band part = band; part.top < band.rows().end; part.top += step) {
    part.block.height = std::min(step, band.rows().end - part.top);
    labeller.stage.write(kernels, target, part.rows(), [&](const LabelBuffers& out) {
      labeller.runs.label(kernels, out, part.rows(), band.horizon);
      for (const Fan* fan : labelled_fans_) fan->finish_labels(kernels, part, number, out);
    });
  }
}

}  // namespace diorama
