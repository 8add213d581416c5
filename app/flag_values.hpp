#pragma once

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>
#include <concepts>
#include <diorama/color.hpp>
#include <diorama/geometry.hpp>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace diorama::app {

/// How to read one kind of flag value. None of these depends on the locale.
template <class T>
struct FlagSyntax {
  std::string placeholder;  ///< For the help: "WxH".
  std::string expected;     ///< For an error: "a size such as 1280x720".
  std::function<std::optional<T>(std::string_view)> read;
};

namespace syntax {

template <std::integral T>
auto read_digits(std::string_view text, T& number) {
  return std::from_chars(text.data(), text.data() + text.size(), number);
}

inline auto read_digits(std::string_view text, double& number) {
  return fast_float::from_chars(text.data(), text.data() + text.size(), number);
}

template <class T>
std::optional<T> read_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  T number{};
  const auto [end, error] = read_digits(text, number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

template <class Pair, class T>
std::optional<Pair> read_pair(std::string_view text, std::string_view separators) {
  const std::size_t split = text.find_first_of(separators);
  if (split == std::string_view::npos) return std::nullopt;
  const auto first = read_number<T>(text.substr(0, split)), second = read_number<T>(text.substr(split + 1));
  if (!first || !second) return std::nullopt;
  return Pair{*first, *second};
}

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Strictly between `low` and `high`.
inline FlagSyntax<double> number(const char* placeholder, const char* expected = "a number", double low = -unbounded,
                                 double high = unbounded) {
  return {placeholder, expected, [=](std::string_view text) {
            const auto value = read_number<double>(text);
            return value && *value > low && *value < high ? value : std::nullopt;
          }};
}

inline FlagSyntax<double> positive(const char* placeholder) { return number(placeholder, "a number above 0", 0); }

template <class T>
FlagSyntax<T> count(T least, T most = std::numeric_limits<T>::max()) {
  return {"N", "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
          [=](std::string_view text) {
            const auto value = read_number<T>(text);
            return value && *value >= least && *value <= most ? value : std::nullopt;
          }};
}

inline FlagSyntax<Vec2> point() {
  return {"X,Y", "two numbers such as 400,-12.5",
          [](std::string_view text) { return read_pair<Vec2, double>(text, ","); }};
}

inline FlagSyntax<std::vector<double>> depths() {
  return {"FAR,...,NEAR", "numbers above 0 such as 4,2,1",
          [](std::string_view text) -> std::optional<std::vector<double>> {
            std::vector<double> numbers;
            for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
              end = std::min(text.find(',', start), text.size());
              numbers.push_back(read_number<double>(text.substr(start, end - start)).value_or(0));
              if (!std::isnormal(numbers.back()) || numbers.back() < 0) return std::nullopt;
            }
            return numbers;
          }};
}

inline FlagSyntax<Size> size() {
  return {"WxH", "a size such as 1280x720", [](std::string_view text) {
            const auto value = read_pair<Size, int>(text, "xX");
            return value && value->width > 0 && value->height > 0 ? value : std::nullopt;
          }};
}

/// The '#' may be left out, because it starts a comment in a shell.
inline FlagSyntax<Color> color() {
  return {"COLOUR", "a colour as #rrggbb or #rrggbbaa",
          [](std::string_view text) { return parse_color((text.starts_with('#') ? "" : "#") + std::string{text}); }};
}

inline FlagSyntax<std::string> text(const char* placeholder) {
  return {placeholder, "a name",
          [](std::string_view text) { return text.empty() ? std::nullopt : std::optional{std::string{text}}; }};
}

/// NAME=VALUE, where only the name may hold an '='.
inline FlagSyntax<std::pair<std::string, std::string>> assignment(const char* placeholder) {
  return {placeholder, placeholder, [](std::string_view text) -> std::optional<std::pair<std::string, std::string>> {
            const std::size_t split = text.rfind('=');
            if (split == std::string_view::npos || split == 0 || split + 1 == text.size()) return std::nullopt;
            return {{std::string{text.substr(0, split)}, std::string{text.substr(split + 1)}}};
          }};
}

/// One of some words. An underscore stands for a hyphen, as a scene file spells them.
template <class T>
FlagSyntax<T> choice(std::vector<std::pair<std::string, T>> words) {
  FlagSyntax<T> syntax;
  for (const auto& word : words) {
    if (&word != &words.front()) {
      syntax.placeholder += '|';
      syntax.expected += &word == &words.back() ? " or " : ", ";
    }
    syntax.placeholder += word.first;
    syntax.expected += word.first;
  }
  syntax.read = [words = std::move(words)](std::string_view text) -> std::optional<T> {
    std::string hyphenated{text};
    for (char& letter : hyphenated) letter = letter == '_' ? '-' : letter;
    for (const auto& word : words) {
      if (word.first == hyphenated) return word.second;
    }
    return std::nullopt;
  };
  return syntax;
}

}  // namespace syntax
}  // namespace diorama::app
