#pragma once

#include <diorama/diorama.hpp>
#include <initializer_list>
#include <map>
#include <string>

namespace diorama::test {

/// Big-endian numbers of 16 bits.
std::string shorts(std::initializer_list<int> numbers);

/// The glyphs of `truetype_tables`, by number. Each advances by 1000 units, but for the space's 500 and the accent's 0.
enum Letter { notdef, space, letter_a, letter_o, letter_t, letter_v, acute, letter_count };

/// A font of 1000 units to the em, 800 of them above the baseline. "A" and "V" are triangles, "O" is a ring of curves,
/// and "T" is two bars on a grid of 100 units.
std::map<std::string, std::string> truetype_tables();
std::string truetype_file(const std::map<std::string, std::string>& tables = truetype_tables());

/// A table whose feature `tag` has these lookups, each a type and its subtables.
std::string gpos_table(const std::vector<std::pair<int, std::vector<std::string>>>& lookups,
                       const std::string& tag = "kern");
/// Subtables of the two formats, each for one pair.
std::string kerned_pair(Letter left, Letter right, int amount);
std::string kerned_classes(Letter left, Letter right, int amount);

Result<Font> font_from(const std::string& bytes, std::optional<double> size = {});

/// The text's box and `margin` pixels around it, on a clear ground.
Image picture_of(const Text& text, int margin = 0);
/// FNV-1a, going on from `hash`.
std::uint64_t hash_of_pixels(const Image& image, std::uint64_t hash = 0xcbf29ce484222325);
/// A line for each row, with '#' for white, '.' for clear, 'o' for black and '+' for anything else.
std::string as_art(const Image& image);

}  // namespace diorama::test
