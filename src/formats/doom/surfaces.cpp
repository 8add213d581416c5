#include "formats/doom/surfaces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/texture_data.hpp"
#include "formats/common/text.hpp"
#include "formats/doom/iwad.hpp"
#include "formats/images/codecs.hpp"

namespace diorama::doom {
namespace {

int sky_number(std::string_view map_name) {
  if (const std::optional<int> episode = episode_of(map_name)) return *episode;
  const std::int64_t number = map_name.starts_with("MAP") ? parse_integer(map_name.substr(3)).value_or(1) : 1;
  if (number < 12) return 1;
  return number <= 20 ? 2 : 3;
}

template <class Change>
void change_pixels(Image& image, const Change& change) {
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < image.size().width; ++x) image.row(y)[x] = change(image.row(y)[x]);
  }
}

void fill_holes(Image& image) {
  change_pixels(image, [](Pixel pixel) { return pixel | premultiply(black); });
}

void fade(Image& image, std::uint8_t alpha) {
  change_pixels(image, [&](Pixel pixel) { return faded(pixel, alpha / 255.0); });
}

}  // namespace

Surfaces::Surfaces(const WadStack& stack, const Map& map, Pictures& pictures, LoadContext& context)
    : stack_(stack),
      map_(map),
      pictures_(pictures),
      context_(context),
      list_(stack, pictures, !map.hexen_specials, context),
      cycles_(stack, list_.names(), context) {}

std::optional<Image> Surfaces::wall_image(const std::string& name) {
  const Lump* lump = stack_.find(name, Section::textures);
  if (lump == nullptr) return list_.compose(name);
  const Picture* picture = pictures_.picture(*lump);
  return picture != nullptr ? std::optional{picture->image} : std::nullopt;
}

std::optional<Image> Surfaces::flat_image(const std::string& name) {
  const Lump* lump = stack_.find(name, Section::flats);
  return lump != nullptr ? pictures_.flat(*lump) : std::nullopt;
}

Texture Surfaces::texture(const Wanted& wanted) {
  Texture& texture = textures_[wanted];
  if (texture) return texture;
  // Later engines let a flat and a wall's texture stand in for each other.
  const bool is_flat = wanted.use == Use::flat;
  std::optional<Image> image = is_flat ? flat_image(wanted.name) : wall_image(wanted.name);
  if (!image) image = is_flat ? wall_image(wanted.name) : flat_image(wanted.name);
  if (!image) {
    pictures_.report_missing(is_flat ? "flat" : "texture", wanted.name);
    return texture = context_.placeholder();
  }
  if (is_flat && image->size() != Size{flat_side, flat_side}) {
    context_.warn(map_.place, fmt::format("{}: flats of other sizes are scaled to 64 by 64", map_.name));
  }
  if (wanted.use != Use::middle) fill_holes(*image);
  if (wanted.alpha < 255) {
    context_.spend_pixels(image->size().width, image->size().height, map_.place);
    fade(*image, wanted.alpha);
  }
  return texture = TextureData::named(std::move(*image), wanted.name);
}

Art Surfaces::art(const Wanted& wanted) {
  Art& art = arts_[wanted];
  if (art) return art;
  const Cycle cycle = cycles_.from(wanted.name, wanted.use == Use::flat);
  if (cycle.names.size() == 1) return art = texture(wanted);
  context_.spend_copies(cycle.names.size(), sizeof(Frame), map_.place);
  std::vector<Frame> frames;
  frames.reserve(cycle.names.size());
  for (const std::string& name : cycle.names) {
    frames.push_back({texture({name, wanted.use, wanted.alpha}), cycle.seconds});
  }
  return art = Art::clip(std::move(frames));
}

Art Surfaces::wall_art(const Wanted& wanted) {
  const bool is_first = !list_.names().empty() && wanted.name == list_.names()[0];
  return wanted.name.empty() || wanted.name == "-" || is_first ? Art{} : art(wanted);
}

Art Surfaces::middle(const std::string& name, double opacity) {
  return wall_art({name, Use::middle, static_cast<std::uint8_t>(std::lround(255 * opacity))});
}

std::string Surfaces::flipped(const std::string& name) {
  const std::string other = cycles_.flipped(name);
  return list_.contains(other) ? other : "";
}

Sky Surfaces::sky() {
  constexpr double texels_a_turn = 1024, horizon_row = 100, rows_to_45_degrees = 160;
  constexpr int rows_wanted = 256;
  std::string name = fmt::format("SKY{}", sky_number(map_.name));
  if (!list_.contains(name)) name = "SKY1";
  const Texture once = texture({name, Use::wall});

  // DOOM's sky runs anticlockwise and repeats downward. Ours runs clockwise, and goes on as its last row.
  const auto [width, height] = once.size();
  Image image = allocate_image(width, std::max(height, rows_wanted), map_.place, context_);
  for (int y = 0; y < image.size().height; ++y) {
    const Pixel* row = once.sheet_image().row(y % height);
    std::reverse_copy(row, row + width, image.row(y));
  }
  const double horizon = horizon_row / image.size().height;
  return {.image = TextureData::named(std::move(image), name),
          .repeats = texels_a_turn / width,
          .horizon = horizon,
          .stretch = texels_a_turn / (2 * std::numbers::pi * rows_to_45_degrees)};
}

}  // namespace diorama::doom
