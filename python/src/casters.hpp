#pragma once

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/variant.h>

#include "interpreter.hpp"
#include "words.hpp"

// How plain values cross into Python and back, and what the type stubs call them.

namespace diorama::python {

/// An enumerator, which Python sees as a string.
template <class Enum>
struct Word {
  Enum value;
};
template <class Enum>
Word(Enum) -> Word<Enum>;

template <std::size_t Size>
struct Name {
  constexpr Name(const char (&letters)[Size]) { std::copy_n(letters, Size, text); }
  char text[Size]{};
};

/// One of the NamedTuples that only go out to Python.
template <Name>
struct Record {
  nb::object object;
};

template <Name name, class... Items>
Record<name> record(const Items&... items) {
  return {named_tuple(name.text, nb::make_tuple<nb::rv_policy::copy>(items...))};
}

/// A copy of a sequence's items, which nothing can then change. Invalid for a string, or for what is no sequence.
inline nb::tuple items_of(nb::handle sequence) noexcept {
  PyObject* const given = sequence.ptr();
  const bool has_items = PySequence_Check(given) != 0 && !PyUnicode_Check(given) && !PyBytes_Check(given);
  PyObject* const items = has_items ? PySequence_Tuple(given) : nullptr;
  if (items == nullptr) PyErr_Clear();
  return nb::steal<nb::tuple>(items);
}

/// Reads at least `fewest` items into the first of `members`.
template <class... Members>
bool unpack(nb::handle sequence, std::size_t fewest, Members&... members) noexcept {
  const nb::tuple items = items_of(sequence);
  if (!items.is_valid() || items.size() < fewest || items.size() > sizeof...(members)) return false;
  std::size_t next = 0;
  return ((next == items.size() || nb::try_cast(items[next++], members)) && ...);
}

/// For a caster, which may not throw.
template <class Make>
nb::handle released(const Make& make) noexcept {
  try {
    return make().release();
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::exception&) {
    PyErr_NoMemory();
  }
  return {};
}

template <class Enum>
constexpr std::size_t write_literal(char* out) {
  std::size_t length = 0;
  const auto write = [&](std::string_view text) {
    if (out != nullptr) std::copy(text.begin(), text.end(), out + length);
    length += text.size();
  };
  for (const std::string_view word : enum_words<Enum>) {
    write(length == 0 ? "typing.Literal['" : "', '");
    write(word);
  }
  write("']");
  return length;
}

/// As "typing.Literal['a', 'b']".
template <class Enum>
constexpr auto literal_of() {
  char text[write_literal<Enum>(nullptr) + 1]{};
  write_literal<Enum>(text);
  return nb::detail::const_name(text);
}

/// For a struct that is the NamedTuple `name`, and comes in as any sequence of its members.
template <class T, Name name, Name like, auto... members>
struct TupleCaster {
  using Value = T;
  static constexpr auto Name = nb::detail::const_name("@diorama._tuples.") + nb::detail::const_name(like.text) +
                               nb::detail::const_name("@diorama._tuples.") + nb::detail::const_name(name.text) +
                               nb::detail::const_name("@");
  template <class As>
  using Cast = nb::detail::movable_cast_t<As>;
  template <class As>
  static constexpr bool can_cast() {
    return true;
  }
  explicit operator T&() { return value; }
  explicit operator T&&() { return std::move(value); }

  bool read(nb::handle source, std::size_t fewest) noexcept {
    value = {};
    return unpack(source, fewest, value.*members...);
  }
  bool from_python(nb::handle source, std::uint8_t /*flags*/, nb::detail::cleanup_list* /*cleanup*/) noexcept {
    return read(source, sizeof...(members));
  }
  static nb::handle from_cpp(const T& given, nb::rv_policy /*policy*/, nb::detail::cleanup_list* /*cleanup*/) noexcept {
    return released([&] { return record<name>(given.*members...).object; });
  }

  T value{};
};

}  // namespace diorama::python

namespace nanobind::detail {

/// A file may hold bytes that are not UTF-8. They go out and come back as those of a file's name do.
template <>
struct type_caster<std::string> {
  NB_TYPE_CASTER(std::string, const_name("str"))

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    const auto encoded = steal<bytes>(PyUnicode_AsEncodedString(source.ptr(), "utf-8", "surrogateescape"));
    if (encoded.is_valid()) value.assign(encoded.c_str(), encoded.size());
    PyErr_Clear();
    return encoded.is_valid();
  }
  static handle from_cpp(const std::string& text, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    return PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape");
  }
};

