#pragma once

#include <cstdint>
#include <diorama/color.hpp>
#include <initializer_list>
#include <limits>
#include <utility>

#include "core/range.hpp"
#include "formats/common/failure.hpp"
#include "formats/common/text.hpp"
#include "formats/common/text_file.hpp"

namespace diorama {

/// A JSON value or an XML attribute, or the lack of one. Its readers fail with its place, its name, what was expected
/// and what was found; those that end in `_or` allow it to be absent or null. It lasts as long as its document.
class Field {
 public:
  /// `text` is XML's, which reads as any type that it spells.
  enum class Kind : std::uint8_t { absent, null, boolean, number, string, array, object, text };

  Field() = default;
  Field(const TextFile& file, std::size_t offset, Kind kind, std::string_view key, std::string_view text)
      : file_(&file), offset_(offset), kind_(kind), key_(key), text_(text) {}

  explicit operator bool() const { return kind_ != Kind::absent && kind_ != Kind::null; }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_string() const { return kind_ == Kind::string; }
  [[nodiscard]] bool is_number() const { return kind_ == Kind::number; }
  [[nodiscard]] bool is_array() const { return kind_ == Kind::array; }
  [[nodiscard]] bool is_object() const { return kind_ == Kind::object; }
  /// An array's items have the array's key.
  [[nodiscard]] std::string_view key() const { return key_; }
  /// A string's content, or how a number or a boolean is spelled. Empty for anything else; never fails.
  [[nodiscard]] std::string_view text() const { return text_; }
  /// Of an absent field, the place of what lacks it.
  [[nodiscard]] Place place() const;

  [[nodiscard]] double number(Range range = {}) const;
  /// These two also take a whole number that is written as 3.0 or 1e3.
  [[nodiscard]] int integer(Range range = {}) const;
  [[nodiscard]] std::int64_t integer64(Range range = {}) const;
  /// Also takes 0 and 1.
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string string() const;
  /// "#rrggbb" or "#rrggbbaa".
  [[nodiscard]] Color color() const;
  /// The position of this string among `names`.
  [[nodiscard]] std::size_t index_in(std::span<const std::string_view> names) const;
  /// `field.choice<Repeat>({{"x", Repeat::x}, {"y", Repeat::y}})`
  template <class T>
  [[nodiscard]] T choice(std::initializer_list<std::pair<std::string_view, T>> choices) const {
    std::vector<std::string_view> names;
    for (const auto& entry : choices) names.push_back(entry.first);
    return choices.begin()[index_in(names)].second;
  }

  [[nodiscard]] double number_or(double otherwise, Range range = {}) const { return *this ? number(range) : otherwise; }
  [[nodiscard]] int integer_or(int otherwise, Range range = {}) const { return *this ? integer(range) : otherwise; }
  [[nodiscard]] bool boolean_or(bool otherwise) const { return *this ? boolean() : otherwise; }
  [[nodiscard]] std::string string_or(std::string_view otherwise = {}) const {
    return *this ? string() : std::string{otherwise};
  }
  [[nodiscard]] Color color_or(Color otherwise) const { return *this ? color() : otherwise; }
  template <class T>
  [[nodiscard]] T choice_or(T otherwise, std::initializer_list<std::pair<std::string_view, T>> choices) const {
    return *this ? choice(choices) : otherwise;
  }

  /// Fails with `"KEY" must be WHAT, not FOUND`, or `"KEY" is missing: it must be WHAT`, and then `advice`.
  [[noreturn]] void expected(std::string_view what, std::string_view advice = {}) const;

 protected:
  const TextFile* file_ = nullptr;
  std::size_t offset_ = 0;
  Kind kind_ = Kind::absent;
  std::string_view key_, text_;
};

}  // namespace diorama
