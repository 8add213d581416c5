#pragma once

#include <optional>
#include <vector>

#include "core/numbers.hpp"
#include "raster/budget.hpp"
#include "raster/kernels.hpp"

namespace diorama {

/// The picture is painted in bands of at most this many rows.
inline constexpr int band_height = 16;

/// The room that one worker paints in.
struct Scratch {
  static constexpr int canvas_texels = 1 << 14;

  std::vector<std::int32_t> u, v;  ///< Tables of positions.
  std::vector<Pixel> row;
  Image canvas{canvas_texels, 1};
  Mosaic mosaic;

  void reserve(Size picture) {
    const auto entries = static_cast<std::size_t>(std::max(picture.width, picture.height)) + table_slack;
    u.resize(std::max(u.size(), entries));
    v.resize(u.size());
    row.resize(u.size());
  }
};

/// A depth too great for a float is still not that of nothing.
inline Label label_of(std::uint32_t id, double depth) {
  return {id, static_cast<float>(std::min<double>(depth, std::numeric_limits<float>::max()))};
}

/// What a part of the picture is painted with.
struct PaintContext {
  const Kernels& kernels;
  Block picture;
  Scratch& scratch;
  CostMeter& meter;
};

/// Some columns of a band in which something shows.
struct ShownColumns {
  int first = 0, end = 0;
  bool opaque = false;  ///< It hides all that lies behind them.
};

/// Something larger than a quad, which works out what it shows a band at a time, on every thread at once.
class Painter {
 public:
  /// Around the pixels that it covers.
  [[nodiscard]] virtual Region box() const = 0;
  [[nodiscard]] virtual Ink ink() const = 0;
  /// Of each pixel that it paints. It adds to the context's meter whatever it cannot know beforehand.
  [[nodiscard]] virtual Cost pixel_cost() const = 0;
  /// Roughly what its tables take for this frame.
  [[nodiscard]] virtual std::uint64_t bytes() const { return 0; }
  /// A row at which it would have a band end, if there is one.
  [[nodiscard]] virtual std::optional<int> seam() const { return {}; }
  /// Adds the columns of a part of its box that it has to paint, from left to right.
  virtual void classify(Region part, std::vector<ShownColumns>& found) const {
    found.push_back({part.x, part.x + part.width});
  }
  /// False if it gives each pixel a depth of its own, in place of that of a stencil.
  [[nodiscard]] virtual bool lies_on_a_plane() const { return true; }
  virtual void paint(const PaintContext& context, Region part) const = 0;

 protected:
  ~Painter() = default;
};

/// Calls `visit` with each piece of `part`, which is cut at the multiples of `width`.
template <class Visit>
void for_each_piece(Region part, int width, const Visit& visit) {
  for (int x = part.x, end = 0; x < part.x + part.width; x = end) {
    end = std::min((x / width + 1) * width, part.x + part.width);
    visit(Region{x, part.y, end - x, part.height});
  }
}

/// The rectangle from the centre of a part's first pixel to that of its last.
constexpr Rect centres_of(Region part) { return {part.x + 0.5, part.y + 0.5, part.width - 1.0, part.height - 1.0}; }

/// The pixels, of `within`, whose centres lie in `area`.
inline Region pixels_centred_in(const Rect& area, Region within) {
  const int right = within.x + within.width, bottom = within.y + within.height;
  const int x = ceil_within(area.x - 0.5, within.x, right), y = ceil_within(area.y - 0.5, within.y, bottom);
  return {x, y, ceil_within(area.right() - 0.5, x, right) - x, ceil_within(area.bottom() - 0.5, y, bottom) - y};
}

/// The pixels, of `within`, that `area` touches.
inline Region pixels_touching(const Rect& area, Region within) {
  const int right = within.x + within.width, bottom = within.y + within.height;
  const int x = floor_within(area.x, within.x, right), y = floor_within(area.y, within.y, bottom);
  return {x, y, ceil_within(area.right(), x, right) - x, ceil_within(area.bottom(), y, bottom) - y};
}

}  // namespace diorama
