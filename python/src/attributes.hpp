#pragma once

#include <functional>

#include "convert.hpp"

// Python's attributes, and the keyword arguments of the same names, made from the rows of the property table.

namespace diorama::python {

/// What Python is told of an attribute.
struct Heading {
  std::string name;
  TypeNames type;
  std::string doc{};
  bool is_required = false;  ///< Those that are may also be given by position.
};

template <class Owner>
struct Attribute : Heading {
  std::function<nb::object(const Owner&)> get;
  std::function<void(Owner&, nb::handle)> set;  ///< Empty if it can only be read.
};
template <class Owner>
using Attributes = std::vector<Attribute<Owner>>;

/// The scene file's key, unless that is a word of Python's own, or the C++ member has another name.
std::string attribute_name(std::string_view key);
std::string describe_row(std::string_view key, std::string_view description, const Range& range);
/// The parameters after `self`.
std::string parameters_for(const std::vector<Heading>& headings);
/// Which value goes with each heading; an invalid handle where none does. Raises as a Python function would.
std::vector<nb::handle> match_arguments(std::string_view function, const std::vector<Heading>& headings,
                                        const nb::args& by_position, const nb::kwargs& by_name, bool needs_required);

inline void raise_if(const ValidationError& error) {
  if (error) throw nb::value_error(error->c_str());
}

template <class Row>
Heading heading_of(const Row& row) {
  Heading heading{attribute_name(row.name), Convert<typename Row::Type>::names(),
                  describe_row(row.name, row.description, row.range), row.is_required};
  if (row.takes_one_number) heading.type.in += " | float";
  return heading;
}

template <class T>
T convert_in(nb::handle given, const std::string& name, bool takes_one_number = false) {
  if constexpr (std::is_same_v<T, Vec2>) {
    if (takes_one_number && PySequence_Check(given.ptr()) == 0) return Vec2{1, 1} * Convert<double>::in(given, name);
  }
  return Convert<T>::in(given, name);
}

template <class Owner, class Base, class T>
Attribute<Owner> member_attribute(Heading heading, T Base::*member, bool takes_one_number = false) {
  const auto get = [member](const Owner& owner) { return Convert<T>::out(T{owner.*member}); };
  const auto set = [=, name = heading.name](Owner& owner, nb::handle given) {
    T value = convert_in<T>(given, name, takes_one_number);
    owner.*member = std::move(value);
  };
  return {std::move(heading), get, set};
}

/// For a member that no table has.
template <class Owner, class Base, class T>
Attribute<Owner> member_attribute(const char* name, T Base::*member, const char* doc) {
  return member_attribute<Owner>(Heading{name, Convert<T>::names(), doc}, member);
}

template <HasTable Owner>
Attributes<Owner> table_attributes() {
  Attributes<Owner> attributes;
  for_each_property<Owner>([&](const auto& row) {
    attributes.push_back(member_attribute<Owner>(heading_of(row), row.member, row.takes_one_number));
  });
  return attributes;
}

template <class Owner>
void bind_attribute(nb::class_<Owner>& type, const Attribute<Owner>& attribute) {
  const char* name = attribute.name.c_str();
  const std::string getter = fmt::format("def {}(self) -> {}", name, attribute.type.out);
  const std::string setter = fmt::format("def {}(self, value: {}, /) -> None", name, attribute.type.in);
  const auto get = [get = attribute.get](const Owner& owner) { return get(owner); };
  const auto set = [set = attribute.set](Owner& owner, nb::handle value) { set(owner, value); };
  if (!attribute.set) {
    type.def_prop_ro(name, get, nb::sig(getter.c_str()), attribute.doc.c_str());
    return;
  }
  type.def_prop_rw(name, get, set, nb::for_getter(nb::sig(getter.c_str())), nb::for_setter(nb::sig(setter.c_str())),
                   nb::for_setter(nb::arg("value").none()), nb::for_getter(attribute.doc.c_str()));
}

/// For the module `copy`. Nothing of the engine's has a shallow copy.
template <class T, class Copy>
void bind_copying(nb::class_<T>& type, Copy copy) {
  type.def("__copy__", [copy](T& self) { return copy(self); });
  type.def("__deepcopy__", [copy](T& self, nb::handle /*memo*/) { return copy(self); });
}

/// For a value that is compared by what it holds, and so has no hash.
template <class T, class Equal>
void bind_value(nb::class_<T>& type, Equal equal) {
  type.def(
      "__eq__", [equal](const T& self, const T& other) { return equal(self, other); }, nb::is_operator(),
      nb::sig("def __eq__(self, other: object, /) -> bool"));
  type.attr("__hash__") = nb::none();
  bind_copying(type, [](const T& self) { return self; });
}

/// Makes values of a type from the arguments of a call.
template <class T>
class Builder {
 public:
  Builder(std::string function, Attributes<T> all) : function_(std::move(function)) {
    std::erase_if(all, [](const Attribute<T>& one) { return !one.set; });
    attributes_ = std::move(all);
    headings_.assign(attributes_.begin(), attributes_.end());
  }

  [[nodiscard]] const Attributes<T>& attributes() const { return attributes_; }
  [[nodiscard]] std::string parameters() const { return parameters_for(headings_); }

  [[nodiscard]] T build(const nb::args& by_position, const nb::kwargs& by_name) const {
    return checked(build_unchecked(by_position, by_name));
  }
  /// For a value that goes on to something that validates it.
  [[nodiscard]] T build_unchecked(const nb::args& by_position, const nb::kwargs& by_name) const {
    return changed(T{}, match_arguments(function_, headings_, by_position, by_name, true));
  }
  [[nodiscard]] T replace(T value, const nb::kwargs& by_name) const {
    const auto given = match_arguments("replace", headings_, nb::borrow<nb::args>(nb::tuple{}), by_name, false);
    return checked(changed(std::move(value), given));
  }

 private:
  [[nodiscard]] T changed(T value, const std::vector<nb::handle>& given) const {
    for (std::size_t i = 0; i < given.size(); ++i) {
      if (given[i].is_valid()) attributes_[i].set(value, given[i]);
    }
    return value;
  }

  [[nodiscard]] static T checked(T value) {
    if constexpr (HasTable<T>) raise_if(validate(value));
    return value;
  }

  std::string function_;
  Attributes<T> attributes_;
  std::vector<Heading> headings_;
};

}  // namespace diorama::python
