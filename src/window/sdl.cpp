#include "sdl.hpp"

#include <dlfcn.h>

namespace diorama {

Result<Sdl> Sdl::load() {
#ifdef __APPLE__
  constexpr const char* file = "libSDL2-2.0.0.dylib";
#else
  constexpr const char* file = "libSDL2-2.0.so.0";
#endif
  // Never closed: display drivers leave handlers behind that run at exit.
  void* library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
  const auto failure = [] { return Problem{.message = std::string{"a window needs SDL2: "} + dlerror()}; };
  if (library == nullptr) return failure();

  Sdl sdl;
#define DIORAMA_FIND(name)                                                       \
  sdl.name = reinterpret_cast<decltype(sdl.name)>(dlsym(library, "SDL_" #name)); \
  if (sdl.name == nullptr) return failure();
  DIORAMA_SDL_FUNCTIONS(DIORAMA_FIND)
#undef DIORAMA_FIND
  return sdl;
}

}  // namespace diorama
