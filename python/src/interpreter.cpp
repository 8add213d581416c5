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

/// A daemon thread that came back for the GIL any later would be ended in the middle of C++, which aborts.
void wait_for_threads() {
  is_exiting = true;
  while (threads_without_gil > 0) {
    const nb::gil_scoped_release released;
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
}

void note_fork() {
  ++generation;
  threads_without_gil = 0;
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

int process_generation() { return generation; }

void watch_interpreter() {
  tuples = nb::module_::import_("diorama._tuples").release();
  problems = nb::module_::import_("diorama._problems").release();
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(wait_for_threads));
  const nb::object at_fork = nb::getattr(nb::module_::import_("os"), "register_at_fork", nb::none());
  if (!at_fork.is_none()) at_fork(nb::arg("after_in_child") = nb::cpp_function(note_fork));
}

nb::object named_tuple(const char* name, const nb::tuple& items) {
  return nb::handle{reinterpret_cast<PyObject*>(&PyTuple_Type)}.attr("__new__")(tuples.attr(name), items);
}

nb::object problem_record(const Problem& problem) {
  const auto unless_zero = [](int number) { return number != 0 ? std::optional{number} : std::nullopt; };
  const Place& place = problem.place;
  return record<"Problem">(to_string(problem), problem.message,
                           place.file.empty() ? std::nullopt : std::optional{place.file}, unless_zero(place.line),
                           unless_zero(place.column), place.offset, Word{problem.code})
      .object;
}

void raise(const Problem& problem) {
  const nb::object error = problems.attr("Error")(problem_record(problem));
  PyErr_SetObject(error.type().ptr(), error.ptr());
  throw nb::python_error{};
}

void warn(std::span<const Problem> warnings) {
  const nb::object issue = nb::module_::import_("warnings").attr("warn");
  for (const Problem& problem : warnings) issue(problems.attr("LoadWarning")(problem_record(problem)));
}

}  // namespace diorama::python
