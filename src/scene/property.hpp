#pragma once

#include <array>
#include <diorama/animation.hpp>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "core/range.hpp"

// What a table of properties is made of. The tables themselves are in property_table.hpp, and in each drawable's file.
// They are constants that loops unroll over, so nothing is looked up at run time.

namespace diorama {

/// The `storage` of a property that the scene keeps in its own struct. Only a node is taken apart.
struct InOwner {};

/// One row of a table: a key of the scene file, and the member of a public struct that it stands for. The member gives
/// its type and its default.
template <class Owner, class T, class Storage = InOwner>
struct Property {
  using Type = T;

  std::string_view name;
  T Owner::*member;
  Storage storage;
  Range range{};     ///< Of each number in it. A file must keep to this, and a track is held within it.
  Range accepted{};  ///< What a program may give. A number outside `range` counts, and is saved, as the nearest inside.
  Range sensible{};  ///< A number in `range` but outside this is kept, and in a file gets a warning.
  std::array<std::optional<Channel>, 4> channels{};  ///< For each number in it.
  bool holds_tracks = true;                          ///< False lets a track leave `range`.
  bool is_required = false;                          ///< A file must give it.
  bool takes_one_number = false;                     ///< A file may give one number for both of a pair.
  std::string_view description{};                    ///< For editors, where the name is not enough.

  constexpr Property(std::string_view key, T Owner::*its_member, Storage its_storage = {})
      : name(key), member(its_member), storage(its_storage) {}

  // Each of these gives the row with one thing changed.
  [[nodiscard]] constexpr Property within(Range numbers) const {
    return with(&Property::range, numbers).accepting(numbers);
  }
  [[nodiscard]] constexpr Property accepting(Range numbers) const { return with(&Property::accepted, numbers); }
  [[nodiscard]] constexpr Property warning_outside(Range numbers) const { return with(&Property::sensible, numbers); }
  template <class... Channels>
  [[nodiscard]] constexpr Property driven_by(Channels... its_channels) const {
    return with(&Property::channels, {its_channels...});
  }
  [[nodiscard]] constexpr Property with_free_tracks() const { return with(&Property::holds_tracks, false); }
  [[nodiscard]] constexpr Property required() const { return with(&Property::is_required, true); }
  [[nodiscard]] constexpr Property or_one_number() const { return with(&Property::takes_one_number, true); }
  [[nodiscard]] constexpr Property described(std::string_view text) const { return with(&Property::description, text); }

  [[nodiscard]] constexpr Range track_range() const { return holds_tracks ? range : any_finite; }

  /// Which of its numbers a channel drives, if any.
  [[nodiscard]] constexpr std::optional<std::size_t> number_driven_by(Channel channel) const {
    for (std::size_t index = 0; index < channels.size() && channels[index]; ++index) {
      if (channels[index] == channel) return index;
    }
    return std::nullopt;
  }

 private:
  template <class Field>
  [[nodiscard]] constexpr Property with(Field Property::*field, Field value) const {
    Property changed = *this;
    changed.*field = value;
    return changed;
  }
};

/// The properties of one struct, and what the scene file and messages call it.
template <class... Properties>
struct Table {
  std::string_view name;
  std::tuple<Properties...> rows;

  constexpr explicit Table(std::string_view its_name, Properties... its_rows) : name(its_name), rows(its_rows...) {}
};

template <class T>
inline constexpr std::nullptr_t property_table = nullptr;

template <class T>
concept HasTable = !std::is_null_pointer_v<decltype(property_table<T>)>;

template <HasTable T, class Visit>
constexpr void for_each_property(const Visit& visit) {
  std::apply([&](const auto&... property) { (visit(property), ...); }, property_table<T>.rows);
}

/// The place of a member's row in its table.
template <class Owner, class T>
consteval std::size_t row_number(T Owner::*member) {
  std::size_t number = 0;
  bool found = false;
  for_each_property<Owner>([&](const auto& property) {
    if constexpr (std::is_same_v<decltype(property.member), T Owner::*>) found = found || property.member == member;
    if (!found) ++number;
  });
  return number;
}

/// The row of a member, found while compiling: `property_of<Cell, &Cell::light>`.
template <HasTable Owner, auto member>
inline constexpr auto property_of = std::get<row_number(member)>(property_table<Owner>.rows);

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> words(Words... word) {
  return {word...};
}

/// How the scene file spells an enumeration, in the order of its enumerators.
template <class Enum>
inline constexpr std::nullptr_t enum_words = nullptr;

}  // namespace diorama
