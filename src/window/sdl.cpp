#include "sdl.hpp"

#include <stdexcept>

#include "platform/system_sdl.hpp"

#if DIORAMA_LINKS_SDL
#define DIORAMA_FIND(name) sdl.name = SDL_##name;
#else
#define DIORAMA_FIND(name) sdl.name = reinterpret_cast<decltype(sdl.name)>(platform::find_in_system_sdl("SDL_" #name));
#endif

namespace diorama {

Result<Sdl> Sdl::load() {
  try {
    Sdl sdl;
    DIORAMA_SDL_FUNCTIONS(DIORAMA_FIND)
    return sdl;
  } catch (const std::runtime_error& error) {
    return Problem{.message = std::string{"a window needs SDL2: "} + error.what()};
  }
}

}  // namespace diorama
