#pragma once

#include <diorama/value.hpp>

#include "interpreter.hpp"

namespace diorama::python {

/// Dicts, lists, strings, numbers, booleans and None.
nb::object data_of(const Value& value);
/// The same, but that a `properties` with nothing in it is an empty dict.
nb::object properties_of(const Value& value);

/// These raise for what JSON cannot hold.
Value value_of_data(nb::handle data);
Value value_of_properties(nb::handle properties);

}  // namespace diorama::python
