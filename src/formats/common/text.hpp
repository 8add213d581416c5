#pragma once

#include <cstdint>
#include <diorama/value.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace diorama {

std::string_view trim(std::string_view text);
/// These two know only ASCII's letters, whatever the locale.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// The whole of `text`, but for spaces around it, as a finite number.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);
/// A number, or text that spells one, as Tiled's untyped properties do.
std::optional<double> as_number(const Value& value);

/// The one of `known` that `word` is most likely a mistake for; empty if none is close.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known,
                              std::size_t most_slips = SIZE_MAX);
/// `; did you mean "NAME"?` if there is such a word, else nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);
/// "a, b or c".
std::string either_of(std::span<const std::string> words);

}  // namespace diorama
