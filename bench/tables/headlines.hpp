#pragma once

#include "tables.hpp"

namespace diorama::bench {

/// Work of the main table, which other tables measure in other ways. Its goals are for one thread.
struct Headline {
  std::string name{}, title{};
  Work work{};
  Goal goal{};
  double factor_when_small = 0;  ///< In place of the goal's, at 320x200.
};

std::vector<Headline> headlines();

struct NamedMap {
  std::string name, file;  ///< The file is in the corpus.
};
std::vector<NamedMap> real_maps();

Work parallax_work(int layers, double zoom = 1, Filter filter = Filter::nearest);

}  // namespace diorama::bench
