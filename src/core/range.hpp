#pragma once

#include <limits>
#include <string>
#include <string_view>

namespace diorama {

/// A set of numbers to check input against. `Range{}` is all the finite ones.
struct Range {
  double min = std::numeric_limits<double>::lowest(), max = std::numeric_limits<double>::max();
  bool open = false;  ///< Leaves out `min` and `max` themselves.

  friend constexpr bool operator==(const Range&, const Range&) = default;
  [[nodiscard]] constexpr bool has_min() const { return min > std::numeric_limits<double>::lowest(); }
  [[nodiscard]] constexpr bool has_max() const { return max < std::numeric_limits<double>::max(); }
  /// True only of `any_number`.
  [[nodiscard]] constexpr bool holds_nan() const { return max == std::numeric_limits<double>::infinity(); }

  /// Inlined, a constant range folds to a comparison or two. Left to itself, g++ calls this from the scene's setters.
  [[nodiscard, gnu::always_inline]] constexpr bool holds(double number) const {
    const bool on_open_end = open && ((has_min() && number == min) || (has_max() && number == max));
    return holds_nan() || (number >= min && number <= max && !on_open_end);
  }
  template <class... Numbers>
  [[nodiscard, gnu::always_inline]] constexpr bool holds(double first, double second, Numbers... rest) const {
    return holds(first) && holds(second, rest...);
  }

  /// `number` if it is in the range, or else the end that it is past. NaN gives the low end.
  [[nodiscard]] constexpr double clamp(double number) const {
    if (holds_nan()) return number;
    // An open end is kept at a distance. A range with two is an angle's, whose tangent must stay of use.
    const double open_margin = has_max() ? 1e-3 : 1e-9, margin = open ? open_margin : 0;
    if (!(number >= min + margin)) return min + margin;
    return number <= max - margin ? number : max - margin;
  }
};

inline constexpr Range any_finite{};
inline constexpr Range positive{.min = 0, .open = true};
inline constexpr Range not_negative{.min = 0};
inline constexpr Range fraction{.min = 0, .max = 1};
/// Far more pixels than any image has, and far from where an int overflows.
inline constexpr Range pixel_offset{.min = -(1 << 24), .max = 1 << 24};
/// Infinity and NaN too.
inline constexpr Range any_number{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

/// With the noun "a number": "a number from 0 to 1", "a number above 0" and so on.
std::string describe(std::string_view noun, const Range& range);

}  // namespace diorama
