#include "works/props.hpp"

#include <algorithm>
#include <cstdlib>

#include "race.hpp"
#include "support/pictures.hpp"

namespace diorama::bench {

double pan(int frame, double span) { return span - std::abs(std::fmod(3.7 * frame, 2 * span) - span); }

Color mottled(Color color, int x, int y) {
  const int shade = static_cast<int>(noise(x / 8, y / 8, color.r) % 24);
  const auto darken = [&](int channel) { return static_cast<std::uint8_t>(std::max(0, channel - shade)); };
  return {darken(color.r), darken(color.g), darken(color.b), color.a};
}

Texture soft_disc(int diameter, Color color) {
  const double radius = diameter / 2.0;
  return Texture{test::paint({diameter, diameter}, [&](int x, int y) {
    const double inside = radius - length({x + 0.5 - radius, y + 0.5 - radius});
    return Color{color.r, color.g, color.b, static_cast<std::uint8_t>(255 * std::clamp(inside / 3, 0.0, 1.0))};
  })};
}

Texture bricks(Color color) {
  return Texture{test::paint({64, 64}, [&](int x, int y) {
    const bool mortar = y % 16 < 2 || (x + y / 16 * 16) % 32 < 2;
    return mortar ? rgb(0x504840) : mottled(color, x, y);
  })};
}

Image made_opaque(Image image) {
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) image.row(y)[x] |= 0xff000000U;
  }
  return image;
}

std::filesystem::path folder_from(const std::string& variable) {
  const char* folder = std::getenv(variable.c_str());
  if (folder == nullptr || *folder == 0) throw Unavailable{variable + " is not set"};
  return folder;
}

}  // namespace diorama::bench
