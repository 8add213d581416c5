#include "formats/raise/art_cache.hpp"

#include <algorithm>

#include "core/pixel.hpp"
#include "core/texture_data.hpp"

namespace diorama::raising {
namespace {

Pixel source_over(Pixel source, Pixel behind) {
  Pixel faded = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    faded |= multiply_bytes(behind >> shift & 255, 255 - alpha_of(source)) << shift;
  }
  return source + faded;
}

/// The texel of `image`, stretched to `size`, under the centre of a pixel.
Pixel stretched(const Texture& image, Size size, int x, int y) {
  const auto nearest = [](std::int64_t at, int from, int to) { return static_cast<int>((2 * at + 1) * to / 2 / from); };
  return premultiply(
      image.at(nearest(x, size.width, image.size().width), nearest(y, size.height, image.size().height)));
}

/// `art` with each frame's image replaced by `change(image, the time at which it first shows)`.
template <class Change>
Art with_images(const Art& art, const Change& change) {
  std::vector<Frame> frames;
  double time = 0;
  for (const Frame& frame : art.frames()) {
    frames.push_back({.image = change(frame.image, time), .seconds = frame.seconds});
    time += frame.seconds;
  }
  return frames.size() == 1 ? Art{frames[0].image} : Art::clip(std::move(frames), art.loop());
}

}  // namespace

bool is_opaque(const Art& art) {
  return std::all_of(art.frames().begin(), art.frames().end(), [](const Frame& frame) { return frame.image.opaque(); });
}

Art ArtCache::flipped(const Art& art, Flips flips) {
  const int code = (flips.diagonal ? 4 : 0) + (flips.x ? 2 : 0) + (flips.y ? 1 : 0);
  if (code == 0 || !art || art.color()) return art;
  Entry& entry = made_[{nullptr, art.frames().data(), code}];
  if (!entry.made) {
    entry = {{}, art, with_images(art, [&](const Texture& image, double /*time*/) { return flipped(image, flips); })};
  }
  return entry.made;
}

Art ArtCache::stacked(const Art& under, const Art& over) {
  if (!under || under.color() || over.color() || is_opaque(over)) return over;
  Entry& entry = made_[{under.frames().data(), over.frames().data(), 0}];
  if (entry.made) return entry.made;
  // If both are clips, the upper one sets the pace.
  const bool under_leads = over.frames().size() == 1;
  const auto combine = [&](const Texture& image, double time) {
    return under_leads ? stacked(image, over.at(0).image) : stacked(under.at(time).image, image);
  };
  entry = {under, over, with_images(under_leads ? under : over, combine)};
  return entry.made;
}

Texture ArtCache::flipped(const Texture& image, Flips flips) {
  const Size size = flips.diagonal ? Size{image.size().height, image.size().width} : image.size();
  context_.spend_pixels(size.width, size.height, place_);
  Image result{size};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int u = flips.x ? size.width - 1 - x : x, v = flips.y ? size.height - 1 - y : y;
      result.set(x, y, flips.diagonal ? image.at(v, u) : image.at(u, v));
    }
  }
  return TextureData::named(std::move(result), TextureData::name_of(image));
}

Texture ArtCache::stacked(const Texture& under, const Texture& over) {
  const Size size{std::max(under.size().width, over.size().width), std::max(under.size().height, over.size().height)};
  context_.spend_pixels(size.width, size.height, place_);
  Image result{size};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      result.row(y)[x] = source_over(stretched(over, size, x, y), stretched(under, size, x, y));
    }
  }
  return TextureData::named(std::move(result), TextureData::name_of(over));
}

}  // namespace diorama::raising
