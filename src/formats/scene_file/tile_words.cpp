#include "formats/scene_file/tile_words.hpp"

#include <charconv>

namespace diorama::scene_file {

std::string to_word(TileRef ref) {
  if (ref.tile == 0) return ".";
  std::string word = std::to_string(ref.tile);
  if (ref.flip_diagonal != 0) word += 'd';
  if (ref.flip_x != 0) word += 'x';
  if (ref.flip_y != 0) word += 'y';
  if (ref.sixths != 0) word += {'r', static_cast<char>('0' + ref.sixths)};
  return word;
}

std::optional<TileRef> parse_word(std::string_view word) {
  if (word == ".") return TileRef{};
  std::uint32_t number = 0;
  const auto [digits_end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  TileRef ref{.tile = number};
  if (error != std::errc{} || ref.tile != number) return std::nullopt;
  for (word.remove_prefix(digits_end - word.data()); !word.empty(); word.remove_prefix(1)) {
    if (word[0] == 'd') {
      ref.flip_diagonal = 1;
    } else if (word[0] == 'x') {
      ref.flip_x = 1;
    } else if (word[0] == 'y') {
      ref.flip_y = 1;
    } else if (word[0] == 'r' && word.size() > 1 && word[1] >= '0' && word[1] <= '7') {
      word.remove_prefix(1);
      ref.sixths = word[0] - '0';
    } else {
      return std::nullopt;
    }
  }
  return ref;
}

}  // namespace diorama::scene_file
