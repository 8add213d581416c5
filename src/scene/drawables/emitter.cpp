#include "scene/drawables/emitter.hpp"

#include "scene/drawables/sprite.hpp"
#include "scene/timeline.hpp"

namespace diorama {
namespace {

double largest(Spread spread) { return std::max(std::abs(spread.from), std::abs(spread.to)); }

/// One particle's own chance, which depends on nothing but the seed and which particle it is. This is SplitMix64.
class Chance {
 public:
  /// `number` counts steady births, or else bursts, and `member` is 0 or else counts within the burst from 1.
  Chance(int seed, std::int64_t number, int member) : state_(static_cast<std::uint32_t>(seed)) {
    state_ = next() ^ static_cast<std::uint64_t>(number);
    state_ = next() ^ static_cast<std::uint64_t>(member);
  }

  double within(Spread spread) {
    return spread.from + (spread.to - spread.from) * (static_cast<double>(next() >> 11) * 0x1p-53);
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

/// `share` is from 0 up to 1.
Color color_along(const std::vector<Color>& colors, double share) {
  if (colors.size() < 2) return colors.empty() ? white : colors.front();
  const int last = static_cast<int>(colors.size()) - 1, index = floor_within(share * last, 0, last - 1);
  const Color from = colors[index], to = colors[index + 1];
  const auto mix = [along = share * last - index](double a, double b) {
    return static_cast<std::uint8_t>(floor_within(a + (b - a) * along + 0.5, 0, 255));
  };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

/// None once it has died. The order of the draws on `chance` is part of how a saved scene looks.
std::optional<Particle> particle_at(const Emitter& emitter, const Style& style, Chance chance, double age) {
  const double life = chance.within(emitter.life);
  if (!(age + instant < life)) return std::nullopt;
  const double share = age / life, travel = age * (1 - emitter.drag * share / 2), pull = age * age / 2;
  const Vec2 birthplace = Vec2{chance.within({-0.5, 0.5}), chance.within({-0.5, 0.5})} * emitter.area;
  const Vec2 way = direction(chance.within(emitter.angle));

  Particle particle{.picture = picture_of(Sprite{}, emitter.image.at(age), style)};
  particle.position = birthplace + way * (chance.within(emitter.speed) * travel) + emitter.gravity * pull;
  particle.height = chance.within(emitter.rise) * travel - emitter.fall * pull;
  particle.rotation = chance.within(emitter.rotation);
  particle.rotation += chance.within(emitter.spin) * age;

  Picture& picture = particle.picture;
  const double scale = chance.within(emitter.scale) * (1 + (emitter.growth - 1) * share);
  picture.size = picture.size * scale;
  picture.offset = picture.offset * scale;
  picture.texel = {scale, scale};
  picture.factors = modulate(premultiply(color_along(emitter.colors, share)), picture.factors);
  if (picture.texture == nullptr || !(scale > 0) || alpha_of(picture.factors) == 0) return std::nullopt;
  return particle;
}

/// Calls `visit(number, age)` for each birth, one every `interval`, that is recent enough to be alive at `time`.
template <class Visit>
void for_each_birth(const Emitter& emitter, double interval, double time, const Visit& visit) {
  const double origin = emitter.start.value_or(0), elapsed = time - origin;
  const auto number_at = [&](double seconds) { return confine(seconds / interval, -0x1p52, 0x1p52); };
  double first = std::floor(number_at(elapsed - largest(emitter.life)));
  double last = std::floor(number_at(elapsed + instant));
  if (emitter.start) first = std::max(first, 0.0);
  if (emitter.stop) last = std::min(last, std::ceil(number_at(*emitter.stop - origin - instant)) - 1);
  first = std::max(first, last - most_particles);  // Where `interval` is shorter than an instant.
  for (auto number = static_cast<std::int64_t>(first); number <= static_cast<std::int64_t>(last); ++number) {
    visit(number, std::max(elapsed - static_cast<double>(number) * interval, 0.0));
  }
}

}  // namespace

double most_alive(const Emitter& emitter) {
  const double life = largest(emitter.life);
  const double bursts = emitter.period && emitter.burst > 0 ? std::ceil(life / *emitter.period) : 1;
  return std::ceil(emitter.rate * life) + emitter.burst * bursts;
}

ValidationError validate(const Emitter& emitter) {
  if (ValidationError error = validate_ranges(emitter)) return error;
  if (most_alive(emitter) > most_particles) return "an emitter may have at most 65,536 particles alive at once";
  return std::nullopt;
}

double last_death(const Emitter& emitter) {
  const bool goes_on = emitter.rate > 0 || (emitter.burst > 0 && emitter.period);
  return (goes_on ? emitter.stop.value_or(infinity) : emitter.start.value_or(0)) + largest(emitter.life);
}

DrawableBounds bounds_of(const Emitter& emitter, const SceneData& scene, Slot slot) {
  double diagonal = 0;
  for_each_frame(emitter.image, [&](const Frame& frame) {
    const Vec2 corner = to_vec(frame.offset) - to_vec(frame.size()) / 2, size = to_vec(frame.image.size());
    diagonal = std::max(diagonal, 2 * length(corner + size / 2) + length(size));
  });
  const double half = diagonal * largest(emitter.scale) * std::max(emitter.growth, 1.0) / 2;
  const double life = largest(emitter.life), pull = life * life / 2;

  const double reach = largest(emitter.speed) * life + half;
  const Vec2 size = emitter.area + Vec2{2 * reach, 2 * reach};
  const Rect local = united(rect_at(-size / 2, size), rect_at(emitter.gravity * pull - size / 2, size));

  // In first person a particle turns to face the screen, so it can reach any way by its node's larger scale.
  const Affine& world = scene.worlds[slot];
  const double stretch = length({world.a, world.b}) + length({world.c, world.d});
  const double sway = largest(emitter.rise) * life + std::abs(emitter.fall) * pull + half * stretch;
  return {.local = local,
          .radius = (length(size) / 2 + length(emitter.gravity) * pull) * stretch,
          .bottom = scene.elevation(slot) - sway,
          .top = scene.elevation(slot) + sway};
}

void list_particles(const Emitter& emitter, const SceneData& scene, Slot slot, std::vector<Particle>& alive) {
  alive.clear();
  if (validate(emitter)) return;
  alive.reserve(static_cast<std::size_t>(most_alive(emitter)) + 1);
  const auto add = [&](std::int64_t number, int member, double age) {
    const auto particle = particle_at(emitter, scene.style(slot), {emitter.seed, number, member}, age);
    if (particle) alive.push_back(*particle);
  };
  const auto add_burst = [&](std::int64_t number, double age) {
    if (!(age + instant < largest(emitter.life))) return;
    for (int member = 1; member <= emitter.burst; ++member) add(number, member, age);
  };

  if (emitter.rate > 0) {
    for_each_birth(emitter, 1 / emitter.rate, scene.time,
                   [&](std::int64_t number, double age) { add(number, 0, age); });
  }
  if (emitter.burst == 0) return;
  if (emitter.period) return for_each_birth(emitter, *emitter.period, scene.time, add_burst);
  const double birth = emitter.start.value_or(0);
  if (scene.time + instant >= birth && birth < emitter.stop.value_or(infinity)) {
    add_burst(0, std::max(scene.time - birth, 0.0));
  }
}

}  // namespace diorama
