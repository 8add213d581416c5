#pragma once

#include <diorama/texture.hpp>
#include <string>

namespace diorama {

/// A sheet of equal cells, one character each. `Font{}` is the built-in font, whose cells are 6 by 10.
struct Font {
  Texture sheet{};
  Size cell{};
  /// The sheet's characters along its rows, in UTF-8. If empty, ASCII from the space on.
  std::string characters{};
  Point spacing{};  ///< Pixels added between characters and between lines; may be negative.

  friend bool operator==(const Font&, const Font&) = default;
  /// The size that `text` takes.
  [[nodiscard]] Size measure(const std::string& text) const;
};

}  // namespace diorama
