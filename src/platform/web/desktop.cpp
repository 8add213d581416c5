// The other half of this file is launch.js, which gives the program its `page`, its assets and its saves.

#include "platform/desktop.hpp"

#include <emscripten.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

// clang-format off
EM_JS_DEPS(diorama_desktop, "$UTF8ToString");
EM_JS_DEPS(diorama_sdl_audio, "$autoResumeAudioContext,$dynCall");  // SDL calls these, and does not say so.
EM_JS(bool, diorama_has_page, (), { return 'page' in Module; });
EM_JS(void, diorama_frames_begin, (), { Module['page']?.begin(); });
EM_JS(void, diorama_frames_end, (), { Module['page']?.end(); });
EM_JS(void, diorama_show_error, (const char* message), { Module['page']?.fail(UTF8ToString(message)); });
// clang-format on

namespace diorama::platform {
namespace {

using Clock = std::chrono::steady_clock;

/// Since the browser last had its turn.
int sleeps = 0;
Clock::time_point first_sleep;

void play_browser_frame(void* function) {
  sleeps = 0;
  try {
    if ((*static_cast<const std::function<bool()>*>(function))()) return;
    diorama_frames_end();
  } catch (const std::exception& error) {
    show_error(error.what());
  }
  emscripten_cancel_main_loop();
}

}  // namespace

bool may_have_display() { return diorama_has_page(); }

void run_frames(const std::function<bool()>& play_frame) {
  emscripten_set_main_loop_arg(play_browser_frame, const_cast<std::function<bool()>*>(&play_frame), 0, false);
  diorama_frames_begin();
  // The browser draws nothing until `main` is left. An exception would destroy the variables that the frames use, but
  // a trap runs no destructor and leaves the stack as it is. launch.js catches it.
  __builtin_trap();
}

bool sleep_until(Clock::time_point /*time*/) {
  // A loop that shows the progress of loading does end, so it is given a while.
  constexpr int most_sleeps = 60;
  constexpr std::chrono::seconds longest_freeze{5};
  if (sleeps++ == 0) first_sleep = Clock::now();
  if (sleeps > most_sleeps && Clock::now() - first_sleep > longest_freeze) {
    throw std::runtime_error{"a loop of its own would freeze a browser; give Window::run a function for each frame"};
  }
  return false;
}

// Here sound is mixed between frames, so it must outlast a slow one.
int sound_buffer_frames() { return 2048; }

void open_sound_quietly(const std::function<void()>& open) { open(); }

void show_error(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  diorama_show_error(message.c_str());
}

std::filesystem::path program_folder() { return "/assets"; }

std::filesystem::path user_data_folder() {
  const char* folder = std::getenv("DIORAMA_SAVES");
  return folder == nullptr ? "" : folder;
}

}  // namespace diorama::platform
