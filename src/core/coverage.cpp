#include "core/coverage.hpp"

namespace diorama {
namespace {

constexpr int narrowest_detailed = 16;

Coverage::Word classify(const Pixel* texels, int count) {
  Coverage::Word word;
  const auto mark = [&](int bit, Pixel any, Pixel all) {
    word.inked |= std::uint64_t{any != 0} << bit;
    word.porous |= std::uint64_t{alpha_of(all) != 255} << bit;
  };
  const int whole = count / Coverage::group;
  for (int bit = 0; bit < whole; ++bit) {
    const Pixel* four = texels + bit * Coverage::group;
    mark(bit, four[0] | four[1] | four[2] | four[3], four[0] & four[1] & four[2] & four[3]);
  }
  for (int x = whole * Coverage::group; x < count; ++x) mark(whole, texels[x], texels[x]);
  return word;
}

}  // namespace

Coverage::Coverage(const Texels& texels) : rows_(texels.height) {
  const int columns = (texels.width - 1) / word_texels + 1;
  if (texels.width >= narrowest_detailed) words_.resize(static_cast<std::size_t>(columns) * rows_);
  Word all;
  for (int y = 0; y < rows_; ++y) {
    for (int column = 0; column < columns; ++column) {
      const int x = column * word_texels;
      const Word word = classify(texels.row(y) + x, std::min(word_texels, texels.width - x));
      if (all.inked == 0) first_inked_row_ = y;
      if (word.inked != 0) end_inked_row_ = y + 1;
      all.inked |= word.inked;
      all.porous |= word.porous;
      if (!words_.empty()) words_[static_cast<std::size_t>(column) * rows_ + y] = word;
    }
  }
  opaque_ = all.porous == 0;
  if (opaque_ || empty()) words_ = std::vector<Word>{};
}

Coverage::Kind Coverage::of(Region block) const {
  if (block.y >= end_inked_row_ || block.y + block.height <= first_inked_row_) return Kind::empty;
  if (words_.empty()) return opaque_ ? Kind::opaque : Kind::mixed;
  const int first = block.x / group, last = (block.x + block.width - 1) / group;
  Word found;
  for (int column = first / 64; column <= last / 64; ++column) {
    const Word* words = &words_[static_cast<std::size_t>(column) * rows_ + block.y];
    Word merged;
    for (int row = 0; row < block.height; ++row) {
      merged.inked |= words[row].inked;
      merged.porous |= words[row].porous;
    }
    const std::uint64_t wanted =
        ~0ULL << std::max(first - 64 * column, 0) & ~0ULL >> std::max(64 * column + 63 - last, 0);
    found.inked |= merged.inked & wanted;
    found.porous |= merged.porous & wanted;
    if (found.inked != 0 && found.porous != 0) return Kind::mixed;
  }
  return found.inked == 0 ? Kind::empty : Kind::opaque;
}

}  // namespace diorama
