#pragma once

#include <fmt/core.h>

#include "casters.hpp"
#include "game_data.hpp"

// The values of attributes. Unlike a caster, a conversion says which attribute was given what.

namespace diorama::python {

/// What the stubs call a type: as it may be given, and as it comes back.
struct TypeNames {
  std::string in, out;
};

/// `text` is a caster's name, in which "@in@out@" stands for two.
TypeNames names_in(std::string_view text);
[[noreturn]] void refuse_value(std::string_view attribute, const TypeNames& wanted, nb::handle given);

template <class T>
struct Convert {
  static TypeNames names() {
    if constexpr (nb::detail::is_base_caster_v<nb::detail::make_caster<T>>) {
      return names_in(nb::type_name(nb::type<T>()).c_str());
    } else {
      return names_in(nb::detail::make_caster<T>::Name.text);
    }
  }
  static nb::object out(const T& value) { return nb::cast(value, nb::rv_policy::copy); }
  static T in(nb::handle given, std::string_view attribute) {
    T value{};
    if (!nb::try_cast(given, value)) refuse_value(attribute, names(), given);
    return value;
  }
};

/// NumPy's will do too.
template <>
inline bool Convert<bool>::in(nb::handle given, std::string_view attribute) {
  const bool is_scalar = nb::hasattr(given, "dtype") && !nb::hasattr(given, "__len__");
  bool value = false;
  if (!nb::try_cast(is_scalar ? given.attr("item")() : nb::borrow(given), value))
    refuse_value(attribute, names(), given);
  return value;
}

template <class Enum>
requires std::is_enum_v<Enum>
struct Convert<Enum> {
  static TypeNames names() { return Convert<Word<Enum>>::names(); }
  static nb::object out(Enum value) { return nb::cast(Word{value}); }
  static Enum in(nb::handle given, std::string_view attribute) {
    return Convert<Word<Enum>>::in(given, attribute).value;
  }
};

inline TypeNames or_none(const TypeNames& names) { return {names.in + " | None", names.out + " | None"}; }

template <class T>
struct Convert<std::optional<T>> {
  static TypeNames names() { return or_none(Convert<T>::names()); }
  static nb::object out(const std::optional<T>& value) { return value ? Convert<T>::out(*value) : nb::none(); }
  static std::optional<T> in(nb::handle given, std::string_view attribute) {
    return given.is_none() ? std::nullopt : std::optional{Convert<T>::in(given, attribute)};
  }
};

/// It comes back as a tuple, since to append to a copy would do nothing.
template <class T>
struct Convert<std::vector<T>> {
  static TypeNames names() {
    const TypeNames item = Convert<T>::names();
    return {fmt::format("collections.abc.Sequence[{}]", item.in), fmt::format("tuple[{}, ...]", item.out)};
  }
  static nb::object out(const std::vector<T>& values) {
    nb::list items;
    for (const T& value : values) items.append(Convert<T>::out(value));
    return nb::tuple{items};
  }
  static std::vector<T> in(nb::handle given, std::string_view attribute) {
    const nb::tuple items = items_of(given);
    if (!items.is_valid()) refuse_value(attribute, names(), given);
    const std::string each = fmt::format("each of {}", attribute);
    std::vector<T> values;
    for (const nb::handle item : items) values.push_back(Convert<T>::in(item, each));
    return values;
  }
};

template <class Key, class T>
struct Convert<std::map<Key, T>> {
  static TypeNames names() {
    return names_in(fmt::format("dict[{}, {}]", Convert<Key>::names().out, Convert<T>::names().out));
  }
  static nb::object out(const std::map<Key, T>& values) {
    nb::dict items;
    for (const auto& [key, value] : values) items[Convert<Key>::out(key)] = Convert<T>::out(value);
    return items;
  }
  static std::map<Key, T> in(nb::handle given, std::string_view attribute) {
    if (!nb::isinstance<nb::dict>(given)) refuse_value(attribute, names(), given);
    const std::string each_key = fmt::format("each key of {}", attribute);
    const std::string each_value = fmt::format("each value of {}", attribute);
    std::map<Key, T> values;
    for (const nb::handle item : nb::borrow<nb::dict>(given).items()) {
      const Key key = Convert<Key>::in(item[0], each_key);
      values[key] = Convert<T>::in(item[1], each_value);
    }
    return values;
  }
};

template <>
struct Convert<Value> {
  static TypeNames names() { return names_in("typing.Any"); }
  static nb::object out(const Value& value) { return properties_of(value); }
  static Value in(nb::handle given, std::string_view /*attribute*/) { return value_of_properties(given); }
};

/// An empty one of these is None.
template <class T>
requires std::is_same_v<T, Texture> || std::is_same_v<T, Typeface>
struct Convert<T> {
  static TypeNames names() { return or_none(names_in(nb::type_name(nb::type<T>()).c_str())); }
  static nb::object out(const T& value) { return value ? nb::cast(value, nb::rv_policy::copy) : nb::none(); }
  static T in(nb::handle given, std::string_view attribute) {
    T value;
    if (!given.is_none() && !nb::try_cast(given, value)) refuse_value(attribute, names(), given);
    return value;
  }
};

template <>
struct Convert<Art> {
  static TypeNames names() { return or_none({"Art | Texture | diorama._tuples.ColorLike", "Art"}); }
  static nb::object out(const Art& art) { return art ? nb::cast(art, nb::rv_policy::copy) : nb::none(); }
  static Art in(nb::handle given, std::string_view attribute);
};

}  // namespace diorama::python
