#pragma once

#include <nanobind/nanobind.h>

#include <diorama/result.hpp>
#include <span>

// What the module needs of the interpreter: its lock, its forks, its exceptions and the package's own tuples.

namespace nb = nanobind;

namespace diorama::python {

/// Lets other Python threads run for as long as it lives. Nothing of Python's may be touched meanwhile.
class WithoutGil {
 public:
  explicit WithoutGil(bool wanted = true);
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_ = nullptr;
};

template <class Work>
auto without_gil(const Work& work) {
  const WithoutGil released;
  return work();
}

/// Python ends a daemon thread that wants the GIL during its exit, by unwinding the thread's stack. That would free
/// objects without the GIL, so while one of these is armed, the thread stops for good instead.
struct ParkIfEnded {
  bool is_armed = true;
  ~ParkIfEnded();
};

/// For a call that may run Python code for some time.
template <class... Arguments>
nb::object call_python(nb::handle function, const Arguments&... arguments) {
  const nb::tuple all = nb::make_tuple(arguments...);
  ParkIfEnded guard;
  PyObject* const result = PyObject_CallObject(function.ptr(), all.ptr());
  guard.is_armed = false;
  if (result == nullptr) throw nb::python_error{};
  return nb::steal(result);
}

/// Changes in the child of a fork, to which no other thread has come along.
int process_generation();
void watch_interpreter();

/// An instance of one of the NamedTuples in _tuples.py. No Python code runs.
nb::object named_tuple(const char* name, const nb::tuple& items);

/// As `diorama.Error`.
[[noreturn]] void raise(const Problem& problem);
/// Issues each as a `diorama.LoadWarning`, and gives those.
nb::list warn(std::span<const Problem> warnings);

template <class T>
T require(Result<T> result) {
  if (!result) raise(result.error());
  return std::move(result).value();
}

/// For what fails only because of what the caller gave.
template <class T>
T require_valid(Result<T> result) {
  if (!result) throw nb::value_error(result.error().message.c_str());
  return std::move(result).value();
}

}  // namespace diorama::python
