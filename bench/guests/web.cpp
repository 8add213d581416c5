#include <algorithm>
#include <cstdlib>

#include "guests/protocol.hpp"
#include "stopwatch.hpp"
#include "tables/headlines.hpp"

// The guest that Node runs: Diorama's side of the headline that its first argument names. The others are
// NAME=VALUE, since Emscripten gives it no environment.

int main(int argc, char** argv) {
  using namespace diorama::bench;
  const std::vector<Headline> all = web_headlines();
  const auto line = std::ranges::find(all, argc > 1 ? argv[1] : "", &Headline::name);
  if (line == all.end()) return 2;
  for (int i = 2; i < argc; ++i) putenv(argv[i]);

  const Contender ours = line->work(Setup{}.alone()).diorama;
  for (Request request = 0; read_from(STDIN_FILENO, &request);) {
    if (request == send_picture) {
      const diorama::Image picture = ours.picture();
      write_to(STDOUT_FILENO, picture.row(0), static_cast<std::size_t>(picture.width()) * picture.height());
    } else {
      const Stopwatch stopwatch;
      ours.step(request);
      const double time = stopwatch.milliseconds();
      write_to(STDOUT_FILENO, &time);
    }
  }
}