/// Unlike nanobind's own, it is safe from an item that changes the list while it is read.
template <class T>
struct type_caster<std::vector<T>> {
  NB_TYPE_CASTER(std::vector<T>,
                 io_name("collections.abc.Sequence", "list") + const_name("[") + make_caster<T>::Name + const_name("]"))

  bool from_python(handle source, std::uint8_t flags, cleanup_list* cleanup) noexcept {
    items = diorama::python::items_of(source);
    if (!items.is_valid()) return false;
    value.clear();
    for (const handle item : items) {
      make_caster<T> caster;
      if (!caster.from_python(item, flags_for_local_caster<T>(flags), cleanup) || !caster.template can_cast<T>()) {
        return false;
      }
      value.push_back(caster.operator cast_t<T>());
    }
    return true;
  }
  static handle from_cpp(const std::vector<T>& all, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    return diorama::python::released([&] {
      list out;
      for (const T& item : all) out.append(nanobind::cast(item, rv_policy::copy));
      return out;
    });
  }

  nanobind::tuple items;  // Keeps alive what `value` may point to.
};

template <class Enum>
struct type_caster<diorama::python::Word<Enum>> {
  NB_TYPE_CASTER(diorama::python::Word<Enum>, diorama::python::literal_of<Enum>())
  static constexpr auto& words = diorama::enum_words<Enum>;

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    std::string word;
    const auto found = try_cast(source, word) ? std::ranges::find(words, word) : words.end();
    value = {static_cast<Enum>(found - words.begin())};
    return found != words.end();
  }
  static handle from_cpp(Value word, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    const std::string_view text = words[static_cast<std::size_t>(word.value)];
    return PyUnicode_FromStringAndSize(text.data(), std::ssize(text));
  }
};

template <diorama::python::Name name>
struct type_caster<diorama::python::Record<name>> {
  NB_TYPE_CASTER(diorama::python::Record<name>, const_name("diorama._tuples.") + const_name(name.text))

  static handle from_cpp(const Value& record, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    return record.object.inc_ref();
  }
};

// clang-format off
using diorama::Affine, diorama::Color, diorama::Keyframe, diorama::Point, diorama::Rect, diorama::Region, diorama::Size,
      diorama::Spread, diorama::Vec2, diorama::python::TupleCaster;

template <> struct type_caster<Vec2> : TupleCaster<Vec2, "Vec2", "Numbers", &Vec2::x, &Vec2::y> {};
template <> struct type_caster<Point> : TupleCaster<Point, "Point", "Integers", &Point::x, &Point::y> {};
template <> struct type_caster<Size> : TupleCaster<Size, "Size", "Integers", &Size::width, &Size::height> {};
template <> struct type_caster<Rect>
    : TupleCaster<Rect, "Rect", "Numbers", &Rect::x, &Rect::y, &Rect::width, &Rect::height> {};
template <> struct type_caster<Region>
    : TupleCaster<Region, "Region", "Integers", &Region::x, &Region::y, &Region::width, &Region::height> {};
template <> struct type_caster<Affine>
    : TupleCaster<Affine, "Affine", "Numbers", &Affine::a, &Affine::b, &Affine::c, &Affine::d, &Affine::tx, &Affine::ty> {};
// clang-format on

template <>
struct type_caster<Color> : TupleCaster<Color, "Color", "ColorLike", &Color::r, &Color::g, &Color::b, &Color::a> {
  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    std::string text;
    if (!PyUnicode_Check(source.ptr()) || !try_cast(source, text)) return read(source, 3);
    const std::optional<Color> parsed = diorama::parse_color(text);
    value = parsed.value_or(Color{});
    return parsed.has_value();
  }
};

template <>
struct type_caster<Spread> : TupleCaster<Spread, "Spread", "SpreadLike", &Spread::from, &Spread::to> {
  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    if (read(source, 2)) return true;
    const bool is_number = try_cast(source, value.from);
    value.to = value.from;
    return is_number;
  }
};

template <>
struct type_caster<Keyframe> : TupleCaster<Keyframe, "Keyframe", "KeyframeLike"> {
  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    diorama::python::Word easing{Keyframe{}.easing};
    const bool unpacked = diorama::python::unpack(source, 2, value.time, value.value, easing);
    value.easing = easing.value;
    return unpacked;
  }
  static handle from_cpp(const Keyframe& key, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    using namespace diorama::python;
    return released([&] { return record<"Keyframe">(key.time, key.value, Word{key.easing}).object; });
  }
};

}  // namespace nanobind::detail
