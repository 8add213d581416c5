#pragma once

#include <cstdint>
#include <vector>

#include "core/texels.hpp"

namespace diorama {

/// Which parts of a texture are empty, translucent or opaque, so that a renderer can skip what is clear or hidden
/// without reading it. Each row has two bits for every group of four texels.
class Coverage {
 public:
  static constexpr int group = 4;
  static constexpr int word_texels = 64 * group;

  /// Bit i is about the word's i-th group.
  struct Word {
    std::uint64_t inked = 0;   ///< Some texel is not clear.
    std::uint64_t porous = 0;  ///< Some texel is not opaque.
  };

  Coverage() = default;
  explicit Coverage(const Texels& texels);

  [[nodiscard]] bool opaque() const { return opaque_; }
  [[nodiscard]] bool empty() const { return empty_; }
  /// False if the texture is all one kind, or too narrow for the bits to pay. `merged` is then not available.
  [[nodiscard]] bool detailed() const { return !words_.empty(); }

  /// One word's worth of columns, over the rows from `first` to `last` inclusive.
  [[nodiscard]] Word merged(int word, int first, int last) const {
    const Word* column = &words_[static_cast<std::size_t>(word) * rows_];
    Word sum;
    for (int row = first; row <= last; ++row) {
      sum.inked |= column[row].inked;
      sum.porous |= column[row].porous;
    }
    return sum;
  }

 private:
  std::vector<Word> words_;  // Column by column, since that is how they are merged.
  int rows_ = 0;
  bool opaque_ = false, empty_ = false;
};

}  // namespace diorama
