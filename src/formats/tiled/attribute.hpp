#pragma once

#include <optional>

#include "formats/common/tolerate.hpp"

// Tiled checks little of what it reads. These go on where it does, with a warning.

namespace diorama::tiled {

/// A field whose `_or` readers warn of a value that does not fit, where a plain field's fail. A JSON string reads as
/// any type that it spells, as XML's text does.
class Attribute : public Field {
 public:
  static constexpr Range any_int{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

  Attribute(const Field& field, LoadContext& context) : Field(field), context_(context) {
    if (is_string()) kind_ = Kind::text;
  }

  /// One that is out of range is clamped.
  [[nodiscard]] double number_or(double otherwise, Range range = {}) const;
  [[nodiscard]] int integer_or(int otherwise, Range range = any_int) const {
    return *this ? static_cast<int>(needed_integer(range, otherwise)) : otherwise;
  }
  /// This also warns if it is absent.
  [[nodiscard]] std::int64_t needed_integer(Range range, std::int64_t otherwise = 0) const;
  [[nodiscard]] bool boolean_or(bool otherwise) const;
  [[nodiscard]] std::string string_or(std::string_view otherwise = {}) const;
  /// None also if it is absent or empty.
  [[nodiscard]] std::optional<Color> argb() const;
  template <class T>
  [[nodiscard]] T choice_or(T otherwise, std::initializer_list<std::pair<std::string_view, T>> choices) const {
    if (*this) tolerate(context_, "it is ignored", [&] { otherwise = choice(choices); });
    return otherwise;
  }
  /// Warns that it is not `what`, and is ignored.
  void ignore(std::string_view what) const;

 private:
  LoadContext& context_;
};

/// Reads "#AARRGGBB", "#RRGGBB" or "#RGB", with or without the '#'.
std::optional<Color> parse_argb(std::string_view text);

/// Skips what does not belong, with a warning.
std::string read_base64(std::string_view text, const Place& place, LoadContext& context);

}  // namespace diorama::tiled
