#include <algorithm>
#include <limits>

#include "race.hpp"
#include "raster/workers.hpp"

// Columns share the work more evenly than rows would, since skies are cheap. The pool of threads is Diorama's own.

namespace diorama::bench {

Contender in_columns(const Setup& setup, const std::function<Contender(Region part)>& make) {
  const auto edge = [setup](int part) { return setup.size.width * part / setup.threads; };
  std::vector<Contender> parts(setup.threads);
  for (int i = 0; i < setup.threads; ++i) parts[i] = make({edge(i), 0, edge(i + 1) - edge(i), setup.size.height});

  Contender whole = parts.front();
  whole.threads = setup.threads;
  whole.step = [parts, workers = std::make_shared<Workers>(setup.threads)](int frame) {
    constexpr std::int64_t always_shared = std::numeric_limits<std::int64_t>::max();
    workers->run(static_cast<int>(parts.size()), always_shared, [&](int i, int /*worker*/) { parts[i].step(frame); });
  };
  whole.picture = [=] {
    Image joined{setup.size};
    for (int i = 0; i < setup.threads; ++i) {
      const Image part = parts[i].picture();
      for (int y = 0; y < joined.height(); ++y) {
        std::copy(part.row(y) + edge(i), part.row(y) + edge(i + 1), joined.row(y) + edge(i));
      }
    }
    return joined;
  };
  return whole;
}

}  // namespace diorama::bench
