/// @file
/// A game's own data, as any JSON value.

#pragma once

#include <cstdint>
#include <diorama/result.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace diorama {

/// Any JSON value: the game's own data on a node, a tile or a cell. Reading never fails, so
/// `properties["loot"]["gold"].number(0)` is safe whatever is there.
class Value {
 public:
  /// The elements of a JSON array.
  using Array = std::vector<Value>;
  /// The keys and values of a JSON object, in the order in which they were read or set.
  using Object = std::vector<std::pair<std::string, Value>>;
  /// The kinds of value.
  enum class Type {
    null,     ///< Nothing: `Value{}`, and what a missing member or element reads as.
    boolean,  ///< True or false.
    integer,  ///< A whole number of 64 bits.
    number,   ///< A `double`.
    string,   ///< Characters in UTF-8.
    array,    ///< A list of values.
    object,   ///< A list of keys, each with a value.
  };

  Value() = default;
  /// A boolean.
  Value(bool value) : data_(value) {}
  /// An integer.
  Value(int value) : data_(std::int64_t{value}) {}
  /// An integer that may need 64 bits.
  Value(std::int64_t value) : data_(value) {}
  /// A number, which stays one even if it is whole.
  Value(double value) : data_(value) {}
  /// A string, copied from `value`, which must not be null.
  Value(const char* value) : data_(std::string{value}) {}
  /// A string, in UTF-8.
  Value(std::string value) : data_(std::move(value)) {}
  /// An array of those elements.
  Value(Array value) : data_(std::move(value)) {}
  /// An object with those members, in that order.
  Value(Object value) : data_(std::move(value)) {}

  /// Which kind of value it holds.
  [[nodiscard]] Type type() const { return static_cast<Type>(data_.index()); }
  /// True if it holds nothing, as a missing member or element does.
  [[nodiscard]] bool is_null() const { return type() == Type::null; }

  /// The boolean that it holds, or `otherwise` for any other type.
  [[nodiscard]] bool boolean(bool otherwise = false) const;
  /// The integer that it holds, or a number rounded toward zero. `otherwise` for any other type, or a number too large.
  [[nodiscard]] std::int64_t integer(std::int64_t otherwise = 0) const;
  /// The number or the integer that it holds, or `otherwise` for any other type.
  [[nodiscard]] double number(double otherwise = 0) const;
  /// The string that it holds, or `otherwise` for any other type. The view lasts until the value changes.
  [[nodiscard]] std::string_view string(std::string_view otherwise = {}) const;
  /// The elements of an array; empty for any other type.
  [[nodiscard]] const Array& array() const;
  /// The members of an object; empty for any other type.
  [[nodiscard]] const Object& object() const;

  /// A member of an object; null if there is none.
  const Value& operator[](std::string_view key) const;
  /// An element of an array; null if there is none.
  const Value& operator[](int index) const;
  /// Adds or replaces a member. A value that is not an object becomes one.
  void set(std::string_view key, Value value);

  /// True for equal contents, with an object's members in the same order. An integer equals the same number.
  bool operator==(const Value& other) const;

  /// Reads JSON as the loaders do: comments and trailing commas are allowed, and the default `Limits::nesting` holds.
  static Result<Value> from_json(std::string_view json);
  /// One line that is safe to print on a terminal, and that `from_json` reads back as an equal value if it is within
  /// that limit. A number that is not finite becomes null, and a byte that is not UTF-8 becomes U+FFFD.
  [[nodiscard]] std::string to_json() const;

 private:
  std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> data_;
};

}  // namespace diorama
