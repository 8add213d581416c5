#include <SDL.h>
#include <fcntl.h>

#include "guests/protocol.hpp"
#include "stopwatch.hpp"
#include "works/doom.hpp"

// Preloaded into dsda-doom, this makes a guest of it. A frame is done when the port hands its 32-bit pixels to SDL, and
// the calls that would then show them do nothing.

namespace diorama::bench {
namespace {

/// The answers take over the standard output, which the port would chatter on.
const int answers = [] {
  const int kept = dup(STDOUT_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  return kept;
}();

int drawn = 1 - DoomTurn::idle_tics;  // The number of the frame in hand. The port shows none for its first tic.
Request wanted = send_picture;
Stopwatch stopwatch;

/// Returns when the port must go on. It cannot turn back, so it comes round again to a view that it has passed.
void serve(const std::uint32_t* pixels, std::size_t count) {
  const double time = stopwatch.milliseconds();
  while (drawn >= 0) {
    if (wanted != send_picture) {
      if ((wanted - drawn) % DoomTurn::views != 0) break;
      write_to(answers, &time);
    }
    if (!read_from(STDIN_FILENO, &wanted)) _exit(0);
    if (wanted == send_picture) write_to(answers, pixels, count);
  }
  ++drawn;
  stopwatch = {};
}

}  // namespace
}  // namespace diorama::bench

int SDL_UpdateTexture(SDL_Texture* texture, const SDL_Rect* /*rect*/, const void* pixels, int /*pitch*/) {
  int width = 0, height = 0;
  SDL_QueryTexture(texture, nullptr, nullptr, &width, &height);
  diorama::bench::serve(static_cast<const std::uint32_t*>(pixels), static_cast<std::size_t>(width) * height);
  return 0;
}

int SDL_RenderClear(SDL_Renderer* /*renderer*/) { return 0; }
int SDL_RenderCopy(SDL_Renderer* /*renderer*/, SDL_Texture* /*texture*/, const SDL_Rect* /*from*/,
                   const SDL_Rect* /*to*/) {
  return 0;
}
void SDL_RenderPresent(SDL_Renderer* /*renderer*/) {}
void SDL_Delay(Uint32 /*ms*/) {}
