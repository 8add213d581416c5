#include "core/coverage.hpp"

namespace diorama {
namespace {

constexpr int narrowest_detailed = 16;

Coverage::Word classify(const Pixel* texels, int count) {
  Coverage::Word word;
  const auto mark = [&](int bit, Pixel any, Pixel all) {
    word.not_clear |= std::uint64_t{any != 0} << bit;
    word.not_opaque |= std::uint64_t{alpha_of(all) != 255} << bit;
  };
  const int whole = count / Coverage::group;
  for (int bit = 0; bit < whole; ++bit) {
    const Pixel* four = texels + bit * Coverage::group;
    mark(bit, four[0] | four[1] | four[2] | four[3], four[0] & four[1] & four[2] & four[3]);
  }
  for (int x = whole * Coverage::group; x < count; ++x) mark(whole, texels[x], texels[x]);
  return word;
}

bool any_translucent(const Pixel* texels, int count) {
  Pixel found = 0;
  for (int x = 0; x < count; ++x) found |= alpha_of(texels[x]) == 255 ? 0 : texels[x];
  return found != 0;
}

}  // namespace

Coverage::Coverage(const Texels& texels) : rows_(texels.height) {
  const int columns = (texels.width - 1) / word_texels + 1;
  if (texels.width >= narrowest_detailed) words_.resize(static_cast<std::size_t>(columns) * rows_);
  Word all;
  for (int y = 0; y < rows_; ++y) {
    const Pixel* row = texels.row(y);
    for (int column = 0; column < columns; ++column) {
      const int x = column * word_texels, count = std::min(word_texels, texels.width - x);
      const Word word = classify(row + x, count);
      if (all.not_clear == 0) first_visible_row_ = y;
      if (word.not_clear != 0) end_visible_row_ = y + 1;
      if (!translucent_ && (word.not_clear & word.not_opaque) != 0) translucent_ = any_translucent(row + x, count);
      all.not_clear |= word.not_clear;
      all.not_opaque |= word.not_opaque;
      if (!words_.empty()) words_[static_cast<std::size_t>(column) * rows_ + y] = word;
    }
  }
  opaque_ = all.not_opaque == 0;
  if (opaque_ || empty()) words_ = std::vector<Word>{};
}

Coverage::Kind Coverage::of(Region block) const {
  if (block.y >= end_visible_row_ || block.y + block.height <= first_visible_row_) return Kind::empty;
  if (words_.empty()) return opaque_ ? Kind::opaque : Kind::mixed;
  const int first = block.x / group, last = (block.x + block.width - 1) / group;
  Word found;
  for (int column = first / 64; column <= last / 64; ++column) {
    const Word* words = &words_[static_cast<std::size_t>(column) * rows_ + block.y];
    Word merged;
    for (int row = 0; row < block.height; ++row) {
      merged.not_clear |= words[row].not_clear;
      merged.not_opaque |= words[row].not_opaque;
    }
    const std::uint64_t wanted =
        ~0ULL << std::max(first - 64 * column, 0) & ~0ULL >> std::max(64 * column + 63 - last, 0);
    found.not_clear |= merged.not_clear & wanted;
    found.not_opaque |= merged.not_opaque & wanted;
    if (found.not_clear != 0 && found.not_opaque != 0) return Kind::mixed;
  }
  return found.not_clear == 0 ? Kind::empty : Kind::opaque;
}

}  // namespace diorama
