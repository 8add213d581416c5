#include <algorithm>
#include <cstdlib>

#include "guests/serve.hpp"
#include "tables/headlines.hpp"

// The guest that Node runs: Diorama's side of the headline that its first argument names. The others are
// NAME=VALUE, since Emscripten gives it no environment.

int main(int argc, char** argv) {
  using namespace diorama::bench;
  const std::vector<Headline> all = all_headlines();
  const auto line = std::ranges::find(all, argc > 1 ? argv[1] : "", &Headline::name);
  if (line == all.end()) return 2;
  for (int i = 2; i < argc; ++i) putenv(argv[i]);

  const Contender ours = line->work(Setup{}.alone()).diorama;
  serve(ours.step, ours.picture);
}
