#include "formats/common/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include "core/utf8.hpp"
#include "formats/common/failure.hpp"

namespace diorama {
namespace {

constexpr std::size_t mark_spacing = 128;

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(bytes[at]), second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    append_utf8(text, character >> 11 == 0x1b ? replacement_character : character);
  }
  return text;
}

/// Keeps what is UTF-8 already, and reads each other byte as Latin-1.
std::string repair_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::string_view before = bytes;
    const char32_t character = take_character(bytes);
    append_utf8(text, before.size() - bytes.size() == 1 ? static_cast<unsigned char>(before.front()) : character);
  }
  return text;
}

std::string to_utf8(std::string bytes) {
  // Without a mark, UTF-16 shows in the first character, which is ASCII in each of our formats.
  if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
    return from_utf16(bytes, false);
  }
  if (bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
    return from_utf16(bytes, true);
  }
  if (std::any_of(bytes.begin(), bytes.end(), [](char c) { return (c & 0x80) != 0; })) return repair_utf8(bytes);
  return bytes;
}

void unify_line_endings(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1), above(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string decode_text(std::string bytes) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  std::string text = to_utf8(std::move(bytes));
  std::size_t start = 0;
  while (text.compare(start, byte_order_mark.size(), byte_order_mark) == 0) start += byte_order_mark.size();
  text.erase(0, start);
  unify_line_endings(text);
  return text;
}

TextFile::TextFile(File file) : path_(std::move(file.path)), text_(decode_text(std::move(file.bytes))) {}

void TextFile::Mark::pass(std::string_view text) {
  constexpr int most = 1 << 30;
  for (const char c : text) {
    if (c == '\n') {
      *this = {std::min(line + 1, most), 1};
    } else if ((c & 0xc0) != 0x80) {
      column = std::min(column + 1, most);
    }
  }
}

Place TextFile::place(std::size_t offset) const {
  const std::string_view text = text_;
  offset = std::min(offset, text.size());
  const std::size_t nearest = offset / mark_spacing;
  if (marks_.empty()) marks_.emplace_back();
  while (marks_.size() <= nearest) {
    Mark next = marks_.back();
    next.pass(text.substr((marks_.size() - 1) * mark_spacing, mark_spacing));
    marks_.push_back(next);
  }
  Mark mark = marks_[nearest];
  mark.pass(text.substr(nearest * mark_spacing, offset % mark_spacing));
  return {path_.string(), mark.line, mark.column};
}

std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower{text};
  std::transform(lower.begin(), lower.end(), lower.begin(), lower_letter);
  return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> number = parse_all<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) { return parse_all<std::int64_t>(text); }

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t longest_word = 64;
  if (word.size() > longest_word) return {};
  const std::string lower = lower_case(word);
  std::size_t best = word.size() / 3 + 1;
  std::string advice;
  for (const std::string_view name : known) {
    if (name.size() > word.size() + best) continue;
    const std::size_t distance = edit_distance(lower, lower_case(name));
    if (distance >= best) continue;
    best = distance;
    advice = "; did you mean " + quote(name) + "?";
  }
  return advice;
}

}  // namespace diorama
