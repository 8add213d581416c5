#include "formats/doom/lights.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace diorama::doom {
namespace {

/// The part of a sector's special that is about light, as DOOM numbers it.
int light_special(int special, bool hexen_specials) {
  constexpr int zdoom_first = 64;
  return hexen_specials ? (special & 0xff) - zdoom_first : special & 31;
}

/// Levels of light, each held for some tics.
using Beats = std::vector<std::pair<int, int>>;

std::vector<Keyframe> keys_of(const Beats& beats) {
  std::vector<Keyframe> keys;
  int tic = 0;
  for (const auto& [level, tics] : beats) {
    keys.push_back({tic / tics_a_second, light_from_level(level), Easing::step});
    tic += tics;
  }
  keys.push_back({tic / tics_a_second, keys[0].value, Easing::step});
  return keys;
}

std::vector<Keyframe> light_keys(int special, int bright, int dark, int sector) {
  constexpr int flash = 5, fast = 15, slow = 35, glow_a_tic = 8, beats_a_loop = 8;
  std::minstd_rand generator(sector + 1);  // The standard fixes its numbers, so every platform blinks alike.
  const auto below = [&](int limit) { return static_cast<int>(generator() / 16 % limit); };
  const auto strobe = [&](int pause, int lead) {
    return keys_of({{bright, 1 + lead}, {dark < bright ? dark : 0, pause}, {bright, flash - 1 - lead}});
  };
  Beats beats;
  switch (special) {
    case 1:
      for (int i = 0; i < beats_a_loop; ++i) {
        beats.emplace_back(bright, 1 + 64 * below(2));
        beats.emplace_back(dark, 1 + below(8));
      }
      return keys_of(beats);
    case 2:
    case 4: return strobe(fast, below(flash - 1));
    case 3: return strobe(slow, below(flash - 1));
    case 12: return strobe(slow, 0);
    case 13: return strobe(fast, 0);
    case 8: {
      if (dark == bright) return {};
      const double seconds = (bright - dark) / (glow_a_tic * tics_a_second);
      return {
          {0, light_from_level(bright)}, {seconds, light_from_level(dark)}, {2 * seconds, light_from_level(bright)}};
    }
    case 17:
      beats.emplace_back(bright, 4);
      for (int i = 0; i < 2 * beats_a_loop; ++i) beats.emplace_back(std::max(bright - 16 * below(4), dark + 16), 4);
      return keys_of(beats);
    default: return {};
  }
}

}  // namespace

double light_from_level(int level) {
  const int stepped = std::clamp(level, 0, 256) / 16 * 16;
  return std::min((stepped - 114) / 128.0, 1.0);
}

std::vector<Track> animate_lights(const Map& map, const Neighbours& neighbours, Sectors::Plan& plan) {
  std::vector<Track> tracks;
  for (int number = 0; number < std::ssize(map.sectors); ++number) {
    const Sector& sector = map.sectors[number];
    std::vector<Keyframe> keys =
        light_keys(light_special(sector.special, map.hexen_specials), std::clamp(sector.light, 0, 256),
                   std::clamp(neighbours.darkest_light(number), 0, 256), number);
    if (keys.empty()) continue;
    plan.areas[number].name = fmt::format("sector {}", number);
    tracks.push_back(
        {.channel = Channel::light, .keys = std::move(keys), .loop = Loop::repeat, .area = plan.areas[number].name});
  }
  return tracks;
}

}  // namespace diorama::doom
