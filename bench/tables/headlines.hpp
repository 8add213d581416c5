#pragma once

#include "tables.hpp"

namespace diorama::bench {

/// Work that several tables measure in different ways. Its goals are for one thread.
struct Headline {
  std::string name{}, title{};
  Work work{};
  Goal goal{};
  double factor_when_small = 0;  ///< In place of the goal's, at 320x200.
};

/// Those of the main table.
std::vector<Headline> headlines();
/// These are timed view by view, and so have a table of their own.
std::vector<Headline> doom_headlines();
/// All of both.
std::vector<Headline> all_headlines();

struct NamedMap {
  std::string name, file;  ///< The file is in the corpus.
};
std::vector<NamedMap> real_maps();

Work parallax_work(int layers, double zoom = 1, Filter filter = Filter::nearest);

}  // namespace diorama::bench
