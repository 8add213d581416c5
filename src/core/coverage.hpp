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
    std::uint64_t not_clear = 0;   ///< Some texel is not clear.
    std::uint64_t not_opaque = 0;  ///< Some texel is not opaque.
  };

  enum class Kind : std::uint8_t { empty, opaque, mixed };

  Coverage() = default;
  explicit Coverage(const Texels& texels);

  [[nodiscard]] bool opaque() const { return opaque_; }
  /// True if some texel is neither clear nor opaque.
  [[nodiscard]] bool translucent() const { return translucent_; }
  [[nodiscard]] bool empty() const { return end_visible_row_ == 0; }
  /// What a block that lies inside the texture holds. It may err toward `mixed`.
  [[nodiscard]] Kind of(Region block) const;

 private:
  std::vector<Word> words_;  // Column by column. None if the texture is all one kind, or too narrow for them to pay.
  int rows_ = 0;
  int first_visible_row_ = 0, end_visible_row_ = 0;
  bool opaque_ = false, translucent_ = false;
};

}  // namespace diorama
