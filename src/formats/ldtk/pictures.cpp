#include "formats/ldtk/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/numbers.hpp"
#include "formats/images/codecs.hpp"

namespace diorama::ldtk {
namespace {

/// For a column or a row of a new picture, the one of the old that it shows; -1 for none.
using AxisMap = std::function<int(int)>;

Texture rearranged(const Texture& image, Size size, const AxisMap& column_of, const AxisMap& row_of, const Place& place,
                   LoadContext& context) {
  Image result = allocate_image(size.width, size.height, place, context);
  const Region from = image.region();
  std::vector<int> columns(size.width);
  for (int x = 0; x < size.width; ++x) columns[x] = column_of(x);
  for (int y = 0; y < size.height; ++y) {
    const int row = row_of(y);
    if (row < 0 || row >= from.height) continue;
    const Pixel* texels = image.sheet_image().row(from.y + row) + from.x;
    std::transform(columns.begin(), columns.end(), result.row(y),
                   [&](int column) { return column < 0 || column >= from.width ? 0 : texels[column]; });
  }
  return Texture{std::move(result)};
}

AxisMap repeating(int period, int length, double pivot) {
  const auto start = static_cast<int>(std::floor((length - period) * pivot));
  return [=](int at) { return floor_modulo(at - start, period); };
}

/// Keeps both ends, and repeats what lies between them.
AxisMap sliced(int source_length, int length, int first_border, int last_border) {
  const int middle = source_length - first_border - last_border;
  return [=](int at) {
    if (at >= length - last_border) return source_length - (length - at);
    if (at < first_border) return at;
    return middle > 0 ? first_border + (at - first_border) % middle : -1;
  };
}

AxisMap enlarging(double start, double scale) {
  return [=](int at) { return static_cast<int>(std::clamp(start + (at + 0.5) / scale, -1.0, extent.max)); };
}

/// Rounding leaves sizes such as 15.999999999999998 in a file.
constexpr double slack = 1e-6;

bool is_whole(double number) { return std::abs(number - std::round(number)) < slack; }

/// `image` at `scale`, aligned with the box at the pivot and cut off at its edges.
ScaledSprite clipped(const Texture& image, double scale, Size box, Vec2 pivot, const Place& place,
                     LoadContext& context) {
  const Vec2 whole = to_vec(image.size());
  const Vec2 kept{std::min(whole.x, box.width / scale), std::min(whole.y, box.height / scale)};
  const Vec2 corner = (whole - kept) * pivot;
  const bool cuts_texels = !is_whole(corner.x) || !is_whole(corner.y) || !is_whole(kept.x) || !is_whole(kept.y);
  if (!cuts_texels || scale < 1) {
    return {cut_out(image, {corner.x, corner.y, kept.x, kept.y}, pivot, context), {scale, scale}};
  }
  const Size size{int(std::lround(kept.x * scale)), int(std::lround(kept.y * scale))};
  return {{rearranged(image, size, enlarging(corner.x, scale), enlarging(corner.y, scale), place, context), pivot}};
}

}  // namespace

Sprite cut_out(const Texture& image, const Rect& area, Vec2 pivot, LoadContext& context) {
  // A placeholder is made to measure, so its own size is no bound.
  const Size bound = context.is_placeholder(image) ? Size{int(extent.max), int(extent.max)} : image.size();
  const auto low = [](double at, int end) { return floor_within(at + slack, 0, end); };
  const auto high = [](double at, int end) { return ceil_within(at - slack, 0, end); };
  const int left = low(area.x, bound.width), top = low(area.y, bound.height);
  const Region texels{left, top, high(area.right(), bound.width) - left, high(area.bottom(), bound.height) - top};
  if (texels.empty()) return {};
  return {
      context.crop(image, texels),
      {(area.x - left + area.width * pivot.x) / texels.width, (area.y - top + area.height * pivot.y) / texels.height}};
}

Texture repeated(const Texture& image, Size size, Vec2 pivot, const Place& place, LoadContext& context) {
  return rearranged(image, size, repeating(image.size().width, size.width, pivot.x),
                    repeating(image.size().height, size.height, pivot.y), place, context);
}

ScaledSprite fit_picture(const Texture& image, Size box, Vec2 pivot, const EntityDefinition& definition,
                         const Place& place, LoadContext& context) {
  const Size size = image.size();
  const Sprite whole{image, pivot};
  if (size == box) return {whole};
  const Vec2 stretch{double(box.width) / size.width, double(box.height) / size.height};
  const double smaller = std::min(stretch.x, stretch.y), larger = std::max(stretch.x, stretch.y);
  const Borders& borders = definition.borders;
  switch (definition.fit) {
    case Fit::stretch: return {whole, stretch};
    case Fit::inside: return {whole, {smaller, smaller}};
    case Fit::cover: return clipped(image, larger, box, pivot, place, context);
    case Fit::cropped: return clipped(image, 1, box, pivot, place, context);
    case Fit::repeat: return {{repeated(image, box, {}, place, context), pivot}};
    case Fit::nine_slice:
      return {{rearranged(image, box, sliced(size.width, box.width, borders.left, borders.right),
                          sliced(size.height, box.height, borders.top, borders.bottom), place, context),
               pivot}};
    case Fit::uncropped: break;
  }
  return {whole};
}

}  // namespace diorama::ldtk
