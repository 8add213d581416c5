#pragma once

#include <memory>

#include "attributes.hpp"
#include "collector.hpp"

// A C++ struct as a Python class that behaves like a dataclass.

namespace diorama::python {

/// An attribute of a scene gives a copy, so what a scene holds is frozen: to change the copy would do nothing.
enum class Changes { by_replace, in_place };

/// The attributes that must be given, and those that differ from their defaults.
template <class T>
nb::dict arguments_of(const Attributes<T>& attributes, const T& value) {
  nb::dict arguments;
  for (const Attribute<T>& attribute : attributes) {
    const nb::object own = attribute.get(value);
    if (attribute.is_required || !own.equal(attribute.get(T{}))) arguments[attribute.name.c_str()] = own;
  }
  return arguments;
}

inline nb::str call_with(const char* name, const nb::dict& arguments) {
  nb::list words;
  for (const auto& [key, value] : arguments) words.append(nb::str{"{}={!r}"}.format(key, value));
  return nb::str{"{}({})"}.format(name, nb::str{", "}.attr("join")(words));
}

template <class T>
nb::class_<T> bind_struct(nb::handle scope, const char* name, const char* doc, Attributes<T> attributes,
                          Changes changes = Changes::by_replace) {
  nb::class_<T> type{scope, name, doc, collectable<T>()};
  const auto builder = std::make_shared<const Builder<T>>(name, attributes);
  type.def(
      "__init__",
      [builder](T* self, const nb::args& by_position, const nb::kwargs& by_name) {
        T value = builder->build(by_position, by_name);
        new (self) T(std::move(value));
      },
      nb::sig(fmt::format("def __init__(self{}) -> None", builder->parameters()).c_str()));

  for (Attribute<T>& attribute : attributes) {
    if (attribute.set && !attribute.is_required) {
      attribute.doc += fmt::format(" Unless given, {}.", nb::repr(attribute.get(T{})).c_str());
    }
    if (changes == Changes::by_replace) {
      attribute.set = nullptr;
    } else if constexpr (HasTable<T>) {
      attribute.set = [set = attribute.set](T& owner, nb::handle given) {
        T changed = owner;
        set(changed, given);
        raise_if(validate(changed));
        owner = changed;
      };
    }
    bind_attribute(type, attribute);
  }

  const auto arguments = [builder](const T& self) { return arguments_of(builder->attributes(), T{self}); };
  type.def(
      "replace", [builder](const T& self, const nb::kwargs& by_name) { return builder->replace(self, by_name); },
      nb::sig(fmt::format("def replace(self, **changes: typing.Any) -> {}", nb::type_name(type).c_str()).c_str()),
      "A copy with some attributes changed.");
  type.def("__repr__", [=](const T& self) { return call_with(name, arguments(self)); });
  type.def(
      "__reduce__",
      [arguments](const T& self) {
        const nb::object partial = nb::module_::import_("functools").attr("partial");
        return nb::make_tuple(partial(nb::type<T>(), **arguments(self)), nb::tuple{});
      },
      nb::sig("def __reduce__(self) -> tuple[typing.Any, ...]"));
  bind_value(type, [arguments](const T& self, const T& other) { return arguments(self).equal(arguments(other)); });
  return type;
}

template <HasTable T>
nb::class_<T> bind_table(nb::handle scope, const char* name, const char* doc, Changes changes = Changes::by_replace) {
  return bind_struct<T>(scope, name, doc, table_attributes<T>(), changes);
}

}  // namespace diorama::python
