#include "demo/paint/painting.hpp"

#include <algorithm>
#include <bit>

namespace diorama::demo {
namespace {

constexpr int lines_per_row = 8, share_per_line = 32;  // Their product is the coverage of a whole pixel.
constexpr int whole = lines_per_row * share_per_line;

int floor_of(double value) { return static_cast<int>(std::floor(value)); }

/// Where a figure's edges begin and end its coverage: a running sum along a row gives each pixel's.
struct Edges {
  explicit Edges(const Outline& outline) {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Vec2::y);
    block = {floor_of(left.x), floor_of(top.y), floor_of(right.x) - floor_of(left.x) + 2,
             floor_of(bottom.y) - floor_of(top.y) + 1};
    steps.resize(static_cast<std::size_t>(block.width) * block.height);
    const Vec2 corner{static_cast<double>(block.x), static_cast<double>(block.y)};
    for (std::size_t i = 0; i < outline.size(); ++i)
      add(outline[i] - corner, outline[(i + 1) % outline.size()] - corner);
  }

  void add(Vec2 from, Vec2 to) {
    const int sign = from.y < to.y ? 1 : -1;
    if (sign < 0) std::swap(from, to);
    for (int n = floor_of(from.y * lines_per_row + 0.5); n < floor_of(to.y * lines_per_row + 0.5); ++n) {
      const double along = ((n + 0.5) / lines_per_row - from.y) / (to.y - from.y);
      const int x = std::max(0, floor_of((from.x + (to.x - from.x) * along) * share_per_line));
      const int column = std::min(x / share_per_line, block.width - 2), spill = x - column * share_per_line;
      std::int16_t* step = &steps[n / lines_per_row * block.width + column];
      step[0] += sign * (share_per_line - spill);
      step[1] += sign * spill;
    }
  }

  Region block;
  std::vector<std::int16_t> steps;
};

/// -1 for a place that is off the sheet.
int on_sheet(int place, int size, bool wraps) {
  if (place >= 0 && place < size) return place;
  return wraps ? (place % size + size) % size : -1;
}

/// Multiplies all four channels by `share` / 255, two at a time.
std::uint32_t scaled(std::uint32_t pixel, std::uint32_t share) {
  const auto pair = [share](std::uint32_t channels) {
    const std::uint32_t product = (channels & 0xff00ffU) * share + 0x800080U;
    return (product + (product >> 8 & 0xff00ffU)) >> 8 & 0xff00ffU;
  };
  return pair(pixel) | pair(pixel >> 8) << 8;
}

}  // namespace

Node Cutout::on(Node node, Sprite sprite) const {
  const Size texels = texture().size();
  node.scale = node.scale * Vec2{area.width / texels.width, area.height / texels.height};
  sprite.image = art;
  sprite.anchor = {-area.x / area.width, -area.y / area.height};
  node.drawable = std::move(sprite);
  return node;
}

Painting::Painting(const Rect& area, double density, Repeat wrap)
    : area_(area),
      density_(density),
      wrap_(wrap),
      image_(floor_of(area.width * density + 0.5), floor_of(area.height * density + 0.5)) {}

void Painting::glow(Vec2 center, double radius, Color color) {
  fill(disc(center, radius), halo(center, {radius, radius}, color));
}

void Painting::paste(const Texture& texture, Vec2 corner) {
  const Vec2 start = (corner - Vec2{area_.x, area_.y}) * density_;
  const Region place{floor_of(start.x + 0.5), floor_of(start.y + 0.5), texture.size().width, texture.size().height};
  const Region shown = intersection(place, {0, 0, image_.width(), image_.height()}), source = texture.region();
  for (int y = shown.y; y < shown.y + shown.height; ++y) {
    const std::uint32_t* texels = texture.sheet_image().row(source.y + y - place.y) + source.x + shown.x - place.x;
    std::uint32_t* pixels = image_.row(y) + shown.x;
    for (int i = 0; i < shown.width; ++i)
      pixels[i] = texels[i] + scaled(pixels[i], 255 - std::bit_cast<Color>(texels[i]).a);
  }
}

void Painting::paint(const Outline& outline, const Brush& brush, Mode mode) {
  const Vec2 corner{area_.x, area_.y};
  const Edges edges{Affine::from(-corner * density_, 0, {density_, density_}) * outline};
  const Region block = edges.block;
  const bool wraps_x = wrap_ == Repeat::x || wrap_ == Repeat::xy, wraps_y = wrap_ == Repeat::y || wrap_ == Repeat::xy;
  for (int j = 0; j < block.height; ++j) {
    const int y = on_sheet(block.y + j, image_.height(), wraps_y);
    if (y < 0) continue;
    const auto color_at = [&](int i) {
      return brush.at(corner + Vec2{block.x + i + 0.5, block.y + j + 0.5} / density_);
    };
    const Color row_color = color_at(0);
    std::uint32_t* row = image_.row(y);
    for (int i = 0, sum = 0; i < block.width; ++i) {
      sum += edges.steps[j * block.width + i];
      if (sum == 0) continue;
      const int x = on_sheet(block.x + i, image_.width(), wraps_x);
      if (x < 0 || (mode != Mode::over && row[x] == 0)) continue;
      blend(row[x], brush.level ? row_color : color_at(i), std::min(std::abs(sum), whole), mode);
    }
  }
}

void Painting::blend(std::uint32_t& pixel, Color color, std::uint32_t coverage, Mode mode) {
  const std::uint32_t alpha = color.a * coverage / whole;
  color.a = 255;
  auto paint = std::bit_cast<std::uint32_t>(color);
  if (mode != Mode::over) paint = mode == Mode::atop ? scaled(paint, std::bit_cast<Color>(pixel).a) : 0;
  pixel = alpha == 255 ? paint : scaled(paint, alpha) + scaled(pixel, 255 - alpha);
}

Cutout flipbook(int frames, double seconds_each, const std::function<Cutout(double phase)>& paint_frame) {
  std::vector<Frame> clip;
  Rect area;
  for (int frame = 0; frame < frames; ++frame) {
    const Cutout picture = paint_frame(360.0 * frame / frames);
    clip.push_back({.image = picture.texture(), .seconds = seconds_each});
    area = picture.area;
  }
  return {Art::clip(std::move(clip)), area};
}

}  // namespace diorama::demo
