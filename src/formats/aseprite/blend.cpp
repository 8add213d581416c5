#include "formats/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace diorama::aseprite {
namespace {

// The modes are those of the W3C's "Compositing and Blending", on channels from 0 to 1, with three more.
using Rgb = std::array<double, 3>;

Rgb fractions(Color color) { return {color.r / 255.0, color.g / 255.0, color.b / 255.0}; }
std::uint8_t to_byte(double level) { return static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 255.0))); }

double ratio(double part, double whole) {
  if (part <= 0) return 0;
  return part >= whole ? 1 : part / whole;
}
double screen(double under, double top) { return under + top - under * top; }
double hard_light(double under, double top) { return top <= 0.5 ? under * 2 * top : screen(under, 2 * top - 1); }

double soft_light(double under, double top) {
  if (top <= 0.5) return under - (1 - 2 * top) * under * (1 - under);
  const double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
  return under + (2 * top - 1) * (lifted - under);
}

double mix_channel(double under, double top, BlendMode mode) {
  switch (mode) {
    case BlendMode::multiply: return under * top;
    case BlendMode::screen: return screen(under, top);
    case BlendMode::overlay: return hard_light(top, under);
    case BlendMode::darken: return std::min(under, top);
    case BlendMode::lighten: return std::max(under, top);
    case BlendMode::color_dodge: return ratio(under, 1 - top);
    case BlendMode::color_burn: return 1 - ratio(1 - under, top);
    case BlendMode::hard_light: return hard_light(under, top);
    case BlendMode::soft_light: return soft_light(under, top);
    case BlendMode::difference: return std::abs(under - top);
    case BlendMode::exclusion: return under + top - 2 * under * top;
    case BlendMode::addition: return under + top;
    case BlendMode::subtract: return under - top;
    case BlendMode::divide: return ratio(under, top);
    default: return top;
  }
}

double lowest(const Rgb& color) { return std::min({color[0], color[1], color[2]}); }
double highest(const Rgb& color) { return std::max({color[0], color[1], color[2]}); }
double luminosity(const Rgb& color) { return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]; }
double saturation(const Rgb& color) { return highest(color) - lowest(color); }

Rgb with_saturation(Rgb color, double wanted) {
  const double low = lowest(color), range = saturation(color);
  for (double& channel : color) channel = range > 0 ? (channel - low) * wanted / range : 0;
  return color;
}

Rgb with_luminosity(Rgb color, double wanted) {
  const double shift = wanted - luminosity(color);
  for (double& channel : color) channel += shift;
  const double low = lowest(color), high = highest(color);
  for (double& channel : color) {
    if (low < 0) channel = wanted + (channel - wanted) * ratio(wanted, wanted - low);
    if (high > 1) channel = wanted + (channel - wanted) * ratio(1 - wanted, high - wanted);
  }
  return color;
}

Rgb mix(const Rgb& under, const Rgb& top, BlendMode mode) {
  switch (mode) {
    case BlendMode::hue: return with_luminosity(with_saturation(top, saturation(under)), luminosity(under));
    case BlendMode::saturation: return with_luminosity(with_saturation(under, saturation(top)), luminosity(under));
    case BlendMode::color: return with_luminosity(top, luminosity(under));
    case BlendMode::luminosity: return with_luminosity(under, luminosity(top));
    default:
      return {mix_channel(under[0], top[0], mode), mix_channel(under[1], top[1], mode),
              mix_channel(under[2], top[2], mode)};
  }
}

Color between(Color from, Color to, double share, double alpha) {
  const auto channel = [&](int start, int end) { return to_byte(start + (end - start) * share); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), to_byte(alpha * 255)};
}

}  // namespace

Color blend(Color under, Color top, BlendMode mode, int opacity) {
  top.a = static_cast<std::uint8_t>((top.a * opacity + 127) / 255);
  if (top.a == 0) return under;
  if (under.a == 0 || (top.a == 255 && mode == BlendMode::normal)) return top;

  const double under_alpha = under.a / 255.0, top_alpha = top.a / 255.0;
  if (mode != BlendMode::normal) {
    // The mode counts for less where there is less to mix with. This weight is Aseprite's own, not the W3C's.
    const Rgb mixed = mix(fractions(under), fractions(top), mode);
    const Color target{to_byte(mixed[0] * 255), to_byte(mixed[1] * 255), to_byte(mixed[2] * 255)};
    top = between(top, target, screen(under_alpha, under_alpha * top_alpha), top_alpha);
  }
  const double alpha = screen(under_alpha, top_alpha);
  return between(under, top, top_alpha / alpha, alpha);
}

}  // namespace diorama::aseprite
