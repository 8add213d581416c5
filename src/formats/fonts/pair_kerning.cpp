// The names and the offsets are those of "GPOS" and "Common table formats" in the OpenType specification.

#include "formats/fonts/pair_kerning.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <set>

namespace diorama {
namespace {

/// The last of `count` records, `stride` bytes each and in order of the glyph that starts them, not beyond `glyph`.
std::optional<std::size_t> last_record_up_to(BigEndian records, std::size_t count, std::size_t stride,
                                             std::uint32_t glyph) {
  std::size_t low = 0, high = count;
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    records.u16(middle * stride) <= glyph ? low = middle + 1 : high = middle;
  }
  return low > 0 ? std::optional{low - 1} : std::nullopt;
}

/// The same in a list that starts with its count, if that record is for `glyph` itself.
std::optional<std::size_t> record_of(BigEndian list, std::size_t stride, std::uint32_t glyph) {
  const auto index = last_record_up_to(list.from(2), list.u16(0), stride, glyph);
  return index && list.u16(2 + *index * stride) == glyph ? index : std::nullopt;
}

/// Format 2 of a coverage or of a class definition: the first glyph, the last and a value, for the range with `glyph`.
std::optional<BigEndian> range_of(BigEndian table, std::uint32_t glyph) {
  constexpr std::size_t stride = 6;
  const auto index = last_record_up_to(table.from(4), table.u16(2), stride, glyph);
  if (!index) return {};
  const BigEndian range = table.from(4 + *index * stride);
  return glyph <= range.u16(2) ? std::optional{range} : std::nullopt;
}

std::optional<std::size_t> coverage_index(BigEndian coverage, std::uint32_t glyph) {
  if (coverage.u16(0) == 1) return record_of(coverage.from(2), 2, glyph);
  const auto range = range_of(coverage, glyph);
  if (!range) return {};
  return range->u16(4) + glyph - range->u16(0);
}

std::uint64_t class_of(BigEndian classes, std::uint32_t glyph) {
  if (classes.u16(0) == 1) {
    const std::uint32_t index = glyph - classes.u16(2);
    return index < classes.u16(4) ? classes.u16(6 + 2 * index) : 0;
  }
  const auto range = range_of(classes, glyph);
  return range ? range->u16(4) : 0;
}

/// None if the subtable leaves the pair to the next.
std::optional<int> adjustment(BigEndian pairs, std::uint32_t left, std::uint32_t right) {
  const std::optional<std::size_t> covered = coverage_index(pairs.follow(2), left);
  if (!covered) return {};
  // A value record has one number for each bit of its format.
  constexpr unsigned placements = 3, x_advance = 4;
  const unsigned first_format = pairs.u16(4), second_format = pairs.u16(6);
  const std::size_t values_size = 2 * (std::popcount(first_format) + std::popcount(second_format));
  const auto advance_in = [&](BigEndian values) {
    return (first_format & x_advance) != 0 ? values.i16(2 * std::popcount(first_format & placements)) : 0;
  };

  if (pairs.u16(0) == 1) {
    if (*covered >= pairs.u16(8)) return {};
    const BigEndian set = pairs.follow(10 + 2 * *covered);
    const auto index = record_of(set, 2 + values_size, right);
    if (!index) return {};
    return advance_in(set.from(4 + *index * (2 + values_size)));
  }
  const std::uint64_t row = class_of(pairs.follow(8), left), column = class_of(pairs.follow(10), right);
  if (row >= pairs.u16(12) || column >= pairs.u16(14)) return {};
  return advance_in(pairs.from(16 + (row * pairs.u16(14) + column) * values_size));
}

/// The lookups of "kern" in each script's default language. Those of other languages would kern some pairs twice.
std::set<std::uint16_t> kerning_lookups(BigEndian gpos) {
  constexpr std::uint32_t kern = 0x6b65726e;
  constexpr std::uint16_t most = 1024;  // Of each list: far more than any font has, and the lists multiply.
  const BigEndian scripts = gpos.follow(4), features = gpos.follow(6);
  std::set<std::uint16_t> wanted, lookups;
  for (int script = 0; script < std::min(scripts.u16(0), most); ++script) {
    const BigEndian language = scripts.follow(6 + 6 * script).follow(0);
    for (int i = 0; i < std::min(language.u16(4), most); ++i) wanted.insert(language.u16(6 + 2 * i));
  }
  for (const int number : wanted) {
    if (number >= features.u16(0) || features.u32(2 + 6 * number) != kern) continue;
    const BigEndian feature = features.follow(6 + 6 * number);
    for (int i = 0; i < std::min(feature.u16(2), most); ++i) lookups.insert(feature.u16(4 + 2 * i));
  }
  return lookups;
}

}  // namespace

PairKerning::PairKerning(std::string gpos) : gpos_(std::move(gpos)) {
  constexpr int pair_adjustment = 2, extension = 9;
  int subtables_left = 4096;
  const BigEndian table{gpos_}, lookups = table.follow(8);
  for (const int number : kerning_lookups(table)) {
    if (number >= lookups.u16(0)) break;
    const BigEndian lookup = lookups.follow(2 + 2 * number);
    for (int i = 0; i < lookup.u16(4) && subtables_left > 0; ++i, --subtables_left) {
      const BigEndian listed = lookup.follow(6 + 2 * i);
      const bool extended = lookup.u16(0) == extension;
      if ((extended ? listed.u16(2) : lookup.u16(0)) != pair_adjustment) continue;
      subtables_.push_back({number, table.size() - (extended ? listed.from(listed.u32(4)) : listed).size()});
    }
  }
}

int PairKerning::between(std::uint32_t left, std::uint32_t right) const {
  // Lookups add up. Within each, the first subtable that knows the pair decides.
  int sum = 0, decided = -1;
  for (const Subtable& subtable : subtables_) {
    if (subtable.lookup == decided) continue;
    if (const std::optional<int> found = adjustment(BigEndian{gpos_}.from(subtable.offset), left, right)) {
      sum += *found;
      decided = subtable.lookup;
    }
  }
  return sum;
}

}  // namespace diorama
