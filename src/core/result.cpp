#include <fmt/core.h>

#include <diorama/result.hpp>
#include <stdexcept>

#include "core/utf8.hpp"

namespace diorama {

std::string to_string(const Problem& problem) {
  const Place& place = problem.place;
  std::string where = place.file.empty() ? "" : place.file + ':';
  if (place.line > 0) {
    where += fmt::format("{}:{}:", place.line, place.column);
  } else if (place.offset) {
    where += fmt::format("{}:", *place.offset);
  }
  return printable(where.empty() ? problem.message : where + ' ' + problem.message);
}

void detail::throw_problem(const Problem& problem) { throw std::runtime_error{to_string(problem)}; }

}  // namespace diorama
