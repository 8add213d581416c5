#pragma once

#include <diorama/color.hpp>
#include <diorama/emitter.hpp>
#include <map>
#include <vector>

#include "core/numbers.hpp"
#include "scene/property.hpp"

// The numbers inside a property's value: those that a range bounds and a track drives.

namespace diorama {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;

template <class T>
inline constexpr bool is_map = false;
template <class Key, class T>
inline constexpr bool is_map<std::map<Key, T>> = true;

/// True if every number in `value` is in `range`. A type that is not made of numbers passes.
template <class T>
[[gnu::always_inline]] constexpr bool is_within(const T& value, const Range& range) {
  if constexpr (is_optional<T>) {
    return !value || is_within(*value, range);
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, int>) {
    return range.holds(value);
  } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Point>) {
    return range.holds(value.x, value.y);
  } else if constexpr (std::is_same_v<T, Spread>) {
    return range.holds(value.from, value.to);
  } else if constexpr (std::is_same_v<T, Size>) {
    return range.holds(value.width, value.height);
  } else if constexpr (std::is_same_v<T, Rect>) {
    return range.holds(value.x, value.y, value.width, value.height);
  } else if constexpr (std::is_same_v<T, Affine>) {
    return range.holds(value.a, value.b, value.c, value.d, value.tx, value.ty);
  } else if constexpr (std::is_same_v<T, Keyframe>) {
    return range.holds(value.time, value.value);
  } else {
    return true;
  }
}

/// Brings a value that `property` accepts into its range.
template <class Row, class T>
constexpr void clamp_to_range(const Row& property, T& value) {
  if (property.accepted == property.range) return;
  if constexpr (is_optional<T>) {
    if (value) clamp_to_range(property, *value);
  } else if constexpr (std::is_same_v<T, double>) {
    value = property.range.clamp(value);
  } else if constexpr (std::is_same_v<T, Vec2>) {
    value = {property.range.clamp(value.x), property.range.clamp(value.y)};
  }
}

/// These replace one of the numbers in a value. They are for the types that a track can drive.
inline void set_number(double& value, std::size_t /*index*/, double number) { value = number; }
inline void set_number(std::optional<double>& value, std::size_t /*index*/, double number) { value = number; }
inline void set_number(Vec2& value, std::size_t index, double number) { (index == 0 ? value.x : value.y) = number; }
/// An optional pair is one of factors, so the other is 1 if neither was set.
inline void set_number(std::optional<Vec2>& value, std::size_t index, double number) {
  set_number(value ? *value : value.emplace(Vec2{1, 1}), index, number);
}
inline void set_number(Color& value, std::size_t index, double number) {
  *std::array{&value.r, &value.g, &value.b, &value.a}[index] = floor_within(number + 0.5, 0, 255);
}

template <class T>
concept Drivable = requires(T value) {
  set_number(value, 0, 0.0);
};

/// The range of the number that `channel` drives in a `T`; none if a `T` has no such number.
template <HasTable T>
std::optional<Range> channel_range(Channel channel) {
  std::optional<Range> range;
  for_each_property<T>([&](const auto& property) {
    if (property.number_driven_by(channel)) range = property.track_range();
  });
  return range;
}

/// Sets the number of `owner` that `channel` drives, if it has one, as near to `number` as its range allows.
template <HasTable T>
void drive(T& owner, Channel channel, double number) {
  for_each_property<T>([&]<class Row>(const Row& property) {
    if constexpr (Drivable<typename Row::Type>) {
      if (const auto index = property.number_driven_by(channel)) {
        set_number(owner.*property.member, *index, property.track_range().clamp(number));
      }
    }
  });
}

}  // namespace diorama
