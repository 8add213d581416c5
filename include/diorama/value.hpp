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
  using Array = std::vector<Value>;
  using Object = std::vector<std::pair<std::string, Value>>;  ///< In the file's order.
  enum class Type { null, boolean, integer, number, string, array, object };

  Value() = default;
  Value(bool value) : data_(value) {}
  Value(int value) : data_(std::int64_t{value}) {}
  Value(std::int64_t value) : data_(value) {}
  Value(double value) : data_(value) {}
  Value(const char* value) : data_(std::string{value}) {}
  Value(std::string value) : data_(std::move(value)) {}
  Value(Array value) : data_(std::move(value)) {}
  Value(Object value) : data_(std::move(value)) {}

  [[nodiscard]] Type type() const { return static_cast<Type>(data_.index()); }
  [[nodiscard]] bool is_null() const { return type() == Type::null; }

  /// Each gives `otherwise`, or something empty, for a value of another type. Integers and numbers convert.
  [[nodiscard]] bool boolean(bool otherwise = false) const;
  [[nodiscard]] std::int64_t integer(std::int64_t otherwise = 0) const;
  [[nodiscard]] double number(double otherwise = 0) const;
  [[nodiscard]] std::string_view string(std::string_view otherwise = {}) const;
  [[nodiscard]] const Array& array() const;
  [[nodiscard]] const Object& object() const;

  /// A member of an object; null if there is none.
  const Value& operator[](std::string_view key) const;
  /// An element of an array; null if there is none.
  const Value& operator[](int index) const;
  /// Adds or replaces a member. A value that is not an object becomes one.
  void set(std::string_view key, Value value);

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
