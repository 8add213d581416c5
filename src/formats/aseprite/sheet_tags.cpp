// Unless told otherwise, Aseprite names a sheet's frames "TITLE (LAYER) #TAG NUMBER.aseprite", with the layer and the
// tag only if the export chose or split them.

#include "formats/aseprite/sheet_tags.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::aseprite {
namespace {

struct FrameName {
  std::string_view stem{};
  std::optional<std::int64_t> number{};
};

FrameName split_name(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot != name.npos && name.find_first_of(" 0123456789", dot) == name.npos) name = name.substr(0, dot);
  const std::size_t start = name.find_last_not_of("0123456789") + 1;
  return {trim(name.substr(0, start)), parse_integer(name.substr(start))};
}

/// The frames that are named after the tag. One frame alone has no number.
std::vector<int> frames_named_for(const Tag& tag, std::span<const std::string_view> names) {
  const std::string mark = " #" + tag.name;
  std::vector<int> frames;
  for (int index = 0; index < std::ssize(names); ++index) {
    const std::string_view name = names[index];
    if (split_name(name).stem.ends_with(mark) || name.substr(0, name.rfind('.')).ends_with(mark)) {
      frames.push_back(index);
    }
  }
  return frames;
}

/// The numbers of the first frames, for as long as they rise under one stem.
std::vector<std::int64_t> rising_numbers(std::span<const std::string_view> names) {
  const std::string_view stem = split_name(names.front()).stem;
  std::vector<std::int64_t> numbers;
  for (const std::string_view name : names) {
    const FrameName parts = split_name(name);
    if (!parts.number || parts.stem != stem || (!numbers.empty() && *parts.number <= numbers.back())) break;
    numbers.push_back(*parts.number);
  }
  return numbers;
}

/// True if the numbers are those of the sprite's frames, and say more than the frames' places do.
bool are_sprite_frames(std::span<const std::int64_t> numbers, std::span<const Tag> tags, bool holds_every_tag) {
  const std::int64_t first = numbers.front(), last = numbers.back();
  if (last - first >= std::ssize(numbers)) return true;  // Empty frames were left out.
  if (holds_every_tag) return false;
  // Names may also count the sheet's own frames from 1.
  const auto is_numbered = [&](const Tag& tag) { return tag.first == first && tag.last == last; };
  return first > 1 || (first == 1 && std::ranges::any_of(tags, is_numbered));
}

std::vector<int> frames_numbered_for(const Tag& tag, std::span<const std::int64_t> numbers) {
  std::vector<int> frames;
  for (int index = 0; index < std::ssize(numbers); ++index) {
    if (numbers[index] >= tag.first && numbers[index] <= tag.last) frames.push_back(index);
  }
  return frames;
}

/// For a sheet that is too short for its tags, and whose names say nothing.
std::vector<int> guess_frames(const Tag& tag, std::span<const Tag> tags, int count, LoadContext& context) {
  const auto fills_the_sheet = [&](const Tag& each) { return each.length() == count; };
  const auto candidates = std::ranges::count_if(tags, fills_the_sheet);
  const bool is_whole_sheet = fills_the_sheet(tag);
  if (candidates > (is_whole_sheet ? 1 : 0)) {
    context.warn(tag.place, fmt::format("the sheet holds only some of the sprite's frames and does not say which, so "
                                        "these may not be those of the tag {}",
                                        quote(tag.name)));
  }
  return frames_within(is_whole_sheet ? Tag{.last = count - 1} : tag, count);
}

}  // namespace

std::vector<int> frames_in_sheet(const Tag& tag, std::span<const Tag> tags, std::span<const std::string_view> names,
                                 LoadContext& context) {
  const int count = static_cast<int>(names.size());
  if (tag.name.empty()) return frames_within(tag, count);
  const bool holds_every_tag = std::ranges::all_of(tags, [&](const Tag& each) { return each.last < count; });
  const auto warn_of_other_layers = [&] {
    context.warn(tag.place, "the sheet has its layers apart, and a tag plays only the first");
  };

  // Where one tag lies inside another, a whole sheet names the frames that they share after the inner one.
  std::vector<int> named = frames_named_for(tag, names);
  if (std::ssize(named) > tag.length()) {
    warn_of_other_layers();
    named.resize(tag.length());
  }
  if (std::ssize(named) == tag.length()) return named;
  const auto names_the_first = [&](const Tag& each) { return !frames_named_for(each, names.first(1)).empty(); };
  if (!holds_every_tag && std::ranges::any_of(tags, names_the_first)) return named;

  const std::vector<std::int64_t> numbers = rising_numbers(names);
  const bool repeats =
      !numbers.empty() && numbers.size() < names.size() && split_name(names.front()).stem.ends_with(')');
  if (repeats) warn_of_other_layers();
  if ((repeats || numbers.size() == names.size()) && are_sprite_frames(numbers, tags, holds_every_tag)) {
    return frames_numbered_for(tag, numbers);
  }
  return holds_every_tag ? frames_within(tag, count) : guess_frames(tag, tags, count, context);
}

}  // namespace diorama::aseprite
