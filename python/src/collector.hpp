#pragma once

#include <array>

#include "interpreter.hpp"

namespace diorama::python {

/// Shows Python's collector the object that a `T` holds, which its `held()` gives, so that a cycle through it is freed.
/// Every such cycle also runs through a dict or a list, which the collector can clear.
template <class T>
nb::type_slots collectable() {
  if constexpr (requires(const T& value) { value.held(); }) {
    constexpr traverseproc traverse = [](PyObject* self, visitproc visit, void* arg) {
      Py_VISIT(Py_TYPE(self));
      if (nb::inst_ready(self)) Py_VISIT(nb::inst_ptr<T>(self)->held().ptr());
      return 0;
    };
    static const std::array<PyType_Slot, 2> slots{{{Py_tp_traverse, reinterpret_cast<void*>(traverse)}}};
    return {slots.data()};
  }
  static const PyType_Slot end{};
  return {&end};
}

}  // namespace diorama::python
