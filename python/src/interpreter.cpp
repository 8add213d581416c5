#include "interpreter.hpp"

#include <chrono>
#include <thread>

#include "casters.hpp"

namespace diorama::python {
namespace {

// The GIL guards these.
int generation = 0;
int threads_without_gil = 0;
bool is_exiting = false;
nb::handle tuples, problems;

[[noreturn]] void park() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
}

/// A daemon thread must not be at work while static data goes. Nor may it abort, if Python ends it within a caster.
void prepare_for_exit() {
  is_exiting = true;
  static const std::thread::id exiting = std::this_thread::get_id();
  static const std::terminate_handler usual =
      std::set_terminate([] { std::this_thread::get_id() == exiting ? usual() : park(); });
  while (threads_without_gil > 0) {
    const nb::gil_scoped_release released;
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
}

void note_fork() {
  ++generation;
  threads_without_gil = 0;
}

/// As the exception of that name in _problems.py.
nb::object exception_of(const char* name, const Problem& problem) {
  const auto unless_zero = [](int number) { return number != 0 ? std::optional{number} : std::nullopt; };
  const Place& place = problem.place;
  const auto fields = record<"Problem">(
      to_string(problem), problem.message, place.file.empty() ? std::nullopt : std::optional{place.file},
      unless_zero(place.line), unless_zero(place.column), place.offset, Word{problem.code});
  return call_python(problems.attr(name), fields.object);
}

}  // namespace

WithoutGil::WithoutGil(bool wanted) {
  if (!wanted || is_exiting) return;
  ++threads_without_gil;
  state_ = PyEval_SaveThread();
}

WithoutGil::~WithoutGil() {
  if (state_ == nullptr) return;
  PyEval_RestoreThread(state_);
  --threads_without_gil;
}

ParkIfEnded::~ParkIfEnded() {
  if (is_armed) park();
}

int process_generation() { return generation; }

void watch_interpreter() {
  tuples = nb::module_::import_("diorama._tuples").release();
  problems = nb::module_::import_("diorama._problems").release();
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(prepare_for_exit));
  const nb::object at_fork = nb::getattr(nb::module_::import_("os"), "register_at_fork", nb::none());
  if (!at_fork.is_none()) at_fork(nb::arg("after_in_child") = nb::cpp_function(note_fork));
}

nb::object named_tuple(const char* name, const nb::tuple& items) {
  return nb::handle{reinterpret_cast<PyObject*>(&PyTuple_Type)}.attr("__new__")(tuples.attr(name), items);
}

void raise(const Problem& problem) {
  const nb::object error = exception_of("Error", problem);
  PyErr_SetObject(error.type().ptr(), error.ptr());
  throw nb::python_error{};
}

nb::list warn(std::span<const Problem> warnings) {
  const nb::object issue = nb::module_::import_("warnings").attr("warn");
  nb::list issued;
  for (const Problem& problem : warnings) {
    const nb::object warning = exception_of("LoadWarning", problem);
    call_python(issue, warning);
    issued.append(warning);
  }
  return issued;
}

}  // namespace diorama::python
