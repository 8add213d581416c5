#pragma once

#include <set>

#include "core/pixel.hpp"
#include "formats/doom/wad.hpp"

namespace diorama::doom {

/// A patch or a sprite.
struct Picture {
  Image image{};
  Point origin{};  ///< The left and top offsets.
};

/// Decodes lumps of art, and keeps a list of what was wanted and is absent or broken: no reason to refuse a map.
class Pictures {
 public:
  Pictures(const WadStack& stack, LoadContext& context);

  /// In DOOM's own format, or a PNG. Null if it is broken.
  const Picture* picture(const Lump& lump);
  /// Rows of indices, or a PNG. None if it is broken.
  std::optional<Image> flat(const Lump& lump);

  void report_missing(std::string_view noun, std::string_view name);
  /// One warning for all that was reported.
  void warn_of_missing(const Place& place, std::string_view advice);

 private:
  [[nodiscard]] Picture decode_patch(const Lump& lump) const;
  [[nodiscard]] Picture decode(const Lump& lump) const;

  LoadContext& context_;
  std::array<Pixel, 256> palette_{};
  std::unordered_map<const Lump*, std::optional<Picture>> decoded_;
  std::set<std::string> missing_;
};

}  // namespace diorama::doom
