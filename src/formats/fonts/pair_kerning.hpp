#pragma once

#include <string>
#include <vector>

#include "formats/fonts/big_endian.hpp"

namespace diorama {

/// The pair adjustments of the "kern" feature in a GPOS table. Most fonts of this century keep their kerning only
/// there, and FreeType reads only the older "kern" table.
class PairKerning {
 public:
  PairKerning() = default;
  explicit PairKerning(std::string gpos);

  [[nodiscard]] bool empty() const { return subtables_.empty(); }
  /// What to add to the advance of the glyph `left`, in the font's units.
  [[nodiscard]] int between(std::uint32_t left, std::uint32_t right) const;

 private:
  struct Subtable {
    int lookup = 0;
    std::size_t offset = 0;
  };

  std::string gpos_;
  std::vector<Subtable> subtables_;
};

}  // namespace diorama
