#include "platform/desktop.hpp"

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <thread>

#ifdef __linux__
#include <sys/auxv.h>
#endif

namespace diorama::platform {
namespace {

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

bool may_have_display() {
#ifdef __linux__
  return !environment_variable("DISPLAY").empty() || !environment_variable("WAYLAND_DISPLAY").empty();
#else
  return true;
#endif
}

void run_frames(const std::function<bool()>& play_frame) {
  while (play_frame()) continue;
}

bool sleep_until(std::chrono::steady_clock::time_point time) {
  std::this_thread::sleep_until(time);
  return true;
}

int sound_buffer_frames() { return 512; }

// With no sound card, ALSA prints eight lines. SDL has loaded it by now, if it uses it.
void open_sound_quietly(const std::function<void()>& open) {
  using Handler = void (*)(const char* file, int line, const char* function, int error, const char* format, ...);
  const std::unique_ptr<void, int (*)(void*)> alsa{dlopen("libasound.so.2", RTLD_NOW | RTLD_NOLOAD), dlclose};
  const auto set_handler =
      reinterpret_cast<int (*)(Handler)>(alsa ? dlsym(alsa.get(), "snd_lib_error_set_handler") : nullptr);
  if (set_handler != nullptr) set_handler(ignore_alsa_error);
  open();
  if (set_handler != nullptr) set_handler(nullptr);
}

void show_error(const std::string& message) { std::fprintf(stderr, "%s\n", message.c_str()); }

std::filesystem::path program_folder() {
  std::error_code unknown;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
#ifdef __linux__
  // A chroot may have no /proc. The name that the program was started by serves until the current folder changes.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  if (unknown) program = std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), unknown);
#endif
  return program.parent_path();
}

// As the XDG Base Directory Specification has it.
std::filesystem::path user_data_folder() {
  std::filesystem::path chosen = environment_variable("XDG_DATA_HOME");
  if (chosen.is_absolute()) return chosen;
  const std::filesystem::path home = environment_variable("HOME");
  return home.is_absolute() ? home / ".local/share" : std::filesystem::path{};
}

}  // namespace diorama::platform
