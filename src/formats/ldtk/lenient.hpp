#pragma once

#include "formats/common/json.hpp"
#include "formats/common/tolerate.hpp"

namespace diorama::ldtk {

// Far beyond any real level, and small enough that sums of them fit an int.
inline constexpr Range coordinate{.min = -(1 << 26), .max = 1 << 26};
inline constexpr Range extent{.min = 0, .max = 1 << 26};
inline constexpr Range side{.min = 1, .max = 1 << 26};
inline constexpr Range any_int{.min = INT32_MIN, .max = INT32_MAX};

/// Reads values without failing, since the editor checks few of them. One that does not fit gets a warning, and gives
/// the nearest that would, or else `otherwise`. Only the readers that end in `_or` take an absent one in silence.
struct Lenient {
  LoadContext& context;

  /// A fraction is cut off.
  [[nodiscard]] int integer(const Field& field, int otherwise, Range range = any_int) const;
  [[nodiscard]] int integer_or(const Field& field, int otherwise, Range range = any_int) const {
    return field ? integer(field, otherwise, range) : otherwise;
  }
  [[nodiscard]] double number_or(const Field& field, double otherwise, Range range) const;
  [[nodiscard]] bool boolean_or(const Field& field, bool otherwise) const;
  /// Also takes 0xRRGGBB as a number.
  [[nodiscard]] Color color_or(const Field& field, Color otherwise) const;

  /// Calls `read` with each item of an array that may be absent. An item that it fails on is left out as a `noun`.
  template <class Read>
  void for_each(const Json& list, std::string_view noun, const Read& read) const {
    const std::string outcome = std::string{"the "}.append(noun).append(" is left out");
    for (const Json item : items(list)) tolerate(context, outcome, [&] { read(item); });
  }
  [[nodiscard]] Json::Children items(const Json& list) const;
};

/// The member `key`, or else the one that older versions wrote in its place.
Json renamed(const Json& json, std::string_view key, std::string_view older_key);

}  // namespace diorama::ldtk
