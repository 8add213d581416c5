#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace diorama {

/// The columns of a band that nothing opaque hides yet: one bit each.
class OpenColumns {
 public:
  void open_all(int width) {
    words_.assign(width / 64 + 1, ~0ULL);
    words_.back() = below(width);
  }

  void close(int first, int end) {
    for (int word = first / 64; word <= end / 64; ++word) {
      words_[word] &= (word == first / 64 ? below(first) : 0) | (word == end / 64 ? ~below(end) : 0);
    }
  }

  /// The first open column from `first` on, or `end` if there is none before it.
  [[nodiscard]] int next_open(int first, int end) const { return next(first, end, 0); }

  /// Calls `visit(first, end)` for each open stretch, which it may close.
  template <class Visit>
  void for_each(int first, int end, const Visit& visit) const {
    while ((first = next_open(first, end)) < end) {
      const int stop = next(first, end, ~0ULL);
      visit(first, stop);
      first = stop;
    }
  }

 private:
  /// The bits of a column's word that come before it.
  static std::uint64_t below(int column) { return (1ULL << (column & 63)) - 1; }

  [[nodiscard]] int next(int first, int end, std::uint64_t invert) const {
    int word = first >> 6;
    std::uint64_t bits = (words_[word] ^ invert) & ~below(first);
    while (bits == 0 && word < end >> 6) bits = words_[++word] ^ invert;
    return std::min(word * 64 + std::countr_zero(bits), end);
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace diorama
