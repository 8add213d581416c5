#include "platform/system_sdl.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace diorama::platform {

void* find_in_system_sdl(const char* function) {
#ifdef __APPLE__
  constexpr const char* file = "libSDL2-2.0.0.dylib";
#else
  constexpr const char* file = "libSDL2-2.0.so.0";
#endif
  // Never closed: display drivers leave handlers behind that run at exit.
  void* library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
  void* address = library == nullptr ? nullptr : dlsym(library, function);
  if (address == nullptr) throw std::runtime_error{dlerror()};
  return address;
}

}  // namespace diorama::platform
