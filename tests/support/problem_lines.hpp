#pragma once

#include <diorama/result.hpp>
#include <string>
#include <vector>

namespace diorama::test {

inline std::string problem_lines(const std::vector<Problem>& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += to_string(problem) + '\n';
  return lines;
}

}  // namespace diorama::test
